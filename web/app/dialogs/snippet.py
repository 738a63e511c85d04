"""Embed: the HTML to paste into another page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import words
from ..browser import choose, chosen, host, node
from .copying import Copier

if TYPE_CHECKING:
    from ..play import Play

SANDBOX = ' sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"'


class Dialog:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._text = Copier("snippet-text", "snippet-status")
        node("snippet").on("change", lambda _: self._write())
        node("snippet-copy").on_click(self._text.copy)

    def fill(self) -> None:
        choose("snippet-variant", self._play.state.variant.id)
        choose("snippet-control", self._play.settings["control"])
        choose("snippet-theme", self._play.settings["theme"])
        self._write()

    def _write(self) -> None:
        query = ["embed=1", "runtime=micropython"]
        for name in ("variant", "control", "theme"):
            if (value := chosen("snippet-" + name)) != "system":
                query.append(f"{name}={value}")
        address = (host.siteAddress() + "?" + "&".join(query)).replace("&", "&amp;")
        # WebKit runs a sandboxed game only if the page's policy names its origin.
        sandbox = SANDBOX if host.policyNamesOrigin() else ""
        self._text.fill(
            f'<iframe src="{address}" title="{words.FRAME_TITLE}" loading="lazy"'
            f' width="400" height="640" style="max-width:100%;border:0"{sandbox}></iframe>'
        )
