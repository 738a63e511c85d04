"""Taps and drags, from a pointer's press, moves and release. Points are in the page's pixels.

A press ends in one of three ways: a tap, a drop, or a cancel, which never plays a card.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...scene.sizes import CARD_HEIGHT, CARD_WIDTH
from ...session import events
from .drops import distance, drop

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...scene.parts import Drag, Scene
    from ...session.session import Session
    from ..stage import Stage
    from .drops import Point

CARD_FOLLOWS_PX = 8
WOBBLE_PX = 20  # A press that never strays further is a tap, by an unsteady finger.
_END_A_PRESS = events.TABLE_CHANGES + (events.SETTING, events.WAIT)


class Press:
    def __init__(self, target: int, drag: Drag | None, x: float, y: float) -> None:
        self.target = target  # a pile's number, BIG_CARD or FACE_DOWN
        self.drag = drag  # what it may become
        self.x, self.y = x, y
        self.grip: Point | None = None  # where the pointer would be, were the card at rest
        self.is_drag = False


class Gestures:
    """`measure` gives the table's centre, width and height in pixels."""

    def __init__(
        self,
        session: Session,
        stage: Stage,
        measure: Callable[[], tuple[float, float, float, float]],
    ) -> None:
        self._session = session
        self._stage = stage
        self._measure = measure
        self.pressed: Press | None = None
        stage.watch(self._follow)

    @property
    def is_dragging(self) -> bool:
        return bool(self.pressed and self.pressed.is_drag)

    def tap(self, target: int) -> None:
        self._session.act(self._stage.scene.touch.taps.get(target))

    def press(self, target: int, x: float, y: float) -> None:
        self.cancel()
        touch = self._stage.scene.touch
        if target in touch.taps or target in touch.drags:
            self.pressed = Press(target, touch.drags.get(target), x, y)

    def move(self, x: float, y: float) -> None:
        press = self.pressed
        if not press:
            return
        gone = distance((x, y), (press.x, press.y))
        if gone > WOBBLE_PX and not press.is_drag:
            if press.drag:
                press.is_drag = True
                self._session.act(press.drag.lift)
            else:
                self.cancel()
        if self.pressed and press.drag and (press.is_drag or gone > CARD_FOLLOWS_PX):
            grip = press.grip = press.grip or self._grip(press, press.drag)
            self._stage.cards.elements[press.drag.card].drag(x - grip[0], y - grip[1])

    def release(self, x: float, y: float) -> None:
        self.move(x, y)
        press, scene = self.pressed, self._stage.scene
        if press and press.drag and press.grip and press.is_drag:
            middle_x, middle_y, scale = self._table()
            moved = ((x - press.grip[0]) / scale, (y - press.grip[1]) / scale)
            pointer = ((x - middle_x) / scale, (y - middle_y) / scale)
            # From the scene as it is now, since a card's drops are known once it is lifted.
            self._session.act(drop(scene.table, scene.touch.drags[press.drag.pile], moved, pointer))
        elif press:
            self.tap(press.target)
        self._forget()

    def cancel(self) -> None:
        press = self.pressed
        self._forget()
        if press and press.drag and press.is_drag:
            self._session.act(press.drag.put_back)

    def _grip(self, press: Press, drag: Drag) -> Point:
        """The point pressed, if it is on the card. If not, the card comes under the pointer."""
        middle_x, middle_y, scale = self._table()
        spot = self._stage.scene.table.cards[drag.card]
        x, y, half = middle_x + spot.x * scale, middle_y + spot.y * scale, spot.size * scale / 2
        on_card = abs(press.x - x) <= CARD_WIDTH * half and abs(press.y - y) <= CARD_HEIGHT * half
        return (press.x, press.y) if on_card else (x, y)

    def _table(self) -> tuple[float, float, float]:
        """Its centre, and the pixels in a table unit."""
        x, y, width, _height = self._measure()
        return x, y, width / self._stage.scene.room.width

    def _follow(self, scene: Scene, last: Scene | None) -> None:
        """What was pressed may no longer be there, as when autoplay or another tab has moved."""
        if scene.event in _END_A_PRESS:
            self._forget()

    def _forget(self) -> None:
        press, self.pressed = self.pressed, None
        if press and press.drag:
            self._stage.cards.let_go(press.drag.card, press.is_drag)
