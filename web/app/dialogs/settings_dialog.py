"""Settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.clock.chimes import tick
from ..session.options import CHOICES, DEFAULTS
from .blurbs import blurb

if TYPE_CHECKING:
    from typing import Any

    from ..browser.dom import Page
    from ..session.session import Session

LIGHT = "micropython"


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        page["settings"].on("change", self._change)

    def fill(self) -> None:
        page, settings, variant = self._page, self._session.settings, self._session.game.variant
        page["setting-blurb"].say(blurb(variant))
        for name in DEFAULTS:
            if name == "runtime":
                page["setting-runtime"].element.checked = settings[name] == LIGHT
            elif name in CHOICES:
                # The game shown is the one on the table, which the next deal follows.
                page.choose(name, variant.id if name == "variant" else settings[name])
            else:
                page[f"setting-{name}"].element.checked = settings[name]

    def _change(self, event: Any) -> None:
        name = event.target.name
        value = event.target.value if name in CHOICES else event.target.checked
        if name == "runtime":
            value = LIGHT if event.target.checked else "auto"
        self._session.change_setting(name, value)
        if name == "sound" and value:
            for tone in tick(1):
                self._page.host.tone(*tone)
        self.fill()
