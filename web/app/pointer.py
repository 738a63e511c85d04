"""Taps on the piles, and dragging the card in hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .browser import document, host, node, page, proxy
from .play import MISS, SETTING, STATE_CHANGES

if TYPE_CHECKING:
    from typing import Any

    from .cards import Cards, Piece
    from .piles import Piles
    from .play import Play

DRAG_STARTS_PX = 8
# In widths of a pile: a drop this near counts for the right pile, or else as a try at another.
FORGIVEN = 0.95
NEAREST = 1.5


class Pointer:
    def __init__(self, play: Play, piles: Piles, cards: Cards) -> None:
        self._play = play
        self._piles = piles
        self._cards = cards
        self._piece: Piece | None = None
        self._pointer = 0
        self._pressed_at = self._origin = (0.0, 0.0)
        self._dragged = False
        self._on_move = proxy(self._move)
        node("table").on("click", self._click)
        node("table").on("pointerdown", self._press_table)
        node("big-card").on("pointerdown", self._press)
        page.on("pointerup", self._release)
        page.on("pointercancel", lambda _: self._put_down())

    def draw(self, change: str) -> None:
        if change in STATE_CHANGES or change in (MISS, SETTING):
            self._put_down()

    def _click(self, event: Any) -> None:
        pile = host.nearest(event, "data-pile")
        if pile and not (self._dragged and event.detail):
            self._play.tap(int(pile))

    def _press_table(self, event: Any) -> None:
        self._dragged = self._dragged and self._piece is not None
        if self._play.hand and host.nearest(event, "data-pile") == str(self._play.state.live):
            self._press(event)

    def _press(self, event: Any) -> None:
        if not self._play.hand or event.button or not event.isPrimary:
            return
        self._put_down()
        self._piece = self._cards.piece(self._play.hand)
        self._pointer = event.pointerId
        self._dragged = False
        self._pressed_at = (event.clientX, event.clientY)
        self._origin = self._centre(self._play.state.live)[:2]
        document.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        piece = self._piece
        if piece is None or event.pointerId != self._pointer:
            return
        at = (event.clientX, event.clientY)
        self._dragged = self._dragged or _distance(at, self._pressed_at) > DRAG_STARTS_PX
        if self._dragged:
            piece.drag(at[0] - self._origin[0], at[1] - self._origin[1])

    def _release(self, event: Any) -> None:
        if self._piece is None or event.pointerId != self._pointer:
            return
        pile = self._dropped_on((event.clientX, event.clientY)) if self._dragged else 0
        if pile:
            self._play.tap(pile)
        self._put_down()

    def _put_down(self) -> None:
        if self._piece is not None:
            document.removeEventListener("pointermove", self._on_move)
            self._piece.let_go()
            self._piece = None

    def _dropped_on(self, at: tuple[float, float]) -> int:
        reach = {}
        for pile in range(1, self._play.state.variant.piles + 1):
            x, y, width = self._centre(pile)
            reach[pile] = _distance(at, (x, y)) / width
        target = self._play.targets[0]
        distance, nearest = min((distance, pile) for pile, distance in reach.items())
        if reach[target] <= FORGIVEN:
            return target
        return nearest if distance <= NEAREST else 0

    def _centre(self, pile: int) -> tuple[float, float, float]:
        box = self._piles.buttons[pile - 1].element.getBoundingClientRect()
        return box.x + box.width / 2, box.y + box.height / 2, box.width


def _distance(a: tuple[float, float], b: tuple[float, float]) -> float:
    return float(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5)
