"""Perpetual Motion on the table."""

from __future__ import annotations

from ...words.names import N_
from .tableau import FourColumns


class PerpetualMotion(FourColumns):
    GUIDE = N_("Move a card left onto its own rank. Four together leave the table.")
    GOAL = N_("Bring each rank’s four cards together.")
    WON = N_("The motion comes to rest.")
    SCORE = N_("%(placed)s of %(cards)s cards gone.")
    # NOTE: The headline of a lost game: the cards came back in the same order.
    DEAD_END = N_("Round in a circle")
    REDEAL = N_("Gather and deal")
    REDEALT = N_("The cards are gathered.")
    NO_MOVE = N_("It needs a top card of its own rank, to its left.")
    NOT_HOME = N_("Four of a rank leave by themselves, once they are together.")
