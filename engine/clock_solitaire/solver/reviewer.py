"""Finds the last moment of a game at which it could still be won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import ClockError, wrong_type
from ..game import Game
from ..status import UNKNOWN, UNWINNABLE, WINNABLE, WON, Review
from . import checked_limit, solving

if TYPE_CHECKING:
    from collections.abc import Generator

FIRST_LOOK = 250  # positions. Each later look has four times as many, up to the limit.


class Reviewer:
    """`known` is true whenever `run` pauses, so a reader who cannot wait may stop there."""

    def __init__(self, game: Game, limit: int) -> None:
        if not isinstance(game, Game):
            raise wrong_type(ClockError, 'a Game, such as Game(617, "pyramid")', game)
        self._game, self._limit = game, checked_limit(limit)
        self._made = game.moves[: game.cursor]
        # `_line` wins after `_won` of the moves made, and nothing wins after `_lost` of them.
        self._line: tuple[int | str, ...] = ()
        self._won = game.cursor if game.state.status == WON else -1
        self._lost = game.cursor + 1

    @property
    def known(self) -> Review:
        if self._won < 0:
            return Review(UNKNOWN if self._lost else UNWINNABLE, None, (), False)
        return Review(
            WINNABLE, self._won, self._line, self._won + 1 == self._lost <= len(self._made)
        )

    def run(self) -> Generator[None, None, Review]:
        """The deal comes first. Then the gap is halved, by short looks before long ones."""
        if self._won < 0:
            yield from self._look(0, self._limit)
        most = FIRST_LOOK
        while most < 4 * self._limit or most == FIRST_LOOK:
            doubtful = self._lost
            while max(self._won, 0) + 1 < doubtful:
                count = (max(self._won, 0) + doubtful) // 2
                yield from self._look(count, min(most, self._limit))
                if self._won < count:
                    doubtful = count
            most *= 4
        return self.known

    def _look(self, count: int, limit: int) -> Generator[None, None, None]:
        verdict, line, _searched = yield from solving(self._game.state_after(count), limit)
        if verdict == UNWINNABLE:
            self._lost = count
        elif verdict == WINNABLE:
            while line and line[:1] == self._made[count : count + 1]:  # The player did the same.
                count, line = count + 1, line[1:]
            self._won, self._line = count, line
        yield
