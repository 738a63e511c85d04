"""The loop that every game's search shares."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable, Iterator
    from typing import Any

    # Its level, its cost, the position, and the step that led to it.
    Child = tuple[int, int, Any, Any]
    # It pauses after each position, and ends with the steps to a win, or None.
    Searching = Generator[None, None, list[Any] | None]
    Table = list[dict[object, int] | None]  # of positions, each with a time

WIN = -1  # the level of a won position
BETWEEN = b"\xff"  # the piles of a position
DICTS = 16381  # MicroPython crawls on a dict of even a few hundred keys, so they are shared out.


def new_table() -> Table:
    return [None] * DICTS


class Search:
    """One game from one state. Its positions are small values, since a `Position` is too slow.

    A game may leave out a step only if that can never lose a win, or `unwinnable` would be false.
    """

    def __init__(self, state: Any, limit: int) -> None:
        self.state = state
        self.limit = limit
        self.searched = 0
        self.is_exhausted = False  # The last `explore` ran out of positions, with no win.
        self._met: list[object] | None = None  # by the `exhaust` that is under way
        self.forget()

    # For each game to supply

    def run(self) -> Searching:
        """Call `explore`, once or more. If it finds no win, `is_exhausted` is taken as proof."""
        raise NotImplementedError

    def prove(self, lost: Table) -> Searching:
        """As `run`, for a state that is likely to be lost. It may call `exhaust` with `lost`."""
        return self.run()

    def children(self, position: Any) -> Iterable[Child]:
        """Those not met before. Levels count progress, and in a level the least cost goes first."""
        raise NotImplementedError

    def line(self, steps: list[Any]) -> Iterator[Any]:
        """The game's own moves for these steps. Each is played on `state` as it is given."""
        return iter(steps)

    @staticmethod
    def needs_foresight(state: Any, moves: Iterable[Any]) -> bool:
        """Whether only someone who knew the cards to come would play these moves."""
        return False

    # For each game to use

    def explore(self, found: Iterable[Child], most: int = 0) -> Searching:
        """Search on from these positions, through `most` at most, or else to the limit.

        It takes the best position of each level in turn. Always to take the best of all would
        get lost in one dead end.
        """
        stop = min(self.limit, self.searched + (most or self.limit))
        heaps: list[list[Any]] = []
        parent, order, turn = None, 0, -1
        self.is_exhausted = False
        while True:
            for level, cost, position, step in found:
                order -= 1  # Of equal costs, the newest goes first.
                entry = (cost, order, position, step, parent)
                if level == WIN:
                    return _steps_to(entry)
                while level >= len(heaps):
                    heaps.append([])
                heappush(heaps[level], entry)
            for _level in heaps:
                turn = (turn + 1) % len(heaps)
                if heaps[turn]:
                    break
            else:
                self.is_exhausted = True
                return None
            if self.searched == stop:
                return None
            self.searched += 1
            yield
            parent = heappop(heaps[turn])
            found = self.children(parent[2])

    def exhaust(self, lost: Table, start: Callable[[], list[Child]]) -> Searching:
        """`explore`, but past the positions that are known to be lost. A proof adds its own.

        One move earlier in a game, the search meets most of the same positions again.
        """
        met: list[object] = []
        self._seen, self._met = lost, met
        steps = yield from self.explore(start())
        for position in () if self.is_exhausted else met:
            (lost[hash(position) % DICTS] or {}).pop(position)
            yield
        return steps

    @property
    def is_proving(self) -> bool:
        """It expects to take every position that it meets, so slow tests of each one pay."""
        return self._met is not None

    def forget(self) -> None:
        """Every position is new again, for another `explore`."""
        self._seen, self._met = new_table(), None

    def is_new(self, position: object, time: int = 0) -> bool:
        """Whether it has not been met, or only at a later time. From now on, it has been."""
        index = hash(position) % DICTS
        times = self._seen[index]
        if times is None:
            times = self._seen[index] = {}
        elif position in times and times[position] <= time:
            return False
        times[position] = time
        if self._met is not None:
            self._met.append(position)
        return True


def _steps_to(entry: Any) -> list[Any]:
    """The first positions had no step to them, unless a game gave one."""
    steps = []
    while entry:
        if entry[3] is not None:
            steps.append(entry[3])
        entry = entry[4]
    steps.reverse()
    return steps
