"""One sitting at one deal: the game, and what is needed to save it and to count it once."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from .deals import MAX_DEAL, Deal
from .errors import ClockError, SaveError
from .game import Game
from .reader import read_deck
from .saves import expect, one_of, whole_number, whole_numbers
from .variants import VARIANTS

if TYPE_CHECKING:
    from typing import Any

    from .variants import Variant

RANDOM, DAILY, CHOSEN, LINKED, TYPED, SURE_WIN = SOURCES = (
    "random",
    "daily",
    "chosen",
    "linked",
    "typed",
    "sure-win",
)
_VARIANT_IDS = [variant.id for variant in VARIANTS]


class Ticket(namedtuple("Ticket", ("id", "source", "variant", "deal"))):
    """What tells one sitting from another, cheap to keep: no cards are dealt for it."""

    __slots__ = ()
    id: str
    source: str
    variant: Variant
    deal: int | str  # a number, or the 52 cards

    @staticmethod
    def issue(unique: str, source: str, variant: Variant, deal: Deal) -> Ticket:
        # Every sitting at one day's deal shares an id, so the day counts once.
        name = f"{variant.id}-{deal.number}" if source == DAILY else unique
        return Ticket(name, source, variant, deal.number or str(deal))

    def dealt(self) -> Deal:
        return Deal.numbered(self.deal) if isinstance(self.deal, int) else read_deck(self.deal)

    def to_record(self) -> dict[str, Any]:
        return {"id": self.id, "source": self.source, "variant": self.variant.id, "deal": self.deal}

    @staticmethod
    def from_record(record: Any) -> Ticket:
        expect(type(record) is dict, "a game")
        source = one_of(record.get("source"), SOURCES, "a game's source")
        variant_id = one_of(record.get("variant"), _VARIANT_IDS, "a game's variant")
        deal = record.get("deal")
        if type(deal) is str and source != DAILY:
            try:
                deal = str(read_deck(deal))
            except ClockError:
                deal = None
            expect(deal is not None, "a game's cards")
        else:
            whole_number(deal, 1, MAX_DEAL, "a game's deal number")
        variant = VARIANTS[_VARIANT_IDS.index(variant_id)]
        return Ticket(check_id(record.get("id")), source, variant, deal)


class Sitting:
    def __init__(self, ticket: Ticket, deal: Deal) -> None:
        self.ticket = ticket
        self.game = Game(deal, ticket.variant)
        self.unaided: list[int] = []  # indexes of the moves that a learner made without a hint

    @property
    def in_progress(self) -> bool:
        return bool(self.game.moves) and not self.game.state.is_over

    def play(self, pile: int | None, unaided: bool) -> None:
        move = self.game.cursor
        unaided = unaided and (
            move in self.unaided or not self.game.can_redo
        )  # Undo hides no hint.
        self.game.play(pile)
        self.unaided = [index for index in self.unaided if index < move] + [move] * unaided

    def to_record(self) -> dict[str, Any]:
        record = self.ticket.to_record()
        record["moves"] = list(self.game.moves)
        record["cursor"] = self.game.cursor
        record["unaided"] = list(self.unaided)
        return record

    @staticmethod
    def from_record(record: Any) -> Sitting:
        """Replay a saved game, which checks every move."""
        ticket = Ticket.from_record(record)
        sitting = Sitting(ticket, ticket.dealt())
        game = sitting.game
        for pile in whole_numbers(record.get("moves"), 13, "a game's moves"):
            if pile not in game.state.playable:
                raise SaveError("a game's moves do not fit its deal")
            game.play(pile)
        count = game.cursor
        for _ in range(count - whole_number(record.get("cursor"), 0, count, "a game's position")):
            game.undo()
        unaided = whole_numbers(record.get("unaided"), count - 1, "a game's unaided moves")
        sitting.unaided = sorted(set(unaided))
        return sitting


def check_id(value: Any) -> str:
    expect(type(value) is str and 0 < len(value) <= 32, "a game's id")
    return str(value)
