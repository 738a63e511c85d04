"""Perpetual Motion on the table."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from clock_solitaire.moves import DEAL

from ...words.catalogue import _
from ...words.names import N_
from ..tableau import Flourish
from .four_columns import FourColumns

if TYPE_CHECKING:
    from clock_solitaire import Card
    from clock_solitaire.games import perpetual_motion


class PerpetualMotion(FourColumns):
    state: perpetual_motion.PerpetualMotion

    GUIDE = N_("Move a card left onto its own rank. Four together leave the table.")
    GOAL = N_("Bring each rank’s four cards together.")
    WON = N_("The motion comes to rest.")
    SCORE = N_("%(placed)s of %(cards)s cards gone.")
    # NOTE: The headline of a lost game: the cards came back in the same order.
    DEAD_END = N_("Round in a circle")
    REDEAL = N_("Gather and deal")
    # NOTE: On the big button: it moves every card that has a match, and then deals.
    PLAY_AND_DEAL = N_("Match and deal")
    MAKES_EVERY_MATCH = True
    REDEALT = N_("The cards are gathered.")
    NO_MOVE = N_("It needs a top card of its own rank, to its left.")
    NOT_HOME = N_("Four of a rank leave by themselves, once they are together.")

    def note(self) -> str:
        # NOTE: A round is one time through the pack.
        return _("Round %(number)s", number=self.state.round)

    def would_do(self, card: Card, other: Card) -> bool:
        return True  # Only ranks matter.

    def next_deal_loses(self) -> bool:
        """It would repeat an earlier round."""
        return not (self.state.stock or self.state.is_over) and self.state.play(DEAL).is_over

    def win(self, dealt: tuple[Card, ...]) -> list[Flourish]:
        """The four columns keep moving: each is a wave of one card from every four that left."""
        picture = []
        for index, card in enumerate(self.state.home):
            step, column = divmod(index, 4)
            phase = step * math.pi / 6
            x = (column - 1.5) * 226 + 70 * math.sin(phase)
            picture.append(Flourish(card, x, (step - 6) * 58 + 50, 1.3, -22 * math.cos(phase)))
        return picture
