"""Presses of the buttons that the scene describes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..browser.dom import Page
    from ..session.session import Session
    from ..stage import Stage


def wire_buttons(page: Page, session: Session, stage: Stage) -> None:
    def presser(name: str) -> Callable[[], None]:
        return lambda: session.act(stage.scene.buttons[name].action)

    for name in stage.scene.buttons:
        page[name].on_click(presser(name))
    page["dismiss"].on_click(session.dismiss_notices)
