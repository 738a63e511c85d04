"""Taps on the piles, and dragging a card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..session import events
from ..views.pile_view import ABSENT

if TYPE_CHECKING:
    from typing import Any

    from ..browser.dom import Page
    from ..scene.parts import BigCard, Pile, Scene
    from ..session.session import Action, Session
    from ..stage import Stage

DRAG_STARTS_PX = 8
WOBBLE_PX = 18  # A drag that never goes further was a tap by an unsteady finger.
CARD_SHAPE = 1.4  # A pile that is taller than this, for its width, is a column.
# In widths of a pile: a drop this near counts for a right pile, or else as a try at another.
FORGIVEN = 0.95
NEAREST = 1.5
NOWHERE = (-1e6, -1e6)
FAR_BELOW = 1e6


class Pointer:
    def __init__(self, page: Page, session: Session, stage: Stage) -> None:
        self._page = page
        self._session = session
        self._stage = stage
        self._source: int | None = None  # the pile that is pressed
        self._pile = ABSENT  # and that pile, as it was then
        self._pointer = 0
        self._pressed_at = self._origin = (0.0, 0.0)
        self._dragged = self._strayed = False
        # Listened for only during a drag, so that a moving mouse does not wake Python.
        self._on_move = page.callback(self._move)
        page["table"].on("click", self._click)
        page["table"].on("pointerdown", self._press_table)
        page["big-card"].on("pointerdown", self._press_big_card)
        page["big-card"].on("click", lambda event: self._tap(stage.scene.big_card, event))
        page.document.on("pointerup", self._release)
        page.document.on("pointercancel", lambda _event: self._cancel())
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
        self._dragged = self._dragged and self._source is not None
        self._press(event, self._pile_under(event), (event.clientX, event.clientY))

    def _press_big_card(self, event: Any) -> None:
        self._dragged = False
        scene = self._stage.scene
        for number, pile in scene.table.piles.items():
            if pile.drag and scene.table.cards[pile.drag.card].face == scene.big_card.face:
                self._press(event, number, self._seat(number, FAR_BELOW)[:2])

    def _press(self, event: Any, number: int, origin: tuple[float, float]) -> None:
        pile = self._stage.scene.table.piles.get(number)
        if not pile or not pile.drag or event.button or not event.isPrimary:
            return
        self._put_down()
        self._source, self._pile = number, pile
        self._pointer = event.pointerId
        self._dragged = self._strayed = False
        self._pressed_at, self._origin = (event.clientX, event.clientY), origin
        self._page.document.element.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        if self._source is None or event.pointerId != self._pointer:
            return
        at, drag = (event.clientX, event.clientY), self._pile.drag
        gone = _distance(at, self._pressed_at)
        self._strayed = self._strayed or gone > WOBBLE_PX
        if not self._dragged and gone > DRAG_STARTS_PX:
            self._dragged = True
            self._session.act(drag.start)
        if self._dragged and self._source is not None:
            piece = self._stage.cards.pieces[drag.card]
            piece.drag(at[0] - self._origin[0], at[1] - self._origin[1])

    def _release(self, event: Any) -> None:
        if self._source is None or event.pointerId != self._pointer:
            return
        if self._dragged:
            drop = self._drop(self._source, (event.clientX, event.clientY))
            self._session.act(drop if self._strayed else self._pile.tap)
        self._put_down()

    def _cancel(self) -> None:
        if self._source is not None and self._dragged:
            self._session.act(self._drop(self._source, NOWHERE))
        self._put_down()

    def _put_down(self) -> None:
        if self._source is not None:
            self._page.document.element.removeEventListener("pointermove", self._on_move)
            self._stage.cards.pieces[self._pile.drag.card].let_go()
            self._source = None

    def _drop(self, source: int, at: tuple[float, float]) -> Action | None:
        piles = self._stage.scene.table.piles
        drops: dict[int, Action] = piles[source].drag.drops if piles[source].drag else {}
        reach = sorted([(self._reach(number, at), number) for number in piles])
        right = [n for n, action in drops.items() if n != source and action[0] != "refuse"]
        wanted = [each for each in reach if each[1] in right]
        distance, target = reach[0]
        if wanted and wanted[0][0] <= FORGIVEN and target != source:
            distance, target = wanted[0]
        return drops.get(target, piles[target].tap) if distance <= NEAREST else drops.get(source)

    def _reach(self, number: int, at: tuple[float, float]) -> float:
        """How far a pile is, in its widths."""
        x, y, width = self._seat(number, at[1])
        return _distance(at, (x, y)) / width

    def _seat(self, number: int, level: float) -> tuple[float, float, float]:
        """Where in a pile a card could have its centre, nearest to a level, and the width."""
        x, y, width, height = self._stage.piles.buttons[number].centre()
        slack = max(0, height - CARD_SHAPE * width) / 2
        return x, min(y + slack, max(y - slack, level)), width


def _distance(a: tuple[float, float], b: tuple[float, float]) -> float:
    return float(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5)
