"""The totals that older games are folded into, so that a player's saves stay small."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..games import GAMES
from .fields import field, number
from .tally import Tally

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ..games import AnyVariant
    from .sitting import Sitting


class Results:
    """Never changes: folding gives a new one.

    Games are numbered as they end, and the totals stand for every one up to `through`. So one
    comparison says whether a game still adds to the figures, however long ago it was played.
    """

    def __init__(self, totals: dict[str, Any], through: int) -> None:
        self.totals = totals  # records by variant, a later release's games among them
        self.through = through

    def covers(self, sitting: Sitting) -> bool:
        """Whether it has been folded into the totals, or cleared by a reset or a restore."""
        return sitting.is_decided and sitting.order <= self.through

    def tally(self, variant: AnyVariant, sittings: Iterable[Sitting] = ()) -> Tally:
        """The totals with these games added, which must be oldest first."""
        record = self.totals.get(variant.id)
        tally = Tally(variant) if record is None else Tally.from_record(record, variant)
        for each in sittings:
            if each.variant.id == variant.id and each.is_decided and not self.covers(each):
                tally.count(each)
        return tally

    def folded(self, sittings: list[Sitting], through: int) -> Results:
        """With every game up to that order in the totals."""
        totals, old = dict(self.totals), [each for each in sittings if each.order <= through]
        for variant in {each.variant for each in old if not self.covers(each)}:
            totals[variant.id] = self.tally(variant, old).to_record()
        return Results(totals, through)

    def to_record(self) -> dict[str, Any]:
        return {"totals": self.totals, "through": self.through}

    @staticmethod
    def from_record(record: Any) -> Results:
        totals = field(record, "totals", dict)
        for variant in GAMES:
            if variant.id in totals:
                Tally.from_record(totals[variant.id], variant)
        return Results(totals, number(record, "through"))


NO_RESULTS = Results({}, 0)
