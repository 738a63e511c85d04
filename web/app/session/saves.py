"""The player's games, shared by every tab. docs/storage.md says why tabs cannot hurt each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.errors import SaveError
from clock_solitaire.records.results import NO_RESULTS
from clock_solitaire.records.sitting import DAILY, LATE
from clock_solitaire.records.tally import day_number

from .record_kinds import GAME, LATEST, LEFT, OPEN, PLACE, RESULTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire import Game
    from clock_solitaire.games import AnyVariant
    from clock_solitaire.records.results import Results
    from clock_solitaire.records.sitting import Sitting
    from clock_solitaire.records.tally import Tally

    from .store import Store

RECENT_KEPT = 50
MOVES_KEPT = 50_000  # in characters, so that long games cannot outgrow a backup


class Saves:
    def __init__(self, store: Store, today: Callable[[], int]) -> None:
        self.store = store
        self._today = today
        self._seen: Sitting | None = None  # the stored copy of this tab's game, when last in step
        # Before any write, so that old records are migrated and newer ones are noticed.
        for name in (RESULTS, LATEST, LEFT):
            store.load(name)
        # Remove old `open:` marks, which killed tabs leave. A live tab writes its mark again.
        for name in store.names(OPEN):
            if (store.load(name) or 0) < day_number(today()) - 1:
                store.remove(name)

    # Reading

    def find(self, sitting_id: str | None) -> Sitting | None:
        return self.store.load(GAME + sitting_id) if sitting_id else None

    def latest(self) -> Sitting | None:
        return self.find(self.store.load(LATEST))

    def places(self) -> dict[str, str]:
        """By variant, the id of the game that choosing it goes back to."""
        names = self.store.names(PLACE)
        places = {name[len(PLACE) :]: self.store.load(name) for name in names}
        if latest := self.latest():
            places[latest.variant.id] = latest.id
        return places

    def place(self, variant: AnyVariant) -> Sitting | None:
        return self.find(self.places().get(variant.id))

    def left_last(self) -> Sitting | None:
        """The game just walked away from, unless another has ended since."""
        sitting = self.find(self.store.load(LEFT))
        return sitting if sitting and sitting.in_progress else None

    def results(self) -> Results:
        return self.store.load(RESULTS) or NO_RESULTS

    def games(self) -> list[Sitting]:
        """Every stored game, oldest first."""
        found = [self.store.load(name) for name in self.store.names(GAME)]
        return sorted([each for each in found if each], key=lambda each: (each.order, each.id))

    def recent(self) -> list[Sitting]:
        """The games worth listing, latest first."""
        results = self.results()
        return [
            each
            for each in reversed(self.games())
            if each.is_begun
            and (not results.has_counted(each.id) or (each.in_progress and each.placed is not None))
        ]

    def open_ids(self) -> set[str]:
        return {name[len(OPEN) :] for name in self.store.names(OPEN) if self.store.load(name)}

    def in_play(self) -> set[str]:
        """The ids of the games that are open in a tab, or that a visit or a switch would resume."""
        return self.open_ids() | set(self.places().values())

    def tally(self, variant: AnyVariant) -> Tally:
        return self.results().tally(variant, settled(self.games(), self.in_play()))

    def has_others(self) -> bool:
        return len(self.store.names(GAME)) > 1

    def is_new_to(self, variant: AnyVariant) -> bool:
        games = [each for each in self.games() if each.variant == variant]
        return not self.results().tally(variant).played and not any(g.is_begun for g in games)

    def replay(self, sitting: Sitting) -> Game | None:
        """None if its moves turn out to be damaged."""
        try:
            return sitting.replay()
        except SaveError as error:
            self.store.set_aside(GAME + sitting.id, error)
            return None

    # This tab's game

    def take_up(self, sitting: Sitting, leaving: Sitting | None) -> None:
        """Put a game on this tab's table, and make it the latest."""
        if leaving and leaving.id != sitting.id:
            self.put_down(leaving)
        for other in (leaving and self.find(leaving.id), self.place(sitting.variant)):
            is_replaced = other and other.variant == sitting.variant and other.id != sitting.id
            if other and is_replaced and other.in_progress:
                self.store.save(LEFT, {"id": other.id})
                break
        stored = self.find(sitting.id)
        if stored and stored.placed is not None:
            sitting.placed, sitting.order = stored.placed, stored.order
        else:
            sitting.order = self._next_order()
        self.hold(sitting)
        self.keep(sitting)
        self._tidy()

    def hold(self, sitting: Sitting) -> None:
        """Mark the game as open in a tab."""
        today = day_number(self._today())
        if (self.store.load(OPEN + sitting.id) or 0) < today:
            self.store.save(OPEN + sitting.id, {"day": today})

    def put_down(self, sitting: Sitting) -> None:
        """Remove its `open:` mark. Any other tab that has it open will write the mark again."""
        self.store.remove(OPEN + sitting.id)

    def keep(self, sitting: Sitting) -> None:
        stored, today = self.find(sitting.id), self._today()
        if sitting.placed is not None and not (stored and stored.placed is not None):
            sitting.order = self._next_order()
            self.store.remove(LEFT)
            # A day's grace, for a game played across midnight.
            if sitting.source == DAILY and day_number(today) > day_number(int(sitting.deal)) + 1:
                sitting.source = LATE
        sitting.day = today
        sitting.revision = max(sitting.revision, stored.revision if stored else 0) + 1
        self._write(sitting)
        if self.store.load(LATEST) != sitting.id:
            if (latest := self.latest()) and latest.variant != sitting.variant:
                self.store.save(PLACE + latest.variant.id, {"id": latest.id})
            self.store.save(LATEST, latest_record(sitting))

    def reconcile(self, sitting: Sitting) -> Sitting:
        """Returns the later of this tab's copy and the stored one, and makes sure it is stored."""
        stored = self.find(sitting.id)
        if stored and stored is self._seen:
            return sitting
        self._seen = stored
        merged = stored.merged(sitting) if stored else sitting
        if not stored or merged.to_record() != stored.to_record():
            self._write(merged)
        return merged

    def _write(self, sitting: Sitting) -> None:
        self._seen = sitting.copy()
        self.store.save(GAME + sitting.id, sitting.to_record(), self._seen)

    def _next_order(self) -> int:
        return max([0] + [each.order for each in self.games()]) + 1

    def _tidy(self) -> None:
        """Fold the oldest games into the totals.

        A folded game is removed only at the next tidying. So if another tab's totals overwrite
        ours, it is still there to be folded again.
        """
        results, games = self.results(), self.games()
        spared = self.in_play() | {self.store.load(LEFT)}
        spared |= {each.id for each in games if each.is_dated and each.deal == self._today()}
        listed = []
        for each in games:
            if each.is_begun and not results.has_counted(each.id):
                listed.append(each)
            elif each.id not in spared:
                self.store.remove(GAME + each.id)
        old: list[Sitting] = []
        room = MOVES_KEPT
        for age, each in enumerate(reversed(listed)):
            room -= len(each.moves)
            if (age >= RECENT_KEPT or room < 0) and each.id not in spared:
                old.insert(0, each)
        if old:
            try:
                self.store.replace({RESULTS: results.with_folded(settled(old, set())).to_record()})
            except SaveError:
                pass  # They stay as they are, and still count.


def settled(games: list[Sitting], in_play: set[str]) -> list[Sitting]:
    """The games that have ended or been given up."""
    return [g for g in games if g.placed is not None or (g.moves and g.id not in in_play)]


def latest_record(sitting: Sitting) -> dict[str, str]:
    # The variant is for the loader's first paint.
    return {"id": sitting.id, "variant": sitting.variant.id}
