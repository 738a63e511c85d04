"""Could it have come out?"""

import pytest

from app.patience import review as page_review
from app.session.job import SLICE_MS
from clock_solitaire import daily_number, review
from clock_solitaire.games import PATIENCES

ASK, LOST_HERE = "Could it have come out?", "This move lost the game"
# For each game, a deal that the default moves lose by a move that can be proved.
THROWN_AWAY = {
    "german-clock": 3,
    "four-seasons": 3,
    "perpetual-motion": 12,
    "aces-up": 74,
    "pyramid": 6,
    "accordion": 36,
}
each_game = pytest.mark.parametrize("game", [game.id for game in PATIENCES])


def lost(browser, game="pyramid", deal=None, **asked):
    tab = browser.open(variant=game, deal=str(deal or THROWN_AWAY[game]), **asked)
    while not (tab.state.is_stuck or tab.state.is_over):
        tab.advance(1)
    return tab.wait(2000)


def asked(tab):
    return tab.press("primary" if tab["primary-label"] == ASK else "secondary")


def answered(tab):
    asked(tab)
    while tab.page.root.get("data-searching") is not None:
        tab.wait(500)
    return tab


def verdict(tab):
    return tab.page.root.get("data-verdict")


def moment(tab):
    return int(tab.page["moment"].value)


def slide(tab, moves):
    tab.page["moment"].value = str(moves)
    tab.page["moment"].fire("input")
    return tab


def marked(tab, mark):
    return tab.marked(mark) + ["stock"] * (tab.page["face-down"].get("data-" + mark) == "")


@each_game
def test_it_opens_at_the_losing_move_and_shows_a_win_from_there(browser, game):
    tab = lost(browser, game, speed="fast")
    end, saved, until = tab.state, dict(browser.texts), review(tab.session.game).winnable_until
    assert (tab["primary-label"], tab["secondary-label"], verdict(tab)) == (ASK, "Next deal", None)
    assert (verdict(asked(tab)), tab["voice"]) == ("searching", "Looking for a way to win…")

    tab.wait(page_review.OPENS_AFTER_MS + 100)
    assert (verdict(tab), tab["headline"], moment(tab)) == ("winnable", LOST_HERE, until)
    assert tab["voice"] == tab.page["moment"].get("aria-valuetext") + " Try from here. Show me."
    assert tab["voice"].startswith(f"{LOST_HERE}. {tab['played']} {tab['better']}")
    assert marked(tab, "lit") != marked(tab, "played") != []
    assert (tab.state, browser.texts, tab.page.root.get("data-status")) == (end, saved, "lost")

    assert (verdict(tab.press("secondary")), tab.session.game.cursor) == (None, until)
    assert (tab.wait(600_000).state.status, tab.session.sitting.placed) == ("won", end.placed)


def test_both_moves_are_named_and_drawn(browser):
    tab = answered(lost(browser, deal=20270106))
    assert (tab["played"], tab["better"]) == (
        "You paired the Eight of diamonds with the Five of hearts.",
        "To win: Pair the Eight of spades with the Five of hearts.",
    )
    assert set(tab.marked("played")) == {tab.holding("8D"), tab.holding("5H")}
    assert set(tab.marked("lit")) == {tab.holding("8S"), tab.holding("5H")}
    assert None is not tab.page["played-arrow"].get("d") != tab.page["better-arrow"].get("d")


@pytest.mark.parametrize(
    ("game", "deal", "reason"),
    [
        ("pyramid", 20270106, "The Five of hearts was needed for the Eight of spades."),
        ("four-seasons", 3, "The Seven of spades was needed for the Six of hearts."),
        ("german-clock", 3, "It set an order of suits that could not come out."),
        ("accordion", 36, ""),  # The Four that covered it would have done as well.
        ("perpetual-motion", 12, ""),
    ],
)
def test_a_reason_is_given_only_where_it_is_plain(browser, game, deal, reason):
    assert answered(lost(browser, game, deal))["detail"] == reason


def test_a_move_that_only_foresight_could_better_is_bad_luck(browser):
    tab = answered(lost(browser, "aces-up", 4))
    assert tab["headline"] == "Bad luck, not a mistake"
    assert "knowledge of the cards to come" in tab["detail"]


def test_to_deal_past_a_discard_is_no_bad_luck(browser):
    tab = browser.open(variant="aces-up", deal="24")
    for move in ["4C"] + ["deal"] * 12:
        tab.session.play(move)
    tab = answered(tab.advance(99).wait(2000))
    assert (tab["headline"], tab["played"]) == (LOST_HERE, "You dealt.")


@each_game
def test_the_table_follows_the_slider_and_any_winnable_moment_can_be_won(browser, game):
    tab = answered(lost(browser, game, speed="fast"))
    turn, played = moment(tab), tab.session.game
    for moves in (played.cursor, turn + 1):
        slide(tab, moves).press("primary", "secondary").tap(1)
        assert (tab["headline"], tab["better"], moment(tab)) == ("Already lost here", "", moves)
    assert (tab.press("turning-point")["headline"], tab["turning-point-label"]) == (LOST_HERE, "")
    assert slide(tab, turn // 2)["headline"] == "Still winnable here"
    tops = {pile.get("data-top") for pile in tab.piles.values()}
    assert tops >= set(map(str, played.state_after(turn // 2).free))
    assert tab.press("secondary").session.game.cursor == turn // 2
    assert tab.wait(600_000).state.status == "won"


def test_trying_again_leaves_the_first_result_in_the_statistics(browser):
    tab = browser.open(variant="german-clock")
    while tab.advance(999).state.status == "won":
        tab.wait(9000).press("primary")
    before = list(tab.session.saves.tally(tab.state.variant).placed)
    assert answered(tab.wait(2000)).press("secondary").wait(600_000).state.status == "won"
    assert (tab.session.saves.tally(tab.state.variant).placed, any(before[:52])) == (before, True)


@each_game
def test_it_is_offered_only_once_the_result_stands(browser, game):
    tab = browser.open(variant=game, deal=str(THROWN_AWAY[game]))
    while not (tab.state.is_stuck or tab.state.is_over):
        assert ASK not in (tab["primary-label"], tab["secondary-label"])
        tab.advance(1)
    assert (tab["primary-label"], tab.session.sitting.placed) == (ASK, tab.placed)


@pytest.mark.parametrize("way", [lambda tab: tab.press("primary"), lambda tab: tab.tap(1)])
def test_trying_from_there_plays_no_card_and_hints_the_better_move(browser, way):
    tab = answered(lost(browser))
    until, better = moment(tab), tab["better"].removeprefix("To win: ")
    assert (way(tab).session.game.cursor, tab["detail"]) == (until, better)
    assert tab.reload().session.game.cursor == until


def test_a_held_key_goes_back_and_to_the_hint_but_plays_nothing(browser):
    tab = answered(lost(browser, "aces-up", 4))
    moves = tab.session.game.moves
    tab.key("Enter").key("Enter", repeat=True)
    assert (tab.session.game.moves, tab.page.focused) == (moves, (".pile", tab.holding("AH") - 1))


def test_the_line_is_left_with_another_move_and_found_again_by_undo(browser):
    tab = answered(lost(browser)).press("primary")
    better = tab["detail"]
    assert tab.press("redo", "undo", "hint")["detail"] == better
    assert tab.press("redo", "autoplay").wait(600_000).state.status == "lost"


@pytest.mark.parametrize("wait", [0, 5000])
@pytest.mark.parametrize(
    "leave", [lambda tab: tab.press("close-review"), lambda tab: tab.key("Escape")]
)
def test_it_can_be_left_with_nothing_changed_and_the_search_ends(browser, leave, wait):
    tab = lost(browser)
    end, drawn = tab.state, (tab["headline"], tab.piles)
    leave(asked(tab).wait(wait)).wait(1000)
    assert (tab.state, (tab["headline"], tab.piles), verdict(tab)) == (end, drawn, None)
    assert not tab.stage.scene.waits


def test_a_deal_that_nobody_could_win(browser):
    tab = answered(lost(browser, deal=22))
    assert (verdict(tab), tab["primary-label"]) == ("unwinnable", "Next deal")
    assert tab["voice"].startswith("No: nobody could have won this deal.")
    assert verdict(tab.press("primary")) is None


def test_a_slow_device_shows_what_it_knows_and_thinks_on_without_moving_the_table(browser):
    browser.step_ms = 2
    tab = asked(lost(browser, "aces-up", 20270104))
    while verdict(tab) == "searching":
        before = tab.page.now
        assert tab.wait(1).page.now - before <= SLICE_MS + 5 * browser.step_ms
    first = moment(tab)
    assert (tab["headline"], tab["detail"]) == ("Still winnable here", "Still thinking…")
    assert slide(tab, 31)["headline"] == "Not known here"
    assert tab["turning-point-label"] == "Go to the last known win"
    assert tab.page["moment"].get("aria-valuetext").endswith("Still thinking…")
    slide(tab, first).press("sound").key("t").resize(900, 400)
    assert (moment(tab.wait(120_000)), tab["headline"]) == (first, "Still winnable here")
    assert tab["voice"].endswith("Go to the turning point.")
    assert moment(tab.press("turning-point")) == 31


def test_a_search_that_ends_with_nothing_says_so_but_never_of_a_daily(browser, monkeypatch):
    monkeypatch.setattr(page_review, "LIMIT", 5)
    tab = answered(lost(browser, "four-seasons", 1))
    assert (verdict(tab), tab["headline"]) == ("unknown", "Could not tell")
    tab = answered(lost(browser, "four-seasons", "daily"))
    assert tab.session.game.deal.number == daily_number(2026, 12, 25, "four-seasons")
    assert (verdict(tab), tab["headline"]) == ("winnable", "Still winnable here")


def test_a_move_in_another_tab_or_by_a_host_page_ends_it(browser):
    tab = asked(lost(browser))
    browser.open(variant="pyramid").press("undo")
    browser.settle()
    embed = asked(lost(browser, embed=True))
    embed.command('{"version": 1, "type": "undo"}')
    assert (verdict(tab), embed.told[-1]["action"], verdict(embed)) == (None, "undo", None)


# Stuck games


def test_a_stuck_game_has_its_ending_though_programs_can_still_play_it_out(browser):
    tab = lost(browser, deal=2)
    marks = [tab.page.root.get("data-" + name) for name in ("state", "status")]
    assert (marks, tab["headline"]) == (["playing", "lost"], "Nothing useful is left")
    assert tab["voice"].endswith(f"Space: {ASK}")
    stuck = tab.session.game.cursor
    assert tab.key("d").session.game.cursor == stuck + 1


@pytest.mark.parametrize("way", [lambda tab: tab.key("d"), lambda tab: tab.press("autoplay")])
def test_a_host_page_hears_the_end_of_a_game_that_the_player_has_stuck(browser, way):
    tab = lost(browser, deal=2, embed=True)
    assert "end" not in [each["type"] for each in tab.told]
    last = way(tab).wait(2000).told[-1]
    assert (last["type"], last["state"]) == ("end", "lost")
