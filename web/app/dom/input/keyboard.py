"""The keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...session import events

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...session.actions import Action
    from ...session.session import Session
    from ..page import Page
    from ..stage import Stage
    from .gestures import Gestures

ARROWS = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}
JUMPING = ("ArrowDown", "ArrowUp")


class Keyboard:
    def __init__(self, page: Page, session: Session, stage: Stage, gestures: Gestures) -> None:
        self._page, self._host = page, page.host
        self._session = session
        self._stage = stage
        self._gestures = gestures
        # A button that has the focus only because it was clicked does not take Space or Enter.
        self._clicked = page.host.clickedControl()
        self._took_space = self._ended_drag = False
        self._has_aimed = False  # An arrow key has chosen a pile since the last Space or Enter.
        self._awaits_hint = False  # A key may have asked for one, and a search may come first.
        self._letters: dict[str, Callable[[], object]] = {
            "n": lambda: stage.press("new-deal"),
            "r": lambda: stage.press("restart"),
            "a": lambda: stage.press("autoplay"),
            "d": lambda: session.act(stage.scene.keys.deal),
            "h": self._hint,
            "t": lambda: session.tell(events.READ),
            "?": lambda: page.host.openDialog("keys"),
        }
        page.document.on("keydown", self._press)
        page.document.on("keyup", self._release)
        page["game"].on("mousedown", self._note_click)
        stage.watch(lambda _scene, _last: self._go_to_hint())

    def _note_click(self, event: Any) -> None:
        self._clicked = self._control(event)

    def _press(self, event: Any) -> None:
        # Any key in mid-drag is a change of mind, and does nothing more, even if it is held.
        self._ended_drag = self._gestures.is_dragging or (self._ended_drag and event.repeat)
        self._gestures.cancel()
        if self._ended_drag:
            event.preventDefault()
            self._took_space = event.key == " "
            return
        # Every text field is in a dialog, so this also keeps letters away from typing.
        if self._host.shownDialog() or event.altKey:
            return
        key, command = str(event.key), event.ctrlKey or event.metaKey
        letter, letters_are_on = _letter(key, event), self._session.settings["letters"]
        pile = int(self._host.nearest(event, "data-pile") or 0)
        if key == "Tab":
            self._clicked = ""
        elif letter == ("z" if command else "u") and (command or letters_are_on):
            event.preventDefault()
            self._stage.press("redo" if event.shiftKey else "undo")
        elif command:
            return
        elif key == "Escape":
            self._session.act(self._stage.scene.keys.put_down)
        elif key in (" ", "Enter"):
            self._play_key(event, pile)
        elif key in ARROWS and (pile or self._leads_to_piles(event)):
            event.preventDefault()
            self._step(pile, key)
        elif letter in self._letters and letters_are_on and not event.repeat:
            event.preventDefault()
            self._letters[letter]()

    def _leads_to_piles(self, event: Any) -> bool:
        """In a review, the arrows belong to the slider."""
        scene = self._stage.scene
        return bool(scene.touch.taps) and not (scene.timeline or self._is_reached(event))

    def _step(self, pile: int, key: str) -> None:
        """From elsewhere on the page, the first arrow goes to the piles' tab stop."""
        table, start = self._stage.scene.table, pile or self._stage.piles.tab_stop
        wanted = table.jumps if key in JUMPING else table.piles
        stops = sorted({start}.union(wanted))
        step = ARROWS[key] if pile or start not in wanted else 0
        self._focus(stops[(stops.index(start) + step) % len(stops)])
        self._has_aimed = True

    def _focus(self, pile: int) -> None:
        self._clicked = ""
        self._stage.piles.rove(pile, True)

    def _hint(self) -> None:
        self._ask_for_hint(self._stage.scene.keys.hint)

    def _ask_for_hint(self, action: Action | None) -> None:
        self._session.act(action)
        self._awaits_hint = True
        self._go_to_hint()

    def _go_to_hint(self) -> None:
        """Move the focus to a hint that has just been given, so that Enter plays it."""
        scene, was_awaited = self._stage.scene, self._awaits_hint
        self._awaits_hint = was_awaited and self._session.job is not None
        if not (was_awaited and scene.event == events.HINT and scene.keys.hint):
            return
        if scene.table.face_down and "lit" in scene.table.face_down.marks:
            self._page["primary"].focus()  # It deals, as those cards would.
        else:
            self._focus(self._stage.piles.tab_stop)

    def _play_key(self, event: Any, pile: int) -> None:
        """Space and Enter press the big button, unless the keyboard has reached something else."""
        keys, touch = self._stage.scene.keys, self._stage.scene.touch
        is_reached = self._is_reached(event)
        if is_reached and not pile:
            if event.repeat:
                event.preventDefault()
            return
        event.preventDefault()  # Otherwise the browser would also click whatever has the focus.
        self._took_space = event.key == " "
        on_pile = is_reached and (keys.space_taps or event.key == "Enter")
        is_aimed, self._has_aimed = self._has_aimed or not keys.must_aim, False
        if event.repeat:
            self._session.act(keys.held_on_pile if on_pile else keys.held)
        elif on_pile and touch.taps and is_aimed:
            # With Shift a card is lifted, whatever a tap would do with it.
            lift = touch.drags[pile].lift if event.shiftKey and pile in touch.drags else None
            self._session.act(lift or touch.taps.get(pile))
        else:
            self._ask_for_hint(self._stage.scene.buttons["primary"].action)

    def _release(self, event: Any) -> None:
        if self._took_space:
            self._took_space = False
            event.preventDefault()

    def _is_reached(self, event: Any) -> bool:
        """Whether the keyboard has brought the focus to a pile, a link or a small button."""
        return self._control(event) not in ("", "primary", self._clicked)

    def _control(self, event: Any) -> str:
        """The id of the button or link that an event came from. The piles count as one."""
        host = self._host
        return "piles" if host.nearest(event, "data-pile") else host.controlId(event)


def _letter(key: str, event: Any) -> str:
    """On a keyboard of another script, the Latin letter that is at the same place."""
    is_latin = key <= "~"
    if len(key) == 1 and not is_latin and (code := str(event.code)).startswith("Key"):
        return code[3:].lower()
    return key.lower()
