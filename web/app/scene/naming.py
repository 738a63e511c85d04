"""What a saved game's deal and its result are called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..saves.sitting import AUTOPLAY, HINTS, LINKED, RANDOM, SURE_WIN, UNDOS
from ..words import dates
from ..words.catalogue import _

if TYPE_CHECKING:
    from ..saves.sitting import Sitting


def deal_name(sitting: Sitting) -> str:
    """Empty for a shuffle, whose ten digits mean nothing to the player."""
    return "" if sitting.source in (RANDOM, SURE_WIN) else full_deal_name(sitting)


def full_deal_name(sitting: Sitting) -> str:
    if isinstance(sitting.deal, str):
        return _("A shared pack") if sitting.source == LINKED else _("Your own pack")
    if sitting.date:
        return _("Daily deal, %(date)s", date=dates.day_name(sitting.date))
    # NOTE: A deal, the noun, is one shuffle of the pack, and the game played with it.
    return _("Deal %(number)s", number=sitting.deal)


def with_helps(result: str, helps: str) -> str:
    if AUTOPLAY in helps:
        # NOTE: The Autoplay button made some of the player's choices in that game.
        return _("%(result)s, with Autoplay", result=result)
    if HINTS in helps and UNDOS in helps:
        return _("%(result)s, with hints and Undo", result=result)
    if HINTS in helps:
        return _("%(result)s, with hints", result=result)
    return _("%(result)s, with Undo", result=result) if UNDOS in helps else result


def with_marks(result: str, helps: str, is_solved: bool) -> str:
    result = with_helps(result, helps)
    # NOTE: The daily deal was lost, and then won at a later try.
    return _("%(result)s, then solved", result=result) if is_solved else result
