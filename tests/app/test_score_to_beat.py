import pytest

from clock_solitaire import daily_number
from support.decks import DECK_617

SCORE = 27  # that the hints make in deal 6 of Pyramid


def challenged(browser, beat, **asked):
    return browser.open(**{"variant": "pyramid", "deal": "6", "beat": str(beat)} | asked)


def mark(tab):
    return None if tab.page["race"].get("hidden") == "" else tab["beat"]


def test_only_the_ending_of_a_game_with_choices_is_shared_with_its_score(browser):
    def link(tab):
        return tab.menu("share").page["share-link"].value.partition("?")[2]

    tab = browser.open(variant="pyramid", deal="6").advance(5)
    assert link(tab) == "deal=6&variant=pyramid"
    assert link(tab.advance(99)) == f"deal=6&variant=pyramid&beat={SCORE}"
    assert link(browser.open(variant="watch", deal="6").advance()) == "deal=6&variant=watch"


@pytest.mark.parametrize(
    ("beat", "verdict"),
    [
        (0, "You beat your friend, 27 to 0!"),
        (27, "You and your friend both scored 27."),
        (28, "Your friend did better, 28 to 27."),
    ],
)
def test_the_mark_shows_from_the_start_and_the_ending_offers_the_reply(browser, beat, verdict):
    tab = challenged(browser, beat)
    assert (mark(tab), tab["problem"]) == (str(beat), "")
    assert f"Your friend scored {beat}." in tab["voice"]
    assert tab.advance(99)["detail"].startswith(verdict)
    assert tab.page["race"].declarations == f"--placed:{SCORE};--beat:{beat};--goal:28"
    assert tab["share-ending-label"] == "Reply"
    reply = tab.press("share-ending").page["share-text"].value
    assert (f"You: {beat}. Me: {SCORE}." in reply, reply.endswith(f"&beat={SCORE}")) == (True, True)


def test_a_second_try_changes_neither_the_verdict_nor_the_reply(browser):
    tab = challenged(browser, 28).advance(99).wait(2000).press("primary").wait(5000)
    assert tab.press("secondary").wait(60_000).state.status == "won"
    assert tab["detail"].startswith("Your friend did better, 28 to 27.")
    assert tab.menu("share").page["share-link"].value.endswith(f"&beat={SCORE}")


def test_a_reply_shows_the_verdict_on_the_game_that_was_shared(browser):
    browser.open(variant="pyramid", deal="6").advance(99).press("new-deal").advance(2).close()
    browser.today += 1
    assert challenged(browser, 5)["detail"].startswith("You beat your friend, 27 to 5!")


def test_a_challenge_waits_overnight(browser):
    tab = challenged(browser, 9, deal="daily")
    browser.today += 1
    tab.hide(False)
    assert mark(tab) == "9"


def test_it_stays_with_its_game_and_with_no_other(browser):
    tab = challenged(browser, 20).advance(3).reload().choose("clock")
    assert (mark(tab), "beat" in tab.asked) == (None, False)
    assert mark(tab.reload().choose("pyramid")) == "20"
    assert mark(browser.tabs[-1].press("new-deal").reload()) is None


@pytest.mark.parametrize("typed", [" 20 ", "020", "２０", "٢٠"])
def test_a_score_is_read_as_people_type_it(browser, typed):
    assert mark(challenged(browser, typed)) == "20"


def test_it_goes_with_a_deck_and_with_a_daily_that_is_already_finished(browser):
    assert mark(browser.open(variant="pyramid", deck=DECK_617, beat="9")) == "9"
    browser.open(variant="aces-up", deal="daily").advance(999).close()
    tab = challenged(browser, 0, variant="aces-up", deal=str(daily_number(2026, 12, 25, "aces-up")))
    assert (tab["detail"].startswith("You beat your friend"), tab.played(tab.state.variant)) == (
        True,
        1,
    )


@pytest.mark.parametrize(
    ("game", "beat", "note"),
    [
        ("pyramid", "29", "'29' is not a possible score"),
        ("pyramid", "-1", "'-1' is not a possible score"),
        ("pyramid", "2.5", "'2.5' is not a possible score"),
        ("pyramid", "", "'' is not a possible score"),
        ("pyramid", "<b>", "'<b>' is not a possible score"),
        ("pyramid", "9" * 5000, "is not a possible score"),
        ("four-seasons", "0", "'0' is not a possible score"),
        ("perpetual-motion", "30", "'30' is not a possible score"),
        ("clock", "30", "This game is pure luck"),
        ("watch", "30", "This game is pure luck"),
    ],
    ids=lambda value: value[:16],
)
def test_a_score_that_cannot_be_is_ignored_with_a_note(browser, game, beat, note):
    tab = challenged(browser, beat, variant=game)
    assert (note in tab["problem"], mark(tab), tab.name) == (True, None, "Deal 6")
    assert tab.advance(1).session.game.cursor == 1


def test_a_score_needs_a_deal_and_an_embed_ignores_it(browser):
    tab = browser.open(variant="pyramid", beat="20")
    assert ("a score to beat, but no deal" in tab["problem"], mark(tab)) == (True, None)
    embed = challenged(browser, 20, embed=True)
    assert (embed["problem"], mark(embed)) == ("", None)
