"""What the player is doing with the table. A hand is never saved.

The session makes a new one whenever the table changes, so nothing in it has to be cleared.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import PLAYING, WON

from . import events

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..saves.sitting import Sitting


class Hand:
    """`event` is what changed the table, and `tell` shows the hand's own changes."""

    def __init__(self, status: str, event: str, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self.follows_move = event == events.TURN
        self.follows_restart = event == events.RESTART
        self.follow_up = ""  # which moves may follow the last one by themselves, if any
        self.new_streak = 0  # the days in a row, if the last move has added one
        self.move_event = events.TURN  # what the next move will be called
        self.hinted = False
        # At an ending or a second chance the big buttons rest, so that fast taps skip nothing.
        self.resting = self.follows_move and status != PLAYING
        self.early_presses = 0
        self.celebrating = self.follows_move and status == WON

    def press_too_soon(self) -> None:
        self.early_presses += 1
        self._tell(events.NOTHING)

    def wake(self) -> None:
        self.resting = False
        self._tell(events.NOTHING)

    def stop_celebrating(self) -> None:
        self.celebrating = False
        self._tell(events.NOTHING)

    # For each family to supply

    @property
    def is_empty(self) -> bool:
        """Whether the table looks as it would after a reload."""
        raise NotImplementedError

    @property
    def is_looking_back(self) -> bool:
        """Whether the table shows an earlier moment than the game has reached."""
        return False

    def hint(self) -> None:
        raise NotImplementedError

    def play_by_itself(self) -> None:
        """Autoplay's next move."""
        raise NotImplementedError

    def annotate(self, sitting: Sitting, move: int) -> None:
        """Add what only the hand knows of the move at that index, before the session saves it."""
        raise NotImplementedError
