"""Exact odds, from face-up cards alone. docs/odds.md derives the formulas."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMoveError
from ...status import PLAYING, SECOND_CHANCE, WON
from .. import as_clock, as_clock_state

if TYPE_CHECKING:
    from .. import AnyVariant
    from .rules import State, Variant

# A polynomial is one big integer with a coefficient in every 48 bits, so that the interpreter
# multiplies it natively. No coefficient here exceeds 4 * C(48, 24), which is below 2 ** 47.
_BITS = 48
_MASK = (1 << _BITS) - 1
_ONE_CARD = 1 + (1 << _BITS)
_SUBSETS = [
    [_ONE_CARD**cards & ((1 << _BITS * (most + 1)) - 1) for cards in range(5)] for most in range(5)
]


def win_chance(state: State) -> float:
    """The chance that the game comes out, if the fullest pile is picked at a second chance."""
    status = as_clock_state(state).status
    if status == SECOND_CHANCE:
        return pick_chance(state, state.default_pile)
    if status != PLAYING:
        return 1.0 if status == WON else 0.0
    unseen = [4 - len(pile) for pile in state.face_up]
    if state.picked is None:
        return _chance_from(unseen, state.variant)
    # The King is out of the draw, and the picked pile's rank stops the game in its place.
    others = sum(unseen) - 1
    return unseen[state.picked - 1] / others if others else 1.0


def pick_chance(state: State, pile: int) -> float:
    """The chance of winning if `pile` is picked at the second chance."""
    if as_clock_state(state).status != SECOND_CHANCE:
        raise IllegalMoveError("a pile can only be picked at the second chance", code="no-pick")
    return win_chance(state.play(pile))


def win_rate(variant: AnyVariant | str) -> float:
    """The share of fair shuffles that come out."""
    variant = as_clock(variant)
    return _chance_from([4] * variant.piles, variant)


def placed_distribution(variant: AnyVariant | str) -> list[float]:
    """The chance that a game ends with n cards placed, at index n."""
    variant = as_clock(variant)
    total = variant.cards
    left = _cards_left(total, 4)
    if variant.second_chance:
        left = [left[0]] + [0.0] * (len(left) - 1)
        hours = [4] * (variant.piles - 1)
        for fullest in range(1, 5):
            sets = _sets_of_at_most(fullest, hours) - _sets_of_at_most(fullest - 1, hours)
            for size, chance in _chances_by_size(sets, total, 4)[fullest - 1 :]:
                for still_left, then in enumerate(_cards_left(size, fullest)):
                    left[still_left] += chance * then
    return [left[total - n] if total - n < len(left) else 0.0 for n in range(total + 1)]


def _chance_from(unseen: list[int], variant: Variant) -> float:
    total, kings = sum(unseen), unseen[-1]
    chance = kings / total
    if variant.second_chance:
        hours = unseen[:-1]
        # This counts each set of cards left as many times as its fullest pile has cards.
        sets = 4 * _sets_of_at_most(4, hours) - sum(_sets_of_at_most(n, hours) for n in range(4))
        for size, weighted in _chances_by_size(sets, total, kings):
            chance += weighted / size
    return min(chance, 1.0)


def _sets_of_at_most(most: int, unseen: list[int]) -> int:
    """By size, the sets of unseen cards that hold no more than `most` of any rank."""
    product = 1
    for cards in range(1, 5):
        product *= _SUBSETS[most][cards] ** unseen.count(cards)
    return product


def _chances_by_size(sets: int, total: int, kings: int) -> list[tuple[int, float]]:
    """By size, the chance that what the last King leaves face down is one of these sets."""
    chances = []
    one_set = kings / total
    for size in range(1, total - kings + 1):
        sets >>= _BITS
        one_set *= size / (total - size)
        chances.append((size, one_set * (sets & _MASK)))
    return chances


def _cards_left(total: int, stoppers: int) -> list[float]:
    """The chance that n cards follow the last stopper in a random order, at index n."""
    chances = [stoppers / total]
    for left in range(total - stoppers):
        chances.append(chances[-1] * (total - stoppers - left) / (total - 1 - left))
    return chances
