"""The player's games, shared by every tab. docs/storage.md says why tabs cannot hurt each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import GAMES

from .envelope import seal
from .errors import SaveError
from .records import BOOKMARK, GAME, LATEST, LEFT, RESULTS, UNDO, latest_record
from .results import NO_RESULTS
from .sitting import LONG_FIELDS

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire import Game
    from clock_solitaire.games import AnyVariant

    from .calendar import Calendar, Day
    from .results import Results
    from .sitting import Sitting
    from .store import Store
    from .tally import Tally

RECENT_KEPT, UNFINISHED_KEPT = 50, 20
MOVES_KEPT = 50_000  # characters, for each of those two kinds, so that a backup stays small


class Saves:
    def __init__(self, store: Store, today: Callable[[], int]) -> None:
        self.store = store
        self._today = today
        self._seen: Sitting | None = None  # the stored copy of this tab's game, as last seen
        # Before any write, so that old records are migrated and newer ones are noticed.
        for name in (RESULTS, LATEST, LEFT):
            store.load(name)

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
        games = reversed(self.games())
        return [each for each in games if each.in_progress or (each.is_begun and each.order)]

    def tally(self, variant: AnyVariant) -> Tally:
        return self.results().tally(variant, self.games())

    def calendars(self) -> list[Calendar]:
        """In the order of `GAMES`."""
        results, games = self.results(), self.games()
        return [results.tally(variant, games).calendar for variant in GAMES]

    def day(self, variant: AnyVariant, date: int) -> Day | None:
        return self.tally(variant).calendar.on(date)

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

    # This tab's game

    def take_up(self, sitting: Sitting, leaving: Sitting | None) -> None:
        """Make a game the latest, and remember the way back to any that it replaces."""
        for other in (self.bookmarked(sitting.variant), leaving and self.find(leaving.id)):
            is_replaced = other and other.variant == sitting.variant and other.id != sitting.id
            if other and is_replaced and other.in_progress:
                self.store.save(LEFT, {"id": other.id})
        if not sitting.is_decided:
            sitting.order = self._next_order()
        self.keep(sitting)
        if leaving:  # A visit starts first, and tidies afterwards.
            self.tidy()

    def keep(self, sitting: Sitting) -> None:
        """Save the game on the table. If it was given up it no longer is, unless that is folded."""
        stored = self.find(sitting.id)
        if sitting.given_up and (sitting.date or not self.results().covers(sitting)):
            sitting.given_up = False
        if stored and stored.placed is None and sitting.placed is not None and not sitting.date:
            self.store.remove(LEFT)
        sitting.day = self._today()
        sitting.revision = max(sitting.revision, stored.revision if stored else 0) + 1
        self._write(sitting, stored, LONG_FIELDS)  # Its moves have been played, so they are plain.
        if self.store.load(LATEST) != sitting.id:
            if (latest := self.latest()) and latest.variant != sitting.variant:
                self.store.save(BOOKMARK + latest.variant.id, {"id": latest.id})
            self.store.save(LATEST, latest_record(sitting))

    def give_up(self, sitting: Sitting) -> None:
        if sitting.moves and not (sitting.is_decided or sitting.date):
            sitting.given_up, sitting.order = True, self._next_order()
            self._write(sitting, self.find(sitting.id))

    def end_the_offer_to_undo(self) -> None:
        """Of a Restore or a Reset, in whichever tab."""
        if self.store.load(UNDO):
            self.store.remove(UNDO)

    def reconcile(self, sitting: Sitting) -> Sitting:
        """Returns the later of this tab's copy and the stored one, and makes sure it is stored."""
        stored = self.find(sitting.id)
        if stored and stored is not self._seen:
            self._seen, sitting = stored, stored.merged(sitting)
            if sitting.to_record() != stored.to_record():
                self._write(sitting, stored)
        elif not stored:  # Another tab has tidied it away, or erased it. It must not count twice.
            if sitting.placed is not None:
                sitting.order = 0
            elif sitting.moves and not sitting.date:  # Totals that have passed it may include it.
                sitting.given_up = sitting.order <= self.results().through
            self._write(sitting, None)
        return sitting

    def _write(self, sitting: Sitting, stored: Sitting | None, plain: tuple[str, ...] = ()) -> None:
        if not sitting.is_decided:
            sitting.order = sitting.order or self._next_order()
        elif stored and not sitting.given_up and self._adds_to_results(sitting, stored):
            sitting.order = self._next_order()
        self._seen = sitting.copy()
        self.store.save(GAME + sitting.id, sitting.to_record(), self._seen, plain)

    def _adds_to_results(self, sitting: Sitting, stored: Sitting) -> bool:
        """A first ending does, and so does a day's new mark once its game has been folded."""
        is_uncounted = stored.placed is None or self.results().covers(stored)
        return is_uncounted and sitting.result != stored.result

    def _next_order(self) -> int:
        return max([self.results().through] + [each.order for each in self.games()]) + 1

    # The other games

    def tidy(self) -> None:
        """Fold the oldest results into the totals, and forget the games that are too old.

        A game is removed only once the stored totals cover it. So if another tab's totals overwrite
        ours, it is still there to be folded again.
        """
        results, games = self.results(), self.games()
        decided = [each for each in games if each.is_decided]
        unfinished = sorted(filter(_may_go_on, games), key=lambda each: (each.day, each.order))
        recent = _newest(decided, RECENT_KEPT)
        kept = recent | _newest(unfinished, UNFINISHED_KEPT) | set(self.bookmarks().values())
        for each in games:
            if each.id not in kept and (results.covers(each) or not each.is_decided):
                self.store.remove(GAME + each.id)
        through = max([0] + [each.order for each in decided if each.id not in recent])
        if through > results.through:
            try:
                self.store.replace({RESULTS: seal(results.folded(games, through).to_record())})
            except SaveError:
                pass  # They stay as they are, and still count.


def _may_go_on(sitting: Sitting) -> bool:
    """A daily deal keeps its hint and its score to beat, even with no move made."""
    is_noted = sitting.date and not sitting.is_begun and (sitting.helps or sitting.beat is not None)
    return bool(is_noted) or (sitting.in_progress and not sitting.given_up)


def _newest(games: list[Sitting], most: int) -> set[str]:
    """The ids of the last few, which have no more moves between them than are kept."""
    ids, room = set(), MOVES_KEPT
    for each in reversed(games[-most:]):
        room -= len(each.moves)
        if room >= 0:
            ids.add(each.id)
    return ids
