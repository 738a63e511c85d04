"""Presses of the buttons that the scene describes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.controls import SHARE

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..browser.dom import Page
    from ..session.session import Session
    from ..stage import Stage


class Buttons:
    def __init__(self, page: Page, session: Session, stage: Stage) -> None:
        self._host = page.host
        self._session = session
        self._stage = stage
        for name in stage.scene.buttons:
            page[name].on_click(self._presser(name))
        page["dismiss"].on_click(session.dismiss)

    def press(self, name: str) -> None:
        action = self._stage.scene.buttons[name].action
        if action == SHARE:
            self._host.openDialog("share")
        else:
            self._session.act(action)

    def _presser(self, name: str) -> Callable[[], None]:
        return lambda: self.press(name)
