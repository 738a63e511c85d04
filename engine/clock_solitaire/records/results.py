"""The totals that older games are folded into, so that a player's saves stay small."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..games import GAMES
from .fields import expect, field, game_id
from .sitting import DAILY
from .tally import Tally

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ..games import AnyVariant
    from .sitting import Sitting

IDS_KEPT = 500


class Results:
    """Never changes: folding gives a new one."""

    def __init__(self, totals: dict[str, Any], folded_ids: list[str]) -> None:
        self._totals = totals  # records by variant, a later release's games among them
        self._folded_ids = folded_ids[-IDS_KEPT:]
        self._folded = set(self._folded_ids)

    def has_counted(self, sitting_id: str) -> bool:
        return sitting_id in self._folded

    def has_day(self, variant: AnyVariant, date: int) -> bool:
        return variant.id in self._totals and str(date) in self._totals[variant.id]["days"]

    def tally(self, variant: AnyVariant, sittings: Iterable[Sitting] = ()) -> Tally:
        """The totals with these games added, oldest first. One with no ending was given up."""
        record = self._totals.get(variant.id)
        tally = Tally(variant) if record is None else Tally.from_record(record, variant)
        for each in sittings:
            if each.variant.id != variant.id or not each.is_luck or self.has_counted(each.id):
                continue
            if each.is_dated and tally.has_day(int(each.deal)):
                continue
            tally.add(each.placed)
            if each.is_dated and each.placed is not None:
                tally.add_daily(int(each.deal), each.placed, each.source == DAILY)
        return tally

    def with_folded(self, sittings: list[Sitting]) -> Results:
        totals = dict(self._totals)
        for variant in {sitting.variant for sitting in sittings}:
            totals[variant.id] = self.tally(variant, sittings).to_record()
        return Results(totals, self.without(sittings)._folded_ids)

    def without(self, sittings: Iterable[Sitting]) -> Results:
        """These games will never count."""
        ids = [sitting.id for sitting in sittings if not self.has_counted(sitting.id)]
        return Results(self._totals, self._folded_ids + ids)

    def emptied(self, kept: list[Tally]) -> Results:
        """Forget every figure but these. Days can then be played again, and other games cannot."""
        totals = {tally.variant.id: tally.to_record() for tally in kept}
        days = tuple([variant.id + "-" for variant in GAMES])
        return Results(totals, [each for each in self._folded_ids if not each.startswith(days)])

    def to_record(self) -> dict[str, Any]:
        return {"totals": self._totals, "folded_ids": self._folded_ids}

    @staticmethod
    def from_record(record: Any) -> Results:
        totals, ids = field(record, "totals", dict), field(record, "folded_ids", list)
        expect(len(ids) <= IDS_KEPT, "folded_ids")
        for variant in GAMES:
            if variant.id in totals:
                Tally.from_record(totals[variant.id], variant)
        return Results(totals, [game_id(each) for each in ids])


NO_RESULTS = Results({}, [])
