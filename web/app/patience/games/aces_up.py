"""Aces Up on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.aces_up import height

from ...words.names import N_
from ..tableau import Flourish
from .four_columns import FourColumns

if TYPE_CHECKING:
    from clock_solitaire import Card


class AcesUp(FourColumns):
    GUIDE = N_("Tap a card to discard it, if a higher one of its suit is on top.")
    GOAL = N_("Discard all but the four Aces.")
    WON = N_("Only the Aces are left.")
    SCORE = N_("%(placed)s of %(cards)s cards discarded.")
    NO_MOVE = N_("It needs a higher top card of its suit, or an empty pile.")
    NOT_HOME = N_("No higher card of its suit is on top. Aces are high.")
    NOT_ONTO = N_("A card moves only to an empty pile.")

    def uses(self, card: Card, target: Card | int | None) -> list[tuple[Card | int, Card]]:
        if target:
            return [(target, card)]
        suit = [top for top in self.state.free if top.suit == card.suit]
        higher = [top for top in suit if height(top) > height(card)]
        return [(higher[0], card)] if len(higher) == 1 else []

    def win(self, dealt: tuple[Card, ...]) -> list[Flourish]:
        """Each Ace is up, at the head of a column of the suit that it has beaten."""
        picture = []
        for x, ace in zip((-372, -124, 124, 372), sum(self.state.piles, ())):
            beaten = [card for card in self.state.home if card.suit == ace.suit]
            for card in sorted(beaten, key=lambda card: -card.rank):
                picture.append(Flourish(card, x, (13 - card.rank) * 41 + 10, 0.85, 0))
            picture.append(Flourish(ace, x, abs(x) // 5 - 276, 1.85, x / 50))
        return picture
