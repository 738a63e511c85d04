"""The big card, its caption and the meters, and the state of the game on <html>."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.sitting import DAILY

from . import words
from .browser import node, root
from .caption import caption, chance
from .play import DEAL, RESUME

if TYPE_CHECKING:
    from .play import Play


class Readout:
    def __init__(self, play: Play, newcomer: bool) -> None:
        self._play = play
        self._newcomer = newcomer

    def draw(self, change: str) -> None:
        play, state = self._play, self._play.state
        variant = state.variant
        if change in (DEAL, RESUME):
            ticket = play.sitting.ticket
            name = words.deal_name(ticket.deal, ticket.source == DAILY)
            game = "" if variant.id == "clock" else words.VARIANTS[variant.id] + "\n"
            node("deal-name").say(game + name)
            root.set("data-variant", variant.id)
        self._newcomer = self._newcomer and not state.is_over
        card = play.hand or state.last
        headline, detail = caption(play, self._newcomer)
        node("big-face").set("href", "#bell" if not play.left else f"#{card}" if card else None)
        node("big-card").set("data-turn", str(state.placed % 2) if card else None)
        node("headline").say(headline)
        node("detail").say(detail)
        node("detail").set("data-tone", "strong" if play.hand and not play.hints_hidden else None)
        node("crowns").set("data-count", str(play.stoppers))
        node("crowns").set("aria-label", words.stoppers(variant.piles, play.stoppers))
        node("placed").say(words.placed(state.placed, variant.cards))
        node("chance").say(chance(play))
        root.set("data-control", play.settings["control"])
        root.set("data-hints", "hidden" if play.hints_hidden else None)
        root.set("data-mood", play.mood)
        root.flag("data-why", bool(play.loop))
        root.set("data-placed", str(state.placed))
        root.set("data-state", play.status)
