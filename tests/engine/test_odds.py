import math
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clock_solitaire import (
    CLOCK,
    TWELVE,
    VARIANTS,
    WATCH,
    Deal,
    IllegalMoveError,
    State,
    pick_chance,
    placed_distribution,
    win_chance,
    win_rate,
)
from support.decks import after, shuffles


def rearrangements(state):
    """Every way to put the unseen ranks back in the face-down places, by playing them out."""

    @cache
    def chance(down, unseen, live, picked):
        if not down[live]:
            if not any(down):
                return Fraction(1)
            if not state.variant.second_chance or picked:
                return Fraction(0)
            # The King lies under the picked pile, so the game stops when that pile runs out.
            return max(chance(down, unseen, pile, True) for pile, n in enumerate(down) if n)
        fewer = tuple(n - (pile == live) for pile, n in enumerate(down))
        return sum(
            Fraction(count, sum(unseen))
            * chance(fewer, tuple(n - (r == rank) for r, n in enumerate(unseen)), rank, picked)
            for rank, count in enumerate(unseen)
            if count
        )

    known_king = [state.picked == pile + 1 for pile in range(state.variant.piles)]
    down = tuple(len(pile) - king for pile, king in zip(state.face_down, known_king, strict=True))
    unseen = [4 - len(pile) for pile in state.face_up]
    unseen[-1] -= bool(state.picked)
    return chance(down, tuple(unseen), state.live - 1, bool(state.picked))


@settings(max_examples=60)
@given(st.integers(1, 2**31 - 1), st.sampled_from(VARIANTS))
def test_the_chance_matches_brute_force(number, variant):
    state = State.dealt(Deal.numbered(number), variant)
    while not state.is_over:
        if variant.cards - state.placed <= 9:
            assert win_chance(state) == pytest.approx(float(rearrangements(state)))
        state = state.play()
    assert win_chance(state) == (state.status == "won")


@given(shuffles, st.sampled_from(VARIANTS), st.integers(0, 50))
def test_the_chance_never_looks_at_a_face_down_card(deal, variant, moves):
    state = State.dealt(deal, variant)
    while state.placed < moves and not state.is_over:
        state = state.play()
    blank = state._replace(face_down=tuple((None,) * len(pile) for pile in state.face_down))
    assert win_chance(blank) == win_chance(state)


def test_the_published_odds():
    assert win_rate(CLOCK) == pytest.approx(1 / 13)
    assert win_rate(TWELVE) == pytest.approx(1 / 12)
    assert win_rate(WATCH) == pytest.approx(0.3738, abs=5e-5)
    clock = placed_distribution(CLOCK)
    for left in range(49):
        assert clock[52 - left] == pytest.approx(math.comb(51 - left, 3) / math.comb(52, 4))


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)
def test_the_curve_matches_played_games(variant):
    games, curve = 20_000, placed_distribution(variant)
    ends = [State.dealt(Deal.numbered(n * 99_991), variant).finish() for n in range(1, games + 1)]
    assert sum(curve) == pytest.approx(1)
    for placed, chance in enumerate(curve):
        count = sum(end.placed == placed for end in ends)
        assert abs(count - games * chance) <= 4 * math.sqrt(games * chance) + 1


def test_a_pick_is_worth_its_share_of_the_face_down_cards():
    state = after(617, 34, WATCH)
    assert [pick_chance(state, pile) * 18 for pile in (1, 9, 12)] == pytest.approx([4, 3, 1])
    with pytest.raises(IllegalMoveError, match="second chance"):
        pick_chance(after(617, 1, WATCH), 1)
