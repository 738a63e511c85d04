"""Presses of the buttons that the scene describes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...session.actions import action
from .drops import distance
from .gestures import CARD_FOLLOWS_PX, WOBBLE_PX

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...session.session import Session
    from ..page import Page
    from ..stage import Stage
    from .drops import Point


def wire_buttons(page: Page, session: Session, stage: Stage) -> None:
    def presser(name: str) -> Callable[[], None]:
        return lambda: stage.press(name)

    def slide(_event: Any) -> None:
        if timeline := stage.scene.timeline:
            session.act(action(timeline.look_at, int(page["moment"].value)))

    for name in stage.scene.buttons:
        page[name].on_click(presser(name))
    page["dismiss"].on_click(session.dismiss_notices)
    page["moment"].on("input", slide)
    _press_where_browsers_do_not(page)


def _press_where_browsers_do_not(page: Page) -> None:
    """They send no click for a finger that has slipped, or while another is down."""
    start: Point = (0, 0)

    def land(event: Any) -> None:
        nonlocal start
        start = _finger(event)

    def leave(event: Any) -> None:
        slip, button = distance(start, _finger(event)), page.host.controlId(event)
        if button and slip <= WOBBLE_PX and (slip > CARD_FOLLOWS_PX or event.touches.length):
            if event.cancelable:  # Or the browser may click as well.
                event.preventDefault()
            page[button].click()

    for part in ("header", "panel"):
        page[part].on("touchstart", land)
        page[part].on("touchend", leave)


def _finger(event: Any) -> Point:
    touch = event.changedTouches.item(0)
    return touch.clientX, touch.clientY
