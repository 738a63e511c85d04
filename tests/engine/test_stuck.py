"""`is_stuck`, against a search of every move. A game's result is recorded from it, for good."""

import pytest

from clock_solitaire.games import four_seasons, perpetual_motion
from support.positions import played


def can_gain(start):
    reached, seen = [start], {start}
    for state in reached:
        assert len(reached) < 50_000, "too many positions: choose other deals"
        for move in state.playable:
            after = state.play(move)
            if after.placed > start.placed:
                return True
            after = after._with(last=None, home=start.home)  # Neither changes what can follow.
            if after not in seen:
                seen.add(after)
                reached.append(after)
    return False


@pytest.mark.parametrize(
    ("game", "deal", "hints"),
    [
        pytest.param("german-clock", 23, 123, id="nothing-fits-on-the-last-pass"),
        pytest.param("four-seasons", 7, 101, id="cards-shift-but-none-goes-home"),
        pytest.param("four-seasons", 10, 80, id="the-rest-of-the-stock-is-no-help"),
        pytest.param("perpetual-motion", 12, 243, id="the-round-can-only-repeat"),
        pytest.param("aces-up", 20, 58, id="no-shift-uncovers-a-discard"),
        pytest.param("aces-up", 32, 53, id="the-last-row-has-all-four-suits"),
        pytest.param("pyramid", 6, 55, id="the-partner-is-buried-on-the-last-pass"),
    ],
)
def test_a_game_is_stuck_from_the_move_that_leaves_nothing_to_gain(game, deal, hints):
    before, state = played(game, deal)[hints - 1 : hints + 1]
    assert (before.is_stuck, can_gain(before)) == (False, True)
    assert (state.is_stuck, can_gain(state), state.status) == (True, False, "playing")


# Only where `is_stuck` is exact must it be true as soon as nothing can be gained.
@pytest.mark.parametrize(
    ("game", "deals", "is_exact"),
    [
        ("german-clock", 80, True),
        ("four-seasons", 15, False),
        ("perpetual-motion", 20, False),
        ("aces-up", 60, False),
        ("pyramid", 40, True),
    ],
)
def test_a_stuck_game_cannot_gain_and_stays_stuck_to_its_end(game, deals, is_exact):
    found = 0
    for deal in range(1, deals + 1):
        *line, end = played(game, deal, slips=0.1 * (deal % 2))
        stuck = [state.is_stuck for state in line]
        assert (stuck, end.is_stuck) == (sorted(stuck), False)
        first = stuck.count(False)
        assert not any(stuck) or not can_gain(line[first])
        assert not is_exact or can_gain(line[first - 1])
        found += any(stuck)
    assert found >= 3


@pytest.mark.parametrize(
    ("module", "limit", "game", "deal", "hints"),
    [
        (four_seasons, "MOST_SHAPES", "four-seasons", 10, 80),
        (perpetual_motion, "MOST_TRIED", "perpetual-motion", 12, 243),
    ],
)
def test_a_search_that_gives_up_says_not_stuck(monkeypatch, module, limit, game, deal, hints):
    monkeypatch.setattr(module, limit, 1)
    assert not played(game, deal)[hints].is_stuck
