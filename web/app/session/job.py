"""A search that runs a slice at a time, so that the page can answer. A session has one at most."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from clock_solitaire.games import AnyVariant

SLICE_MS = 20  # Between slices MicroPython also frees its garbage.
LONGEST_GAP_MS = 200  # Any more time between slices was spent out of sight, and does not count.


class Job:
    """Hands `then` the generator's result, or None if time runs out, unless it is cancelled.

    A job that `deals` a game holds the table until it is done. Any other leaves the table in play,
    and the next action cancels it.
    """

    def __init__(
        self,
        steps: Iterator[None],
        now: Callable[[], float],
        then: Callable[[Any], None],
        milliseconds: float = float("inf"),
        deals: AnyVariant | None = None,
    ) -> None:
        self._steps: Iterator[None] | None = steps
        self._now = now
        self._then = then
        self._left, self._last_began = milliseconds, now()
        self.deals = deals
        self.wants_autoplay = False  # for the game that it deals

    @property
    def is_over(self) -> bool:
        return self._steps is None

    def step(self) -> None:
        began = self._now()
        self._left -= min(began - self._last_began, LONGEST_GAP_MS)
        self._last_began = began
        if self._steps and self._left < 0:
            self._finish(None)
        try:
            while self._steps:
                next(self._steps)
                if self._now() - began >= SLICE_MS:
                    break
        except StopIteration as end:
            self._finish(end.value)

    def cancel(self) -> None:
        self._steps = None  # This frees every position that it has met.

    def _finish(self, result: object) -> None:
        self.cancel()
        self._then(result)
