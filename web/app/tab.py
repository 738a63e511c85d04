"""This tab's address and history entry, kept so that a reload continues the same game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.saves import seal

from .browser import host
from .play import DEAL, RESUME, SETTING, TURN

if TYPE_CHECKING:
    from .play import Play


class Tab:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._first = play.sitting.ticket.id
        self._overridden = list(play.settings.overrides)

    def draw(self, change: str) -> None:
        play = self._play
        # Not at every move, because Safari rations changes to the history.
        if change in (DEAL, RESUME) or (change == TURN and play.state.is_over):
            host.setTabNote(seal(play.sitting.to_record()))
            if play.sitting.ticket.id != self._first:
                for name in ("deal", "deck", "autoplay"):
                    host.dropParameter(name)
        elif change == SETTING:
            for name in self._overridden:
                if name not in play.settings.overrides:
                    host.dropParameter(name)
