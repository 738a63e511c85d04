"""Which game a visit begins with, and what follows it."""

import pytest

from support.decks import DECK_617


@pytest.mark.parametrize(
    "link",
    [{}, {"deal": "daily"}, {"deal": "20261225"}, {"deal": "abc"}, {"mistaken": {"variant": "x"}}],
)
def test_a_link_to_watch_never_plays_the_players_own_game(browser, link):
    browser.open(deal="daily").advance(5).close()
    watching = browser.open(autoplay=True, **link).wait(200_000)
    assert watching.state.is_over
    watching.close()
    assert browser.open(deal="daily").placed == 5


def test_an_autoplayed_daily_deal_counts_if_it_is_the_days_first(browser):
    browser.open(deal="daily").close()
    assert browser.open(deal="daily", autoplay=True).wait(200_000).played() == 1


def test_a_link_continues_its_deal_but_a_new_deal_forgets_the_link(browser):
    browser.open(deal="617").advance(5).press("new-deal").close()
    tab = browser.open(deal="617")
    assert tab.placed == 5
    name = tab.press("new-deal").name
    assert (tab.asked, tab.reload().name) == ({}, name)


def test_a_reload_keeps_yesterdays_daily_deal_only_until_it_ends(browser):
    tab = browser.open(deal="daily").advance(2)
    browser.today += 1
    tab = tab.reload()
    assert (tab.name, tab.placed) == ("Daily deal, 20261225", 2)
    assert tab.advance().reload().name == "Daily deal, 20261226"


def test_the_next_deal_is_of_the_game_on_the_table(browser):
    browser.open(variant="watch").advance(3).close()
    tab = browser.open()
    assert (tab.state.variant.id, tab.press("new-deal").state.variant.id) == ("watch", "watch")
    tab.choose("clock")
    assert tab.state.variant.id == "clock"


def test_a_link_to_another_game_does_not_become_the_front_door(browser):
    browser.open(variant="watch").advance().close()
    assert browser.open().state.variant.id == "clock"


def test_a_links_choices_end_with_its_visit(browser):
    browser.open(variant="watch", theme="dark", control="place", deal="617").close()
    tab = browser.open().press("new-deal")
    settings = tab.session.settings
    assert (tab.state.variant.id, settings["theme"], settings.control) == (
        "clock",
        "system",
        "turn",
    )


def test_an_address_changes_no_saved_setting(browser):
    tab = browser.open(theme="dark", learn=True)
    tab.session.change_setting("odds", False)
    assert (tab.session.hand.learning, browser.stored("settings")) == (
        True,
        {"format": 4, "odds": False},
    )
    tab.session.change_setting("control", "turn")
    assert (tab.session.hand.learning, tab.asked) == (False, {"theme": "dark"})


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"deal": "0"}, "'0' is out of range: deal numbers run from 1 to 2,147,483,647."),
        ({"deal": "abc"}, "'abc' is not a deal number."),
        ({"deck": DECK_617[:-3]}, "There are 51 cards, not 52: 4♥ is missing."),
        ({"deck": "AS" * 2500}, "The text is longer than the limit of 2,000 characters."),
        ({"deal": "daily", "deck": "AS"}, "It has both a deal number and a deck."),
        ({"deal": "5", "mistaken": {"variant": "spider"}}, "'spider' is not a variant"),
        ({"mistaken": {"link": "banana"}}, "link cannot be 'banana' (choose from 1, 0)."),
    ],
)
def test_a_bad_address_names_its_cause_and_destroys_nothing(browser, link, cause):
    browser.open(deal="617").advance(5)
    before = dict(browser.texts)
    tab = browser.open(**link)
    assert (cause in tab["problem"], tab.placed, browser.texts) == (True, 5, before)
    assert tab.press("dismiss")["problem"] == ""


def test_a_mistake_elsewhere_in_a_link_still_opens_its_deal(browser):
    browser.open().advance(2)
    assert browser.open({"theme": "blue"}, deal="617").name == "Deal 617"
