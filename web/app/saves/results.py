"""The totals that older games are folded into, so that a player's saves stay small."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games import GAMES

from .fields import field, number
from .tally import Tally

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from clock_solitaire.games import AnyVariant

    from .calendar import Calendar
    from .sitting import Sitting


class Results:
    """Never changes: folding gives a new one.

    Games are numbered as they end, and the totals stand for every one up to `through`. So one
    comparison says whether a game still adds to the figures, however long ago it was played.
    """

    def __init__(self, totals: dict[str, Any], through: int) -> None:
        self.totals = totals  # records by variant, a later release's games among them
        self.through = through
        self._tallies: dict[str, Tally] = {}  # those that have been read

    def covers(self, sitting: Sitting) -> bool:
        """Whether it adds nothing more to the totals. Order 0 is for a game that never should."""
        return sitting.is_decided and sitting.order <= self.through

    def tally(self, variant: AnyVariant, sittings: Iterable[Sitting] = ()) -> Tally:
        """The totals with these games added, which must be oldest first."""
        if variant.id not in self._tallies:
            is_new = variant.id not in self.totals
            read = Tally(variant) if is_new else Tally.from_record(self.totals[variant.id], variant)
            self._tallies[variant.id] = read
        tally = self._tallies[variant.id].copy()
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

    def with_days_of(self, calendars: list[Calendar]) -> Results:
        """Joined to these calendars, which are in the order of `GAMES` and whose results stand."""
        totals = dict(self.totals)
        for variant, calendar in zip(GAMES, calendars):
            if calendar.months:
                tally = self.tally(variant)
                calendar.join(tally.calendar)
                tally.calendar = calendar
                totals[variant.id] = tally.to_record()
        return Results(totals, self.through)

    def to_record(self) -> dict[str, Any]:
        return {"totals": self.totals, "through": self.through}

    @staticmethod
    def from_record(record: Any) -> Results:
        results = Results(field(record, "totals", dict), number(record, "through"))
        for variant in GAMES:
            results.tally(variant)  # which checks it
        return results


NO_RESULTS = Results({}, 0)
