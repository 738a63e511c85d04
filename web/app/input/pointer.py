"""Taps on the piles, and dragging a card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..session import events

if TYPE_CHECKING:
    from typing import Any

    from ..browser.dom import Page
    from ..scene.parts import BigCard, Drag, Pile, Scene
    from ..session.session import Action, Session
    from ..stage import Stage

DRAG_STARTS_PX = 8
# In widths of a pile: a drop this near counts for a right pile, or else as a try at another.
FORGIVEN = 0.95
NEAREST = 1.5


class Pointer:
    def __init__(self, page: Page, session: Session, stage: Stage) -> None:
        self._page = page
        self._session = session
        self._stage = stage
        self._drag: Drag | None = None
        self._pointer = 0
        self._pressed_at = self._origin = (0.0, 0.0)
        self._dragged = False
        # Listened for only during a drag, so that a moving mouse does not wake Python.
        self._on_move = page.callback(self._move)
        page["table"].on("click", self._click)
        page["table"].on("pointerdown", self._press_table)
        page["big-card"].on("pointerdown", self._press_big_card)
        page["big-card"].on("click", lambda event: self._tap(stage.scene.big_card, event))
        page.document.on("pointerup", self._release)
        page.document.on("pointercancel", lambda _event: self._put_down())
        stage.watch(self._follow)

    def _follow(self, scene: Scene, last: Scene | None) -> None:
        if scene.event in events.TABLE_CHANGES or scene.event in (events.MISS, events.SETTING):
            self._put_down()

    def _pile_under(self, event: Any) -> int:
        return int(self._page.host.nearest(event, "data-pile") or 0)

    def _click(self, event: Any) -> None:
        # An hour's numeral on the dial stands for its pile.
        number = self._pile_under(event) or int(self._page.host.nearest(event, "data-hour") or 0)
        self._tap(self._stage.scene.table.piles.get(number), event)

    def _tap(self, target: Pile | BigCard | None, event: Any) -> None:
        if target and not (self._dragged and event.detail):
            self._session.act(target.tap)

    def _press_table(self, event: Any) -> None:
        self._dragged = self._dragged and self._drag is not None
        self._press(event, self._pile_under(event))

    def _press_big_card(self, event: Any) -> None:
        self._dragged = False
        for number, pile in self._stage.scene.table.piles.items():
            if "holding" in pile.marks:
                self._press(event, number)

    def _press(self, event: Any, number: int) -> None:
        pile = self._stage.scene.table.piles.get(number)
        if not pile or not pile.drag or event.button or not event.isPrimary:
            return
        self._put_down()
        self._drag = pile.drag
        self._pointer = event.pointerId
        self._dragged = False
        self._pressed_at = (event.clientX, event.clientY)
        self._origin = self._stage.piles.buttons[number].centre()[:2]
        self._page.document.element.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        if self._drag is None or event.pointerId != self._pointer:
            return
        at = (event.clientX, event.clientY)
        self._dragged = self._dragged or _distance(at, self._pressed_at) > DRAG_STARTS_PX
        if self._dragged:
            piece = self._stage.cards.pieces[self._drag.card]
            piece.drag(at[0] - self._origin[0], at[1] - self._origin[1])

    def _release(self, event: Any) -> None:
        if self._drag is None or event.pointerId != self._pointer:
            return
        if self._dragged:
            self._session.act(self._drop(self._drag, (event.clientX, event.clientY)))
        self._put_down()

    def _put_down(self) -> None:
        if self._drag is not None:
            self._page.document.element.removeEventListener("pointermove", self._on_move)
            self._stage.cards.pieces[self._drag.card].let_go()
            self._drag = None

    def _drop(self, drag: Drag, at: tuple[float, float]) -> Action | None:
        reach = {}
        for number in self._stage.scene.table.piles:
            x, y, width = self._stage.piles.buttons[number].centre()
            reach[number] = _distance(at, (x, y)) / width
        distance, target = min([(reach[number], number) for number in drag.drops])
        nearest = min([(far, number) for number, far in reach.items()])
        if distance > FORGIVEN or self._stage.scene.table.piles[nearest[1]].drag:
            distance, target = nearest
        action: Action | None = drag.drops.get(target, self._stage.scene.table.piles[target].tap)
        return action if distance <= NEAREST else None


def _distance(a: tuple[float, float], b: tuple[float, float]) -> float:
    return float(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5)
