"""Finds the last moment of a game at which it could still be won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import ClockError, wrong_type
from ..game import Game
from ..status import WON
from ..verdicts import UNKNOWN, UNWINNABLE, WINNABLE, Review
from . import SURE_LIMIT, checked_limit, needs_foresight, solving
from .search import new_table

if TYPE_CHECKING:
    from collections.abc import Generator

    from ..verdicts import Solution

    Steps = Generator[None, None, None]

SHORTEST_LOOK = 150  # positions. Each round's looks are four times as long, up to the limit.
MOST_KEPT = 4  # times the limit: the positions proved lost, which are kept in memory


class Reviewer:
    """What it has found is true whenever `run` pauses, so a reader need not wait for the end."""

    def __init__(self, game: Game, limit: int) -> None:
        if not isinstance(game, Game):
            raise wrong_type(ClockError, 'a Game, such as Game(617, "pyramid")', game)
        self._game, self._limit = game, checked_limit(limit)
        self._made = game.moves[: game.cursor]
        # `line` wins after `won` of the moves made, and nothing wins after `lost` of them.
        self.line: tuple[int | str, ...] = ()
        self.won = game.cursor if game.state.status == WON else -1
        self.lost = game.cursor + 1
        self._proved_lost, self._kept = new_table(), 0

    @property
    def known(self) -> Review:
        if self.won < 0:
            return Review(UNKNOWN if self.lost else UNWINNABLE, None, (), False)
        won, made = self.won, self._made
        review = Review(WINNABLE, won, self.line, won + 1 == self.lost <= len(made))
        if won < len(made):
            review._turning_point = self._game.state_after(won), made[won]
        return review

    def run(self) -> Generator[None, None, Review]:
        """Short looks come before long ones, and each round narrows the gap from both ends."""
        looks = [self._limit]
        while looks[0] > 4 * SHORTEST_LOOK:
            looks.insert(0, looks[0] // 4)
        for most in looks:
            if self.won < 0 < self.lost:
                self._note(0, (yield from solving(self._game.state_after(0), most)))
            # Halving takes several looks, and most of those that come this far find nothing.
            if most < self._limit or len(looks) == 1:
                yield from self._halve(most)
            yield from self._step_back(most)
        self._proved_lost = []
        state = self._game.state_after(max(self.won, 0))
        if needs_foresight(state, self.line):  # A look takes any win, but `solving` prefers others.
            self._note(self.won, (yield from solving(state, min(self._limit, 2 * SURE_LIMIT))))
        return self.known

    def note_win(self, count: int, line: tuple[int | str, ...]) -> None:
        """These moves win after that many of the moves made."""
        while line and line[:1] == self._made[count : count + 1]:  # The player did the same.
            count, line = count + 1, line[1:]
        self.won, self.line = count, line

    def _halve(self, most: int) -> Steps:
        doubtful = self.lost
        while max(self.won, 0) + 1 < doubtful:
            count = (max(self.won, 0) + doubtful) // 2
            yield from self._look(count, most)
            if self.won < count:
                doubtful = count

    def _step_back(self, most: int) -> Steps:
        """A move at a time, since each proof is most of the next."""
        count = self.lost
        while self.won + 1 < self.lost == count:
            count -= 1
            yield from self._look(count, most)

    def _look(self, count: int, most: int) -> Steps:
        if self._kept > MOST_KEPT * self._limit:
            self._proved_lost, self._kept = new_table(), 0
        found = yield from solving(self._game.state_after(count), most, self._proved_lost)
        self._note(count, found)
        yield

    def _note(self, count: int, found: Solution) -> None:
        if found.verdict == UNWINNABLE:
            self.lost = count
            self._kept += found.searched
        elif found.verdict == WINNABLE:
            self.note_win(count, found.moves)
