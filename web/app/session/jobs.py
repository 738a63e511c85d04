"""What a session may have to wait for before the next game. It has one job at a time, or none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Game
from clock_solitaire.errors import SaveError

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from clock_solitaire.games import AnyVariant
    from clock_solitaire.records.sitting import Sitting

    from .dealer import Dealer
    from .games_pack import GamesPack
    from .saves import Saves


class Job:
    """It hands its result to `then`, unless it has been cancelled."""

    NEEDS_MORE_STEPS = False  # If so, a timer steps it until it is done.

    def __init__(self, then: Callable[[Any], None]) -> None:
        self._then: Callable[[Any], None] | None = then
        self.wants_autoplay = False  # for the game that it brings

    def step(self) -> None:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self._then is None

    def cancel(self) -> None:
        self._then = None

    def _finish(self, result: object) -> None:
        then, self._then = self._then, None
        if then:
            then(result)


class Download(Job):
    """Of the games with choices. Its result is what went wrong, or ""."""

    def __init__(self, pack: GamesPack, then: Callable[[str], None]) -> None:
        super().__init__(then)
        self._pack = pack

    def step(self) -> None:
        self._pack.fetch(self._finish)


class Replay(Job):
    """Of a saved game. Its result is the game, or None if the moves turn out to be damaged."""

    NEEDS_MORE_STEPS = True  # Only a very long game takes more than one.

    def __init__(self, saves: Saves, sitting: Sitting, then: Callable[[Game | None], None]) -> None:
        super().__init__(then)
        self._saves = saves
        self._sitting = sitting
        self._game = Game(sitting.dealt(), sitting.variant)
        self._steps = sitting.lead(self._game)

    def step(self) -> None:
        try:
            for _pause in self._steps:
                return
        except SaveError as error:
            self._saves.set_aside(self._sitting, error)
            self._finish(None)
        else:
            self._finish(self._game)


class SureWinSearch(Job):
    NEEDS_MORE_STEPS = True

    def __init__(
        self, dealer: Dealer, variant: AnyVariant, then: Callable[[Sitting], None]
    ) -> None:
        super().__init__(then)
        self._dealer = dealer
        self.variant = variant

    def step(self) -> None:
        if found := self._dealer.try_for_a_win(self.variant):
            self._finish(found)
