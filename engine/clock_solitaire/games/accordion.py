"""Accordion: squeeze a line of 52 cards into one pile, by matching suit or rank."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import SUITS
from ..moves import move_text
from .position import Position

if TYPE_CHECKING:
    from typing import ClassVar

    from ..cards import Card
    from . import Patience
    from .position import Cards

    # A top card is a bit for its suit and one for its rank, so that `&` finds a match.
    Line = tuple[int, ...]

REACHES = (3, 1)
SEEN_THROUGH = 9  # With no more piles than this, the hint looks to the end of the game.


def start(variant: Patience, cards: Cards) -> Accordion:
    return Accordion(variant, tuple([(card,) for card in cards]))


class Accordion(Position):
    """The piles are the line, and have no gaps."""

    RULES: ClassVar[dict[str, str]] = {
        "onto": "a pile goes onto the one that is one or three places before it, "
        "if their top cards share a suit or a rank",
    }

    @property
    def placed(self) -> int:
        return 52 - len(self.piles)

    def _line(self) -> Line:
        return tuple([1 << SUITS.index(card.suit) | 8 << card.rank for card in self.free])

    def _text(self, step: tuple[int, int]) -> str:
        return move_text(self.piles[step[0]][-1], self.piles[step[1]][-1])

    def _moves(self) -> list[str]:
        return [self._text(step) for step in _steps(self._line())]

    def _hint(self) -> str:
        """Keep the most moves open, until the end is in sight."""
        line = self._line()
        known: dict[Line, int] = {}
        if len(line) <= SEEN_THROUGH:
            return self._text(min(_steps(line), key=lambda s: _fewest(_after(line, s), known)))
        return self._text(max(_steps(line), key=lambda step: len(_steps(_after(line, step)))))

    def _move(self, card: Card, target: Card | int | None) -> Accordion:
        piles = list(self.piles)
        piles[self._index_of(target)] += piles.pop(self._index_of(card))
        return self._with(piles=tuple(piles), last=card)


def _steps(line: Line) -> list[tuple[int, int]]:
    """Each move as two indexes: from and to."""
    return [
        (index, index - reach)
        for reach in REACHES
        for index in range(reach, len(line))
        if line[index] & line[index - reach]
    ]


def _after(line: Line, step: tuple[int, int]) -> Line:
    source, target = step
    return line[:target] + (line[source],) + line[target + 1 : source] + line[source + 1 :]


def _fewest(line: Line, known: dict[Line, int]) -> int:
    """The fewest piles that the line can end in."""
    if line not in known:
        known[line] = min([len(line)] + [_fewest(_after(line, s), known) for s in _steps(line)])
    return known[line]
