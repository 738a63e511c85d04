"""The player's games, shared by every tab. docs/storage.md says why tabs cannot hurt each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import GAMES

from .dates import day_number
from .errors import SaveError
from .records import BOOKMARK, GAME, LATEST, LEFT, OPEN, RESULTS, latest_record
from .results import NO_RESULTS
from .sitting import DAILY, LATE, LONG_FIELDS

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire import Game
    from clock_solitaire.games import AnyVariant

    from .calendar import Calendar
    from .results import Results
    from .sitting import Sitting
    from .store import Store
    from .tally import Tally

RECENT_KEPT = 50
MOVES_KEPT = 50_000  # in characters, so that long games cannot outgrow a backup
DAYS_ASLEEP = 14  # A tab that has shown no sign of life for longer is taken to have been killed.


class Saves:
    def __init__(self, store: Store, today: Callable[[], int]) -> None:
        self.store = store
        self._today = today
        self._seen: Sitting | None = None  # the stored copy of this tab's game, when last in step
        # Before any write, so that old records are migrated and newer ones are noticed.
        for name in (RESULTS, LATEST, LEFT):
            store.load(name)
        for name in store.names(OPEN):
            if (store.load(name) or 0) < day_number(today()) - DAYS_ASLEEP:
                self.close(name[len(OPEN) :])

    # Reading

    def find(self, sitting_id: str | None) -> Sitting | None:
        return self.store.load(GAME + sitting_id) if sitting_id else None

    def latest(self) -> Sitting | None:
        return self.find(self.store.load(LATEST))

    def bookmarks(self) -> dict[str, str]:
        """By variant, the id of the game that choosing it goes back to."""
        names = self.store.names(BOOKMARK)
        ids = {name[len(BOOKMARK) :]: self.store.load(name) for name in names}
        if latest := self.latest():
            ids[latest.variant.id] = latest.id
        return ids

    def bookmarked(self, variant: AnyVariant) -> Sitting | None:
        return self.find(self.bookmarks().get(variant.id))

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
            if each.is_begun and (not results.covers(each) or _is_tried_again(each))
        ]

    def open_ids(self) -> set[str]:
        return {name[len(OPEN) :] for name in self.store.names(OPEN) if self.store.load(name)}

    def in_play(self) -> set[str]:
        """The ids of the games that are open in a tab, or that a visit or a switch would resume."""
        return self.open_ids() | set(self.bookmarks().values())

    def tally(self, variant: AnyVariant) -> Tally:
        return self.results().tally(variant, self.games())

    def calendars(self) -> list[Calendar]:
        """In the order of `GAMES`."""
        results, games = self.results(), self.games()
        return [results.tally(variant, games).calendar for variant in GAMES]

    def will_resume(self, sitting: Sitting) -> bool:
        """Whether this is the game played last, and storage has it."""
        return self.store.is_in_step and self.store.load(LATEST) == sitting.id

    def has_others(self) -> bool:
        return len(self.store.names(GAME)) > 1

    def is_new_to(self, variant: AnyVariant) -> bool:
        games = [each for each in self.games() if each.variant == variant]
        return not self.results().tally(variant).played and not any(g.is_begun for g in games)

    def replay(self, sitting: Sitting, game: Game | None = None) -> Game | None:
        """None if its moves turn out to be damaged. It is then set aside."""
        try:
            return sitting.replay(game)
        except SaveError as error:
            self.store.set_aside(GAME + sitting.id, error)
            return None

    def last_order(self) -> int:
        return max([self.results().through] + [each.order for each in self.games()])

    # This tab's game

    def take_up(self, sitting: Sitting, leaving: Sitting | None) -> None:
        """Put a game on this tab's table, and make it the latest.

        It gives up the game that it replaces. A day's deal never does: looking costs nothing.
        """
        if leaving and leaving.id != sitting.id:
            self.put_down(leaving.id)
        for other in (self.bookmarked(sitting.variant), leaving and self.find(leaving.id)):
            is_replaced = other and other.variant == sitting.variant and other.id != sitting.id
            if other and is_replaced and other.in_progress:
                self.store.save(LEFT, {"id": other.id})
                if not sitting.is_daily and other.id not in self.open_ids():
                    self._give_up(other)
        stored = self.find(sitting.id)
        if stored and stored.placed is not None:
            sitting.take_ending(stored)
        elif stored:
            sitting.given_up, sitting.order = stored.given_up, stored.order
        self.hold(sitting)
        if not sitting.is_decided:
            sitting.order = self.last_order() + 1
        self.keep(sitting)
        if leaving:  # A visit starts first, and tidies afterwards.
            self.tidy()

    def hold(self, sitting: Sitting) -> None:
        """Mark the game as open in a tab. If it was given up, undo that, unless it is too late."""
        today = day_number(self._today())
        if (self.store.load(OPEN + sitting.id) or 0) < today:
            self.store.save(OPEN + sitting.id, {"day": today})
        is_given_up = sitting.given_up and sitting.placed is None
        # It is too late once the totals cover it, but a day with no result can always get one.
        if is_given_up and (sitting.is_daily or not self.results().covers(sitting)):
            sitting.given_up = False
            sitting.revision += 1
            self._write(sitting)

    def put_down(self, sitting_id: str) -> None:
        """Remove its `open:` mark. Any other tab that has it open will write the mark again."""
        self.store.remove(OPEN + sitting_id)

    def close(self, sitting_id: str) -> None:
        """Its tab has gone, which gives it up unless a visit or a switch would resume it."""
        self.put_down(sitting_id)
        if (sitting := self.find(sitting_id)) and sitting_id not in self.bookmarks().values():
            self._give_up(sitting)

    def keep(self, sitting: Sitting) -> None:
        """Save the game on the table. Its moves have all been played, so they are plain text."""
        stored, today = self.find(sitting.id), self._today()
        if sitting.placed is not None and stored and not stored.is_decided:
            sitting.order = self.last_order() + 1
            # A day's grace, for a game played across midnight.
            if sitting.source == DAILY and day_number(today) > day_number(int(sitting.deal)) + 1:
                sitting.source = LATE
            if not sitting.is_daily:
                self.store.remove(LEFT)
        sitting.day = today
        sitting.revision = max(sitting.revision, stored.revision if stored else 0) + 1
        self._write(sitting, LONG_FIELDS)
        if self.store.load(LATEST) != sitting.id:
            if (latest := self.latest()) and latest.variant != sitting.variant:
                self.store.save(BOOKMARK + latest.variant.id, {"id": latest.id})
            self.store.save(LATEST, latest_record(sitting))

    def reconcile(self, sitting: Sitting) -> Sitting:
        """Returns the later of this tab's copy and the stored one, and makes sure it is stored."""
        stored = self.find(sitting.id)
        if stored and stored is self._seen:
            return sitting
        self._seen = stored
        merged = stored.merged(sitting) if stored else sitting
        if not stored and merged.moves and merged.order <= self.results().through:
            merged.given_up = merged.placed is None  # Folded or reset while this tab slept.
        if not stored or merged.to_record() != stored.to_record():
            self._write(merged)
        self.hold(merged)
        return merged

    def _write(self, sitting: Sitting, plain: tuple[str, ...] = ()) -> None:
        self._seen = sitting.copy()
        self.store.save(GAME + sitting.id, sitting.to_record(), self._seen, plain)

    # The other games

    def _give_up(self, stored: Sitting) -> None:
        if stored.moves and not stored.is_decided:
            sitting = stored.copy()
            sitting.given_up, sitting.order = True, self.last_order() + 1
            self.store.save(GAME + sitting.id, sitting.to_record(), sitting)

    def tidy(self) -> None:
        """Fold the oldest games into the totals, in the order in which they ended.

        A folded game is removed only at the next tidying. So if another tab's totals overwrite
        ours, it is still there to be folded again.
        """
        results, games, today = self.results(), self.games(), self._today()
        spared = self.in_play() | {self.store.load(LEFT)}
        through, listed, room = results.through, 0, MOVES_KEPT
        for each in reversed(games):
            if not each.is_begun or results.covers(each):
                # Today's deal keeps its hint and its score to beat, even with no move made.
                is_noted = each.deal == today and (each.helps or each.beat is not None)
                if each.id not in spared and (each.is_begun or not is_noted):
                    self.store.remove(GAME + each.id)
                continue
            listed, room = listed + 1, room - len(each.moves)
            if listed <= RECENT_KEPT and room >= 0:
                continue
            if each.is_decided:
                through = max(through, each.order)
            elif each.id not in spared:
                self._give_up(each)  # It was set aside, and the player has not come back to it.
        if through > results.through:
            results = results.folded(games, through)
            try:
                self.store.replace({RESULTS: results.to_record()}, {RESULTS: results})
            except SaveError:
                pass  # They stay as they are, and still count.


def _is_tried_again(sitting: Sitting) -> bool:
    return sitting.in_progress and sitting.placed is not None
