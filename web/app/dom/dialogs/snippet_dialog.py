"""Embed: the HTML to paste into another page, and what it will show."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ...dealing.links import query_for
from ...families import family_of
from ...words.catalogue import _
from .copying import Copier

if TYPE_CHECKING:
    from ...session.session import Session
    from ..page import Page

SANDBOX = ' sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"'
SIZES = {"small": (280, 320), "tall": (400, 640), "wide": (640, 400)}


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._text = Copier(page, "snippet-text", "snippet-status")
        page["snippet"].on("change", lambda _event: self._write())
        # A preview must not play on behind a closed dialog.
        page["snippet"].on("close", lambda _event: page["snippet-preview"].clear())
        page["snippet-copy"].on_click(self._text.copy)

    def fill(self) -> None:
        self._page.choose("snippet-control", self._session.settings.control)
        self._page.choose("snippet-theme", self._session.settings["theme"])
        self._write()

    def _write(self) -> None:
        page, host, title = self._page, self._page.host, _("Clock Solitaire")
        address = host.siteAddress() + self._query()
        width, height = SIZES[page.chosen("snippet-size")]
        sandbox = SANDBOX if host.maySandbox() else ""
        self._text.fill(
            f'<iframe src="{escape(address)}" title="{escape(title)}" loading="lazy"'
            f' width="{width}" height="{height}" style="max-width:100%;border:0"{sandbox}></iframe>'
        )
        # A new frame each time, since a new address in the old one would add to the history.
        page["snippet-preview"].clear()
        frame = page["snippet-preview"].append("iframe")
        for name, value in (
            ("title", _("Preview")),
            ("width", width),
            ("height", height),
            ("src", address),
        ):
            frame.set(name, str(value))

    def _query(self) -> str:
        page, session = self._page, self._session
        control, theme, deal = [page.chosen("snippet-" + n) for n in ("control", "theme", "deal")]
        game = (
            query_for(session.sitting)[1:]
            if deal == "this"
            else f"variant={session.game.variant.id}"
        )
        parts = ["embed=1", "runtime=micropython", game] + ["deal=daily"] * (deal == "daily")
        parts += family_of(session.game.variant).control_parameters(control)
        language = page["snippet-language"]
        if language.checked:
            parts.append(f"lang={language.value}")
        has_colours = page["snippet-colours"].checked
        page["snippet-pickers"].flag("hidden", not has_colours)
        if has_colours:
            parts += [f"{n}={page['snippet-' + n].value[1:]}" for n in ("felt", "back")]
        elif theme != "system":
            parts.append(f"theme={theme}")
        return "?" + "&".join(parts)
