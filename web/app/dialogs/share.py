"""Share this deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.sitting import DAILY

from .. import words
from ..address import query_for
from ..browser import host, node
from .copying import Copier

if TYPE_CHECKING:
    from ..play import Play


class Dialog:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._message = Copier("share-text", "share-status")
        self._link = Copier("share-link", "share-status")
        node("share-send").on_click(self._message.share)
        node("share-copy").on_click(self._link.copy)

    def fill(self) -> None:
        ticket, state = self._play.sitting.ticket, self._play.state
        link = host.siteAddress() + query_for(ticket)
        lines = [words.invitation(ticket.variant.id, ticket.deal, ticket.source == DAILY)]
        if state.is_over:
            lines.append(words.outcome(state.placed, state.variant.cards))
            lines.append("".join("⬛" if pile else "🟨" for pile in state.face_down[:12]))
        self._message.fill("\n".join(lines + [link]))
        self._link.fill(link)
