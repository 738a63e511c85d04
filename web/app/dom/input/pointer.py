"""Turns the browser's pointer events into gestures."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from ..page import Page
    from .gestures import Gestures

ECHO_MS = 500  # A click this soon after a release is the browser's own report of the same tap.
RESTING_MS = 500  # A finger that has been off the piles for this long is only holding the phone.


class Pointer:
    def __init__(self, page: Page, gestures: Gestures) -> None:
        self._page = page
        self._gestures = gestures
        self._pointer: int | None = None  # the id of the one that is down on the table
        self._released_at = -ECHO_MS
        self._first_landed_at = 0
        # Listened for only during a press, so that a moving mouse does not wake Python.
        self._on_move = page.callback(self._move)
        page.document.on("pointerdown", self._press)
        page.document.on("pointerup", self._release)
        page.document.on("pointercancel", self._lose)
        for name in ("blur", "resize"):
            page.window.on(name, lambda _event: gestures.cancel())
        page["game"].on("touchmove", self._keep_page_still)
        page["table"].on("contextmenu", lambda event: event.preventDefault())
        for name in ("table", "big-card"):
            page[name].on("click", self._click)

    def _target(self, event: Any) -> int:
        """Or 0. An hour's numeral on the dial stands for its pile."""
        nearest = self._page.host.nearest
        found = nearest(event, "data-pile") or nearest(event, "data-hour")
        return int(found or nearest(event, "data-target") or 0)

    def _press(self, event: Any) -> None:
        if event.isPrimary:
            self._first_landed_at = event.timeStamp
        elif self._gestures.is_dragging:
            return  # A second finger may rest during a drag.
        self._gestures.cancel()
        is_resting = event.timeStamp - self._first_landed_at > RESTING_MS and self._pointer is None
        if not (event.isPrimary or is_resting):
            return  # Two fingers together are a pinch.
        if not event.button and (target := self._target(event)):
            self._pointer = event.pointerId
            self._page.document.element.addEventListener("pointermove", self._on_move)
            self._gestures.press(target, event.clientX, event.clientY)

    def _move(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        if event.buttons > 1:  # This is how a browser tells of a right click in mid-drag.
            self._gestures.cancel()
        else:
            self._gestures.move(event.clientX, event.clientY)

    def _release(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        self._released_at = event.timeStamp
        if self._gestures.is_dragging or not self._page.host.isSecondTap():
            self._gestures.release(event.clientX, event.clientY)
        self._lose(event)

    def _lose(self, event: Any) -> None:
        if event.pointerId == self._pointer:
            self._pointer = None
            self._page.document.element.removeEventListener("pointermove", self._on_move)
            self._gestures.cancel()

    def _keep_page_still(self, event: Any) -> None:
        """If the browser began to scroll or zoom, it would take the pointer away."""
        if self._gestures.pressed and event.cancelable:
            event.preventDefault()

    def _click(self, event: Any) -> None:
        """A screen reader, voice control or a script may click with no pointer."""
        if not event.isTrusted or event.timeStamp - self._released_at > ECHO_MS:
            self._gestures.tap(self._target(event))
