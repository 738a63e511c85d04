"""Could it have come out? And Accordion's hints, which use the same search."""

import pytest

from app.session.job import SEARCH_MS, SLICE_MS
from clock_solitaire import review
from clock_solitaire.games import PATIENCES

ASK = "Could it have come out?"
# For each game, a deal that the hints lose by a move that can be proved.
THROWN_AWAY = {
    "german-clock": 3,
    "four-seasons": 3,
    "perpetual-motion": 12,
    "aces-up": 4,
    "pyramid": 6,
    "accordion": 36,
}


def lost(browser, game="pyramid", deal=None, **asked):
    tab = browser.open(variant=game, deal=str(deal or THROWN_AWAY[game]), **asked)
    return tab.advance(999).wait(2000)


def answered(tab, milliseconds=5000):
    return tab.press("secondary").wait(milliseconds)


def verdict(tab):
    return tab.page.root.get("data-verdict")


@pytest.mark.parametrize("game", [game.id for game in PATIENCES])
def test_the_losing_move_is_shown_and_then_a_win_from_there(browser, game):
    tab = lost(browser, game, speed="fast")
    end, saved, until = tab.state, dict(browser.texts), review(tab.session.game).winnable_until
    assert (tab["secondary-label"], verdict(tab)) == (ASK, None)
    assert (verdict(tab.press("secondary")), tab["voice"]) == (
        "searching",
        "Looking for a way to win…",
    )

    tab.wait(5000)
    assert (verdict(tab), tab["headline"]) == ("winnable", f"Yes, until move {until + 1}")
    assert tab["voice"] == f"{tab['headline']}. {tab['detail']} Try from here. Show me."
    assert tab["placed"].startswith(f"{tab.session.game.state_after(until).placed} of")
    assert tab.marked("lit") or tab.page["face-down"].get("data-lit") == ""
    assert (tab.state, browser.texts) == (end, saved)

    assert (verdict(tab.press("secondary")), tab.session.game.cursor) == (None, until)
    assert (tab.wait(600_000).state.status, tab.session.sitting.placed) == ("won", end.placed)


def test_trying_again_leaves_the_first_result_in_the_statistics(browser):
    tab = browser.open(variant="german-clock")
    while tab.advance(999).state.status == "won":
        tab.wait(9000).press("primary")
    before = list(tab.session.saves.tally(tab.state.variant).placed)
    assert answered(tab.wait(2000)).press("secondary").wait(600_000).state.status == "won"
    assert (tab.session.saves.tally(tab.state.variant).placed, any(before[:52])) == (before, True)


@pytest.mark.parametrize("game", [game.id for game in PATIENCES])
def test_it_is_offered_only_once_the_result_stands(browser, game):
    tab = browser.open(variant=game, deal=str(THROWN_AWAY[game]))
    while not (tab.state.is_stuck or tab.state.is_over):
        assert tab["secondary-label"] != ASK
        tab.advance(1)
    assert (tab["secondary-label"], tab.session.sitting.placed) == (ASK, tab.placed)
    assert verdict(answered(tab.wait(2000))) == "winnable"


@pytest.mark.parametrize("way", [lambda tab: tab.press("primary"), lambda tab: tab.tap(1)])
def test_trying_from_there_plays_no_card_and_hints_the_better_move(browser, way):
    tab = answered(lost(browser))
    until, better = review(tab.session.game).winnable_until, tab["detail"].split("Instead: ")[1]
    assert (way(tab).session.game.cursor, tab["headline"], tab["detail"]) == (until, "Hint", better)
    assert tab.reload().session.game.cursor == until


def test_a_held_key_goes_back_and_to_the_hint_but_plays_nothing(browser):
    tab = answered(lost(browser, "aces-up"))
    moves = tab.session.game.moves
    tab.key("Enter").key("Enter", repeat=True)
    assert (tab.session.game.moves, tab.page.focused) == (moves, (".pile", tab.holding("AH") - 1))


def test_the_line_is_left_with_another_move_and_found_again_by_undo(browser):
    tab = answered(lost(browser)).press("primary")
    better = tab["detail"]
    tab.press("redo", "undo", "hint")
    assert (tab["headline"], tab["detail"]) == ("Hint", better)
    assert tab.press("redo", "autoplay").wait(600_000).state.status == "lost"


@pytest.mark.parametrize("leave", [lambda tab: tab.press("undo"), lambda tab: tab.key("Escape")])
def test_looking_back_can_be_left_with_nothing_changed(browser, leave):
    tab = lost(browser)
    end, drawn = tab.state, (tab["headline"], tab.piles)
    leave(answered(tab))
    assert (tab.state, (tab["headline"], tab.piles), verdict(tab)) == (end, drawn, None)


def test_a_deal_that_nobody_could_win(browser):
    tab = answered(lost(browser, deal=22))
    assert (verdict(tab), tab["primary-label"], tab["secondary-label"]) == (
        "unwinnable",
        "Next deal",
        "",
    )
    assert tab["voice"].startswith("No: nobody could have won this deal.")
    assert verdict(tab.press("primary")) is None


def test_a_move_is_not_called_the_losing_one_without_proof(browser):
    browser.step_ms = 1
    tab = answered(lost(browser, "accordion", 2))
    assert tab["headline"].startswith("Yes, at least until move")
    assert tab["detail"].startswith("One way to win from here:")


def test_aces_up_says_when_a_win_needed_the_cards_to_come(browser):
    assert "knowledge of the cards to come" not in answered(lost(browser, "aces-up", 74))["detail"]
    assert "knowledge of the cards to come" in answered(lost(browser, "aces-up"))["detail"]


def test_a_slow_device_says_that_it_could_not_tell_and_then_looks_longer(browser):
    browser.step_ms = 5
    tab = lost(browser, "four-seasons")
    asked = tab.press("secondary").page.now
    while verdict(tab) == "searching":
        before = tab.page.now
        assert tab.wait(1).page.now - before <= SLICE_MS + 4 * browser.step_ms
    assert SEARCH_MS < tab.page.now - asked < 5000
    assert (verdict(tab), tab["headline"], tab["secondary-label"]) == (
        "unknown",
        "Could not tell",
        "Look longer",
    )
    assert verdict(answered(tab, 26_000)) == "winnable"


def test_there_is_an_end_to_looking_longer(browser):
    browser.step_ms = 10
    tab = answered(answered(lost(browser, "four-seasons", 1)), 26_000)
    assert (verdict(tab), tab["secondary-label"]) == ("unknown", "")


def another_tab_undoes(tab):
    tab.browser.open(variant="pyramid").press("undo")
    tab.browser.settle()


@pytest.mark.parametrize(
    "act",
    [
        lambda tab: tab.press("undo"),
        lambda tab: tab.press("restart"),
        lambda tab: tab.press("primary"),
        lambda tab: tab.press("autoplay"),
        lambda tab: tab.press("sound"),
        lambda tab: tab.key("Escape"),
        lambda tab: tab.menu("menu"),
        lambda tab: tab.choose("clock"),
        another_tab_undoes,
    ],
)
def test_any_other_action_stops_the_search(browser, act):
    tab = lost(browser).press("secondary")
    assert tab.page.root.get("data-waiting") is None
    act(tab)
    assert (verdict(tab), tab.session.job, verdict(tab.wait(1000))) == (None, None, None)


def test_a_second_press_a_reading_or_a_turn_of_the_phone_does_not(browser):
    tab = lost(browser).press("secondary")
    search = tab.session.job
    tab.press("secondary").key("t").resize(900, 400)
    assert (tab.session.job, verdict(tab.wait(5000))) == (search, "winnable")


def test_a_host_pages_command_does_not_wait_for_the_search(browser):
    tab = lost(browser, embed=True).press("secondary")
    tab.command('{"version": 1, "type": "undo"}')
    assert (tab.told[-1]["action"], verdict(tab)) == ("undo", None)


# Accordion


def test_autoplay_wins_an_accordion_that_the_default_moves_lose(browser):
    tab = browser.open(variant="accordion", deal="8", speed="fast").advance(5)
    assert tab.press("autoplay").wait(60_000).state.status == "won"


def test_a_hint_is_sought_once_and_a_move_meanwhile_drops_it(browser):
    browser.step_ms = 1
    tab = browser.open(variant="accordion", deal="8")
    search = tab.press("primary").session.job
    assert (tab["detail"], verdict(tab)) == ("Looking for a way to win…", None)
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
