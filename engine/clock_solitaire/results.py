"""A player's results: each game counts once, and the whole stays small."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from .saves import expect, whole_number
from .sitting import DAILY, RANDOM, Sitting, Ticket, check_id
from .tally import Tally
from .variants import VARIANTS

if TYPE_CHECKING:
    from typing import Any

    from .variants import Variant

RECENT_KEPT = 50
IDS_KEPT = 500


class Result(namedtuple("Result", ("ticket", "placed", "left_at"))):
    __slots__ = ()
    ticket: Ticket
    placed: int | None  # at the first ending; None if given up before one
    left_at: dict[str, Any] | None  # a saved sitting to go back to


class Results:
    """Recent games stay open to change. Older ones are folded into totals."""

    def __init__(self) -> None:
        self.recent: list[Result] = []  # oldest first
        self._totals = {variant.id: Tally(variant) for variant in VARIANTS}
        self._folded_ids: list[str] = []
        self._left_last: str | None = None

    def tally(self, variant: Variant) -> Tally:
        """The luck figures, from random and daily deals only."""
        tally = Tally.from_record(self._totals[variant.id].to_record(), variant)
        for result in self.recent:
            if result.ticket.variant.id == variant.id:
                self._count(result, tally)
        return tally

    def find(self, ticket_id: str) -> Result | None:
        for result in self.recent:
            if result.ticket.id == ticket_id:
                return result
        return None

    def unfinished(self) -> list[Result]:
        """The games that the player can go back to, latest first."""
        return [result for result in reversed(self.recent) if result.left_at]

    def left_last(self) -> Result | None:
        """The game just walked away from, unless another has ended since."""
        result = self.find(self._left_last or "")
        return result if result and result.left_at else None

    def end(self, ticket: Ticket, placed: int) -> bool:
        """Count an ending, unless the game has had one. Says whether anything changed."""
        known = self.find(ticket.id)
        if ticket.id in self._folded_ids or (known and known.placed is not None):
            return False
        self._put_last(Result(ticket, placed, None))
        self._left_last = None
        return True

    def leave(self, sitting: Sitting) -> bool:
        """Keep a game in progress. It counts as given up until it is taken up again."""
        if not sitting.in_progress:
            return False
        self._left_last = sitting.ticket.id
        known = self.find(sitting.ticket.id)
        if known and known.placed is not None:
            self._replace(Result(known.ticket, known.placed, sitting.to_record()))
        else:
            self._put_last(Result(sitting.ticket, None, sitting.to_record()))
        return True

    def take_up(self, ticket_id: str) -> bool:
        """Undo `leave`."""
        known = self.find(ticket_id)
        if not known or not known.left_at:
            return False
        if known.placed is None:
            self._drop(ticket_id)
        else:
            self._replace(Result(known.ticket, known.placed, None))
        return True

    def reset(self) -> None:
        """Forget every figure, but not which games have been counted."""
        ended = [result.ticket.id for result in self.recent if result.placed is not None]
        self._folded_ids = (self._folded_ids + ended)[-IDS_KEPT:]
        self._totals = {variant.id: Tally(variant) for variant in VARIANTS}
        self.recent = []

    def _drop(self, ticket_id: str) -> None:
        self.recent = [result for result in self.recent if result.ticket.id != ticket_id]

    def _replace(self, new: Result) -> None:
        self.recent = [new if old.ticket.id == new.ticket.id else old for old in self.recent]

    def _put_last(self, result: Result) -> None:
        self._drop(result.ticket.id)
        self.recent.append(result)
        if len(self.recent) > RECENT_KEPT:
            oldest = self.recent.pop(0)
            self._count(oldest, self._totals[oldest.ticket.variant.id])
            self._folded_ids = (self._folded_ids + [oldest.ticket.id])[-IDS_KEPT:]

    def _count(self, result: Result, tally: Tally) -> None:
        ticket = result.ticket
        if ticket.source not in (RANDOM, DAILY) or ticket.id in self._folded_ids:
            return
        tally.add(result.placed)
        if ticket.source == DAILY and result.placed is not None:
            tally.add_daily(int(ticket.deal))

    def to_record(self) -> dict[str, Any]:
        return {
            "totals": {name: tally.to_record() for name, tally in self._totals.items()},
            "recent": [
                {"game": result.left_at or result.ticket.to_record(), "placed": result.placed}
                for result in self.recent
            ],
            "folded_ids": self._folded_ids,
            "left_last": self._left_last,
        }

    @staticmethod
    def from_record(record: Any) -> Results:
        """Check all but the moves of unfinished games, which `Sitting.from_record` replays."""
        expect(type(record) is dict, "the results")
        totals, recent, ids = record.get("totals"), record.get("recent"), record.get("folded_ids")
        expect(type(totals) is dict, "the totals")
        expect(type(recent) is list and len(recent) <= RECENT_KEPT, "the recent games")
        expect(type(ids) is list and len(ids) <= IDS_KEPT, "the counted games")
        results = Results()
        for variant in VARIANTS:
            if variant.id in totals:
                results._totals[variant.id] = Tally.from_record(totals[variant.id], variant)
        results.recent = [_read_result(entry) for entry in recent]
        results._folded_ids = [check_id(ticket_id) for ticket_id in ids]
        if record.get("left_last") is not None:
            results._left_last = check_id(record["left_last"])
        return results


def _read_result(entry: Any) -> Result:
    expect(type(entry) is dict, "a recent game")
    game, placed = entry.get("game"), entry.get("placed")
    ticket = Ticket.from_record(game)
    if placed is not None:
        whole_number(placed, 4, ticket.variant.cards, "a recent game's result")
    return Result(ticket, placed, game if "moves" in game else None)
