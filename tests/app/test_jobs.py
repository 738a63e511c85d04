"""Waiting for a sure win to be found."""

import pytest

from app.session import next_game


def seeking(browser):
    """A finished game of Aces Up, and Autoplay waiting for the next. Few of its deals win."""
    tab = browser.open(variant="aces-up", deal="617", deals="winning", speed="fast")
    tab.advance(999).wait(2000).press("autoplay")
    assert (tab["primary-label"], tab.state.is_over) == ("One moment…", True)
    return tab


def test_choosing_the_same_game_again_lets_the_search_go_on(browser):
    tab = seeking(browser).choose("aces-up").wait(60_000)
    assert (tab.name != "Deal 617", tab.state.status) == (True, "won")


def test_choosing_another_game_cancels_the_search_and_its_autoplay(browser):
    tab = seeking(browser).choose("clock").wait(60_000)
    assert (tab.state.variant.id, tab.placed, tab["autoplay-label"]) == ("clock", 0, "Autoplay")


def test_autoplay_still_follows_a_search_that_another_tab_has_interrupted(browser):
    tab = seeking(browser)
    browser.open(variant="aces-up").press("undo")
    browser.settle()
    assert (tab.state.is_over, tab.wait(60_000).state.status) == (False, "won")


def test_a_game_that_was_being_sought_is_dealt_when_any_deal_will_do(browser):
    tab = browser.open(deals="winning").choose("aces-up")
    assert tab.state.variant.id == "clock"
    next_game.change_deals(tab.session, "all")
    assert (tab["heading"], tab.session.is_sure_win) == ("Aces Up", False)


def test_the_game_that_is_giving_way_takes_no_moves(browser):
    tab = browser.open(deal="617", deals="winning").advance(3).choose("aces-up")
    tab.press("primary", "undo", "restart", "autoplay", "new-deal", "today").tap(tab.state.live)
    tab.key(" ").key(" ", repeat=True).key("Enter", pile=tab.state.live)
    assert (tab.name, tab.placed, bool(tab.press("sound").tones)) == ("Deal 617", 3, True)


def another_tab_moves(browser, _tab):
    browser.open().advance(1)
    browser.settle()


def a_day_passes(browser, tab):
    another = browser.open().advance()
    browser.settle()
    browser.today += 1
    another.close()
    tab.hide(False)


@pytest.mark.parametrize("meanwhile", [another_tab_moves, a_day_passes])
def test_a_chosen_game_arrives_whatever_happens_while_it_is_sought(browser, meanwhile):
    tab = browser.open(deals="winning").advance(1).choose("aces-up")
    meanwhile(browser, tab)
    assert tab["primary-label"] == "One moment…"
    assert tab.wait(60_000)["heading"] == "Aces Up"


def test_autoplay_wins_an_accordion_that_the_default_moves_lose(browser):
    tab = browser.open(variant="accordion", deal="8", speed="fast").advance(5)
    assert tab.press("autoplay").wait(60_000).state.status == "won"


def test_a_hint_is_sought_once_and_a_move_meanwhile_drops_it(browser):
    browser.step_ms = 1
    tab = browser.open(variant="accordion", deal="8")
    search = tab.press("primary").session.job
    assert tab["detail"] == "Looking for a way to win…"
    assert tab.press("primary").session.job is search
    assert tab.advance(1).wait(5000)["headline"] != "Hint"


def test_with_no_line_left_the_hint_is_the_default_move(browser):
    tab = browser.open(variant="accordion", deal="8").advance(999).press("undo", "undo")
    card, target = tab.state.default_move.split(">")
    assert set(tab.key("h").wait(5000).marked("lit")) == {tab.holding(card), tab.holding(target)}


def test_a_sure_win_survives_its_first_pointed_move_and_a_reload(browser):
    tab = browser.open(variant="accordion", deals="winning", speed="fast").wait(10_000)
    tab.advance(1).press("autoplay").wait(6000)
    line = tuple(tab.session.sitting.line.split())
    assert 10 < tab.placed < 45
    tab = tab.reload().press("autoplay").wait(60_000)
    assert (tab.state.status, tab.session.game.moves) == ("won", line)
