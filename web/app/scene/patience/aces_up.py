"""Aces Up on the table."""

from __future__ import annotations

from ...words.names import N_
from .tableau import FourColumns


class AcesUp(FourColumns):
    GUIDE = N_("Tap a card to discard it, if a higher one of its suit is on top.")
    GOAL = N_("Discard all but the four Aces.")
    WON = N_("Only the Aces are left.")
    SCORE = N_("%(placed)s of %(cards)s cards discarded.")
    CROWNED = 1
    NO_MOVE = N_("It needs a higher top card of its suit, or an empty pile.")
    NOT_HOME = N_("No higher card of its suit is on top. Aces are high.")
    NOT_ONTO = N_("A card moves only to an empty pile.")
