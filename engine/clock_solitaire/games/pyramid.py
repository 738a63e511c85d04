"""Pyramid: clear 28 cards in pairs that add up to 13, in three passes through the stock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import KING
from ..moves import DEAL, move_text, split_move
from .position import Position, backwards

if TYPE_CHECKING:
    from typing import ClassVar

    from ..cards import Card
    from . import Patience
    from .position import Cards

ROWS, PASSES = 7, 3
# Each pile's row, from 0 at the apex. The two piles that cover it are row + 1 and row + 2 later.
ROW_OF = [row for row in range(ROWS) for _ in range(row + 1)]


def start(variant: Patience, cards: Cards) -> Pyramid:
    size = len(ROW_OF)
    return Pyramid(variant, tuple([(card,) for card in cards[:size]]), backwards(cards[size:]))


class Pyramid(Position):
    """Each place in the pyramid is a pile, of one card or none."""

    PASSES = PASSES
    ROW_OF = ROW_OF  # for pictures, which cannot import this module
    RULES: ClassVar[dict[str, str]] = {
        "deal": "the waste is turned over twice at most",
        "home": "only a King goes alone",
        "onto": "two cards go together only if they add up to 13",
    }

    @property
    def placed(self) -> int:
        return self.piles.count(())

    @property
    def free(self) -> list[Card]:
        return self._uncovered() + list(self.waste[-1:] + self.stock[-1:])

    @property
    def movable(self) -> list[Card]:
        """Both cards of a pair move."""
        moves = [split_move(move) for move in self.playable if move != DEAL]
        return [card for card in self.free if any(card in move for move in moves)]

    def _uncovered(self) -> list[Card]:
        piles = self.piles
        return [
            pile[0]
            for index, pile in enumerate(piles)
            if pile and not any(piles[index + ROW_OF[index] + 1 : index + ROW_OF[index] + 3])
        ]

    def _moves(self) -> list[str]:
        free = self.free
        moves = [str(card) for card in free if card.rank == KING]
        for high in [card for card in free if card.rank > KING // 2]:
            moves += [move_text(high, low) for low in free if high.rank + low.rank == KING]
        can_deal = self.stock or (self.waste and len(self.rounds) < PASSES - 1)
        return moves + ([DEAL] if can_deal else [])

    def _hint(self) -> str:
        return max(self.playable, key=self._worth)

    def _worth(self, move: str) -> tuple[int, int, int]:
        """Kings first. A pair of the stock and the waste may hold a partner that is needed."""
        if move == DEAL:
            return 0, 1, 0
        after = self.play(move)
        freed = len(after._uncovered()) if after.placed > self.placed else 0
        return 3 if len(move) == 2 else after.placed - self.placed, freed, -len(after.waste)

    def _cannot_gain(self) -> bool:
        uncovered = self._uncovered()
        # On the last pass the waste does not come back, and the stock's order has been seen.
        waste = self._dug_up() if len(self.rounds) == PASSES - 1 else list(self.waste)
        ranks = [card.rank for card in uncovered + list(self.stock) + waste] + [0]
        return not any(KING - card.rank in ranks for card in uncovered)

    def _dug_up(self) -> list[Card]:
        """The waste's cards that can come to its top. Taking every King and pair digs deepest."""
        waste = [card for card in self.waste if card.rank != KING]
        found = waste[-1:]
        for card in reversed(self.stock):
            if waste and waste[-1].rank + card.rank == KING:
                waste.pop()
                found += waste[-1:]
            elif card.rank != KING:
                waste.append(card)
        return found

    @property
    def unseen(self) -> int:
        return 0 if self.rounds else max(0, len(self.stock) - 1)

    def _as_listed(self, move: str) -> str:
        if move != DEAL:
            card, target = split_move(move)
            if isinstance(target, tuple) and target.rank > card.rank:
                return move_text(target, card)
        return move

    def _move(self, card: Card, target: Card | int | None) -> Pyramid:
        state = Position._move(self, target, None) if isinstance(target, tuple) else self
        return Position._move(state, card, None)
