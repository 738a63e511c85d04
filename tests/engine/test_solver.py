"""`solve` and `review`, as a caller meets them."""

import tracemalloc

import pytest

from clock_solitaire import (
    GAMES,
    ClockError,
    Game,
    Review,
    Solution,
    review,
    solve,
)
from clock_solitaire.solver import needs_foresight
from support.positions import can_win

each_game = pytest.mark.parametrize("game", [game.id for game in GAMES])


def after(state, moves):
    for move in moves:
        state = state.play(move)
    return state


def finished(deal, variant):
    game = Game(deal, variant)
    game.finish()
    return game


@each_game
def test_a_verdict_comes_with_moves_that_win_or_with_none(game):
    verdicts = set()
    for deal in (2, 3, 4, 12):
        start = Game(deal, game).state
        verdict, moves, searched = solve(start, 4000)
        assert 0 < searched <= 4000 or verdict == "unwinnable"
        assert after(start, moves).status == "won" if verdict == "winnable" else moves == ()
        verdicts.add(verdict)
    assert "winnable" in verdicts


@each_game
def test_a_search_stops_at_its_limit_and_gives_the_same_answer_again(game):
    played = Game(2, game)
    played.play()
    for limit in (1, 2, 30):
        solution = solve(played, limit)
        assert solution == solve(played.state, limit)
        assert (
            solution.searched == limit
            if solution.verdict == "unknown"
            else solution.searched <= limit
        )
    assert (played.cursor, played.can_redo) == (1, False)


def test_clock_is_won_or_lost_at_the_deal_and_watch_by_any_pick():
    for deal in range(1, 60):
        assert solve(Game(deal)).verdict == (
            "winnable" if finished(deal, "clock").state.placed == 52 else "unwinnable"
        )
        state = Game(deal, "watch").state
        while state.status == "playing":
            state = state.play()
        ends = [state.play(pile).finish() for pile in state.playable] or [state]
        can = any(end.status == "won" for end in ends)
        assert (solve(Game(deal, "watch")).verdict == "winnable") == can


def test_a_game_that_is_over_needs_no_search():
    assert solve(finished(3, "pyramid")) == Solution("winnable", (), 0)
    assert solve(finished(2, "pyramid")) == Solution("unwinnable", (), 0)


@pytest.mark.parametrize("ask", [solve, review])
@pytest.mark.parametrize("limit", [0, -5, 2.5, 100.0, "100", True, None])
def test_a_limit_is_a_positive_whole_number(ask, limit):
    with pytest.raises(ClockError, match="a positive whole number for the limit"):
        ask(finished(3, "pyramid"), limit)


@pytest.mark.parametrize(("ask", "given"), [(solve, 617), (review, Game(1).state)])
def test_what_is_not_a_game_is_named(ask, given):
    with pytest.raises(ClockError, match=f"a Game.* not the {type(given).__name__}"):
        ask(given)


@pytest.mark.parametrize(("game", "deal"), [("four-seasons", 1), ("aces-up", 1), ("accordion", 7)])
def test_a_position_takes_under_two_kilobytes(game, deal):
    state = Game(deal, game).state
    solve(state, 1)
    tracemalloc.start()
    searched = solve(state, 3000).searched
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (searched > 500, peak < 2000 * searched + 1_000_000) == (True, True)


def test_aces_up_prefers_a_win_that_needs_no_knowledge_of_the_stock():
    starts = [Game(deal, "aces-up").state for deal in (2, 4, 11)]
    assert [needs_foresight(start, solve(start).moves) for start in starts] == [False, False, True]


@pytest.mark.parametrize(
    ("game", "deal"),
    [
        ("watch", 14),
        ("german-clock", 3),
        ("four-seasons", 3),
        ("perpetual-motion", 12),
        ("aces-up", 4),
        ("pyramid", 6),
        ("accordion", 36),
    ],
)
def test_a_review_finds_the_move_that_lost(game, deal):
    played = finished(deal, game)
    before = (played.moves, played.cursor)
    verdict, until, moves, proven = review(played, 5000)
    assert (verdict, proven, (played.moves, played.cursor)) == ("winnable", True, before)
    assert moves[0] != played.moves[until]
    assert after(played.go_to(until), moves).status == "won"
    assert solve(played.redo()).verdict == "unwinnable"


@pytest.mark.parametrize(("game", "deal", "limit"), [("accordion", 11, 2000), ("aces-up", 17, 500)])
def test_a_review_proves_more_than_one_search_could(game, deal, limit):
    played = finished(deal, game)
    found = review(played, limit)
    assert (found.proven, found) == (True, review(played, limit))
    lost = played.go_to(found.winnable_until + 1)
    assert (solve(lost, limit).verdict, solve(lost).verdict) == ("unknown", "unwinnable")


def test_the_losing_move_is_the_one_that_a_plain_search_finds():
    checked = 0
    for deal in range(1, 25):
        game = finished(deal, "pyramid")
        known = review(game, 2000)
        if known.proven:
            truth = can_win(game.go_to(known.winnable_until + 1), 500)
            assert truth is not True
            checked += truth is False
    assert checked >= 2


def test_a_review_claims_no_more_than_it_found():
    assert review(finished(22, "pyramid")) == Review("unwinnable", None, (), False)
    assert review(finished(1, "four-seasons"), 50) == Review("unknown", None, (), False)
    assert review(finished(4, "accordion"), 1000)[::3] == ("winnable", False)
    won = finished(3, "pyramid")
    assert review(won, 1) == Review("winnable", won.cursor, (), False)


def test_a_review_leaves_out_moves_that_were_undone():
    game = finished(6, "pyramid")
    game.go_to(10)
    verdict, until, moves, proven = review(game)
    assert (verdict, until, proven, after(game.state, moves).status) == (
        "winnable",
        10,
        False,
        "won",
    )
