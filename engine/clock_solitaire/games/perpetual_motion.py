"""Perpetual Motion: deal to four piles again and again, and bring each rank's four together."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import RANKS
from ..moves import DEAL, move_text
from .position import Position, backwards

if TYPE_CHECKING:
    from typing import Any, ClassVar

    from ..cards import Card
    from . import Patience
    from .position import Cards

EMPTY = ((),) * 4
MOST_TRIED = 40  # Moves that `is_stuck` tries before giving up, to stay quick on a slow phone.


def start(variant: Patience, cards: Cards) -> PerpetualMotion:
    first = PerpetualMotion(variant, EMPTY, backwards(cards), rounds=(ranks_of(cards),))
    return first._deal_a_row()._with(last=None)


class PerpetualMotion(Position):
    """`rounds` has the order of ranks at the start of each round since a four last left."""

    SCORED_AT_ONCE = 4
    round = 1  # It is only told to the player, so positions that differ in nothing else are equal.
    RULES: ClassVar[dict[str, str]] = {
        "home": "four of a rank leave by themselves, once they are together on top of a pile",
        "onto": "a card goes onto a top card of its own rank, to its left",
    }

    @property
    def is_obvious(self) -> bool:
        return self.placed >= 48 and self.finish().placed == 52

    def shuffled(self, seed: int) -> PerpetualMotion:
        state = super().shuffled(seed)
        order = self.rounds[-1]  # It ends with the stock's, and so would give that away.
        order = order[: len(order) - len(self.stock)] + ranks_of(backwards(state.stock))
        return state._with(rounds=self.rounds[:-1] + (order,))

    @property
    def unseen(self) -> int:
        return len(self.stock) if self.round == 1 else 0

    def _moves(self) -> list[str]:
        if self.rounds[-1] in self.rounds[:-1]:
            return []
        tops = self.free
        return [
            move_text(card, target)
            for place, target in enumerate(tops)
            for card in tops[place + 1 :]
            if card.rank == target.rank
        ] + [DEAL]

    def _hint(self) -> str:
        return self.playable[0]

    def _cannot_gain(self) -> bool:
        """Whether every way to end this round brings back an earlier order, with no four gone."""
        # Look ahead one row at most, and only at cards that the player has seen.
        if len(self.stock) > 4 or (len(self.rounds) == 1 and not self.placed):
            return False
        untried = [(self, move) for move in self.playable]
        for _ in range(MOST_TRIED):
            state, move = untried.pop()
            state = state.play(move)
            if state.placed > self.placed or (state.rounds != self.rounds and state.playable):
                return False
            untried += [(state, move) for move in state.playable]
            if not untried:
                return True
        return False

    def _deal(self) -> PerpetualMotion:
        state = self
        if not self.stock:
            cards = sum(self.piles, ())
            order = ranks_of(cards)
            # Forget the earlier orders once a four has left: with more cards, they cannot recur.
            rounds = self.rounds if len(self.rounds[-1]) == len(order) else ()
            state = self._with(piles=EMPTY, stock=backwards(cards), rounds=rounds + (order,))
            state.round += 1
        return state._deal_a_row()._without_fours()

    def _move(self, card: Card, target: Card | int | None) -> PerpetualMotion:
        return super()._move(card, target)._without_fours()

    def _with(self, **changes: Any) -> PerpetualMotion:
        state = super()._with(**changes)
        state.round = self.round
        return state

    def _without_fours(self) -> PerpetualMotion:
        state = self
        for index, pile in enumerate(self.piles):
            if len(pile) >= 4 and pile[-1].rank == pile[-2].rank == pile[-3].rank == pile[-4].rank:
                piles = state.piles[:index] + (pile[:-4],) + state.piles[index + 1 :]
                state = state._with(piles=piles, home=state.home + pile[-4:])
        return state


def ranks_of(cards: Cards) -> str:
    return "".join([RANKS[card.rank - 1] for card in cards])
