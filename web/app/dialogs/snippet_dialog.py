"""Embed: the HTML to paste into another page."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ..words.catalogue import _
from .copying import Copier

if TYPE_CHECKING:
    from ..browser.dom import Page
    from ..session.session import Session

SANDBOX = ' sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"'


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._text = Copier(page, "snippet-text", "snippet-status")
        page["snippet"].on("change", lambda _event: self._write())
        page["snippet-copy"].on_click(self._text.copy)

    def fill(self) -> None:
        self._page.choose("snippet-control", self._session.settings.control)
        self._page.choose("snippet-theme", self._session.settings["theme"])
        self._write()

    def _write(self) -> None:
        host = self._page.host
        control, theme = self._page.chosen("snippet-control"), self._page.chosen("snippet-theme")
        query = ["embed=1", "runtime=micropython", f"variant={self._session.game.variant.id}"]
        query.append("learn=1" if control == "learn" else f"control={control}")
        query += [] if theme == "system" else [f"theme={theme}"]
        address = escape(host.siteAddress() + "?" + "&".join(query))
        title = escape(_("Clock Solitaire"))
        sandbox = SANDBOX if host.maySandbox() else ""
        self._text.fill(
            f'<iframe src="{address}" title="{title}" loading="lazy"'
            f' width="400" height="640" style="max-width:100%;border:0"{sandbox}></iframe>'
        )
