"""The games with choices."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from ..deals import as_deal

if TYPE_CHECKING:
    from ..deals import Deal
    from .position import Position


class Patience(namedtuple("Patience", ("id", "goal"))):
    """A game with choices. Its rules are in the module of its name, imported at its first deal."""

    __slots__ = ()
    id: str
    goal: int
    has_choices = True

    @property
    def module(self) -> str:
        return self.id.replace("-", "_")

    def start(self, deal: Deal | int) -> Position:
        rules = __import__("clock_solitaire.games." + self.module, None, None, ["start"])
        first: Position = rules.start(self, as_deal(deal).cards)
        return first


PATIENCES = (
    Patience("german-clock", 52),
    Patience("four-seasons", 52),
    Patience("perpetual-motion", 52),
    Patience("aces-up", 48),
    Patience("pyramid", 28),
    Patience("accordion", 51),
)
