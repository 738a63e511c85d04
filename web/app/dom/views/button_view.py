"""The big button, the one beside it that suits the moment, and the row of tools."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...session import events

if TYPE_CHECKING:
    from ...scene.parts import Scene
    from ..page import Page


class ButtonView:
    def __init__(self, page: Page) -> None:
        self._page = page

    def draw(self, scene: Scene, last: Scene | None) -> None:
        page = self._page
        for name, button in scene.buttons.items():
            old = last.buttons[name] if last else None
            if old and (button.label, button.enabled) == (old.label, old.enabled):
                continue
            if last and not button.label and page.host.focusIsOn("#" + name):
                page["primary"].focus()
            page[name + "-label"].say(button.label)
            page[name].flag("hidden", not button.label)
            # Not `disabled`, which would take the focus off the button.
            page[name].set("aria-disabled", None if button.enabled else "true")
        if last and scene.event in events.TABLE_CHANGES:
            has_gone = last.buttons["redo"].enabled and not scene.buttons["redo"].enabled
            page["redo"].flag("data-just-gone", has_gone)
        if scene.event in (events.SHARE, events.SHARE_DAY):
            page.host.openDialog("share" if scene.event == events.SHARE else "day")
        icon = "play" if scene.marks["autoplay"] is None else "pause"
        page["autoplay-icon"].set("href", "#icon-" + icon)
        page["sound"].set("aria-pressed", "false" if scene.marks["sound"] is None else "true")
