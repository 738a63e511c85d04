"""The keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..session import events

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..browser.dom import Page
    from ..session.session import Session
    from ..stage import Stage
    from .buttons import Buttons

ARROWS = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}
JUMPING = ("ArrowDown", "ArrowUp")


class Keyboard:
    def __init__(self, page: Page, session: Session, stage: Stage, buttons: Buttons) -> None:
        self._host = page.host
        self._session = session
        self._stage = stage
        self._buttons = buttons
        self._clicked = page.host.clickedControl()  # It has the focus only because it was clicked.
        self._took_space = False
        self._letters: dict[str, Callable[[], object]] = {
            "n": lambda: buttons.press("new-deal"),
            "r": lambda: buttons.press("restart"),
            "a": lambda: buttons.press("autoplay"),
            "d": lambda: session.act(stage.scene.keys.get("d")),
            "h": lambda: session.act(stage.scene.keys.get("h")),
            "t": session.read_table,
            "?": lambda: page.host.openDialog("keys"),
        }
        page.document.on("keydown", self._press)
        page.document.on("keyup", self._release)
        page["game"].on("mousedown", self._note_click)

    def _note_click(self, event: Any) -> None:
        self._clicked = self._control(event)

    def _press(self, event: Any) -> None:
        # Every text field is in a dialog, so this also keeps letters away from typing.
        if self._host.dialogIsOpen() or event.altKey:
            return
        key, command = str(event.key), event.ctrlKey or event.metaKey
        letter, letters_are_on = _letter(key, event), self._session.settings["letters"]
        pile = int(self._host.nearest(event, "data-pile") or 0)
        if key == "Tab":
            self._clicked = ""
        elif letter == ("z" if command else "u") and (command or letters_are_on):
            event.preventDefault()
            self._buttons.press("redo" if event.shiftKey else "undo")
        elif command:
            return
        elif key == "Escape":
            self._session.act(self._stage.scene.keys.get(key))
        elif key in (" ", "Enter"):
            self._play_key(event, pile)
        elif key in ARROWS and pile:
            event.preventDefault()
            self._clicked = ""
            self._step(pile, key)
        elif letter in self._letters and letters_are_on and not event.repeat:
            event.preventDefault()
            self._letters[letter]()
            if letter == "h":
                self._go_to_hint()

    def _step(self, pile: int, key: str) -> None:
        table = self._stage.scene.table
        stops = sorted({pile}.union(table.jumps if key in JUMPING else table.piles))
        self._stage.piles.rove(stops[(stops.index(pile) + ARROWS[key]) % len(stops)], True)

    def _go_to_hint(self) -> None:
        """So that Enter then plays it."""
        if self._stage.scene.event == events.HINT and self._stage.scene.keys.get("h"):
            self._clicked = ""
            self._stage.piles.rove(self._stage.piles.tab_stop, True)

    def _play_key(self, event: Any, pile: int) -> None:
        scene = self._stage.scene
        reached_by_keyboard = self._control(event) not in ("", "primary", self._clicked)
        if reached_by_keyboard and not pile and not event.repeat:
            return
        # Otherwise the browser would also click whatever has the focus.
        event.preventDefault()
        self._took_space = event.key == " " and (bool(pile) or not reached_by_keyboard)
        if event.repeat:
            if pile or not reached_by_keyboard:
                self._session.act(scene.keys["held-on-pile" if reached_by_keyboard else "held"])
        elif reached_by_keyboard and any(each.tap for each in scene.table.piles.values()):
            chosen = scene.table.piles[pile]
            # With Shift a card is lifted, whatever a tap would do with it.
            lift = chosen.drag.start if chosen.drag and event.shiftKey else None
            self._session.act(lift or chosen.tap)
        else:
            self._buttons.press("primary")
            self._go_to_hint()

    def _release(self, event: Any) -> None:
        if self._took_space:
            self._took_space = False
            event.preventDefault()

    def _control(self, event: Any) -> str:
        """The id of the button or link that an event came from. The piles count as one."""
        host = self._host
        return "piles" if host.nearest(event, "data-pile") else str(host.controlId(event))


def _letter(key: str, event: Any) -> str:
    """On a keyboard of another script, the Latin letter that is at the same place."""
    if len(key) == 1 and key > "~" and (code := str(event.code)).startswith("Key"):
        return code[3:].lower()
    return key.lower()
