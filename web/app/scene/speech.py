"""What is heard after each event. A family's own `Speaker` fills in what is different in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import WON

from ..saves.sitting import has_result
from ..session import events
from ..words.catalogue import _
from ..words.names import sentences
from .parts import Heard
from .tones import BUMP, knell, peal, tick

if TYPE_CHECKING:
    from ..session.session import Session
    from .parts import Button, Caption
    from .tones import Tone


class Speaker:
    def __init__(self, session: Session, caption: Caption, big_button: Button | None) -> None:
        self.session = session
        self.caption = caption
        self._big_button = big_button

    def heard(self) -> Heard:
        settings = self.session.settings
        aloud = self.aloud() if settings["voice"] else None
        return Heard(self.speech(), aloud, self.tones() if settings["sound"] else [])

    def speech(self) -> str:
        """For the live region: the whole game, for a player who listens. It may be empty."""
        event = self.session.event
        if event in (events.TURN, events.PICK):
            return self.move()
        if event == events.DEAL:
            return self.opening()
        if event in (events.MISS, events.HINT, events.WHY, events.LIFT):
            return self.remark()
        if event == events.SEARCH and not self.session.autoplaying:
            return self.caption.detail
        if event == events.WAIT:
            return _("One moment…")
        if event == events.READ:
            return sentences(self.progress(), self.whole_table(), self.what_next())
        if event == events.AUTOPLAY and self.session.autoplaying:
            return self.autoplay_is_on()
        leads = {
            events.RESUME: self.name(),
            events.UNDO: _("Undone."),
            events.RESTART: _("Restarted."),
            events.AUTOPLAY: _("Autoplay paused."),
        }
        return sentences(leads[event], self.progress(), self.what_next()) if event in leads else ""

    def tones(self) -> list[Tone]:
        event, state = self.session.event, self.session.game.state
        if event == events.MISS:
            return BUMP
        if event in (events.SOUND, events.LIFT):
            return tick(1)
        if event not in (events.TURN, events.PICK):
            return []
        if has_result(state):
            return peal() if state.status == WON else knell()
        return self.move_tones()

    def whole_caption(self) -> str:
        return sentences(self.caption.headline, self.caption.detail)

    def ending(self) -> str:
        button = self._big_button
        # NOTE: The space bar, and the label of the button that it presses.
        space = _("Space: %(button)s", button=button.label) if button else _("Space deals again.")
        return sentences(self.whole_caption(), space)

    # For each family to supply

    def aloud(self) -> str:
        """For the voice: the little that a player needs who sees the table but cannot read."""
        raise NotImplementedError

    def name(self) -> str:
        """Said first when a game resumes."""
        return ""

    def opening(self) -> str:
        raise NotImplementedError

    def move(self) -> str:
        raise NotImplementedError

    def move_tones(self) -> list[Tone]:
        raise NotImplementedError

    def remark(self) -> str:
        """After something that moved no card, such as a hint."""
        raise NotImplementedError

    def progress(self) -> str:
        raise NotImplementedError

    def whole_table(self) -> str:
        raise NotImplementedError

    def what_next(self) -> str:
        raise NotImplementedError

    def autoplay_is_on(self) -> str:
        raise NotImplementedError
