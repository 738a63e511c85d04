"""The keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .browser import dialog_is_open, host, node, page

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .buttons import Buttons
    from .piles import Piles
    from .play import Play
    from .voice import Voice

ARROWS = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}


class Keyboard:
    def __init__(self, play: Play, buttons: Buttons, piles: Piles, voice: Voice) -> None:
        self._play = play
        self._buttons = buttons
        self._piles = piles
        self._clicked = host.clickedControl()  # It has the focus only because it was clicked.
        self._took_space = False
        self._letters: dict[str, Callable[[], object]] = {
            "n": play.new_deal,
            "r": play.restart,
            "a": buttons.press_autoplay,
            "t": voice.read_table,
            "?": lambda: node("keys").element.showModal(),
        }
        page.on("keydown", self._press)
        page.on("keyup", self._release)
        node("game").on("mousedown", self._note_click)

    def _note_click(self, event: Any) -> None:
        self._clicked = _control(event)

    def _press(self, event: Any) -> None:
        # Every text field is in a dialog, so this also keeps letters away from typing.
        if dialog_is_open() or event.altKey:
            return
        key, command = str(event.key), event.ctrlKey or event.metaKey
        letter = key.lower()
        pile = host.nearest(event, "data-pile")
        if key == "Tab":
            self._clicked = ""
        elif letter == ("z" if command else "u") and (command or self._play.settings["letters"]):
            event.preventDefault()
            (self._play.redo if event.shiftKey else self._play.undo)()
        elif command:
            return
        elif key in (" ", "Enter"):
            self._play_key(event, pile)
        elif key in ARROWS and pile:
            event.preventDefault()
            self._clicked = ""
            self._piles.move_focus(int(pile), ARROWS[key])
        elif letter in self._letters and self._play.settings["letters"] and not event.repeat:
            event.preventDefault()
            self._letters[letter]()

    def _play_key(self, event: Any, pile: str) -> None:
        control = _control(event)
        reached_by_keyboard = control not in ("", "primary", self._clicked)
        if reached_by_keyboard and not pile and not event.repeat:
            return
        # Otherwise the browser would also click whatever has the focus.
        event.preventDefault()
        self._took_space = event.key == " " and (bool(pile) or not reached_by_keyboard)
        if event.repeat:
            if not reached_by_keyboard or (pile and not self._play.learning):
                self._buttons.hold_primary()
        elif reached_by_keyboard and self._play.targets:
            self._play.tap(int(pile))
        else:
            self._buttons.press_primary()

    def _release(self, event: Any) -> None:
        if self._took_space:
            self._took_space = False
            event.preventDefault()


def _control(event: Any) -> str:
    """The id of the button or link that an event came from. The piles count as one."""
    return "piles" if host.nearest(event, "data-pile") else str(host.controlId(event))
