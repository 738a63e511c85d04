"""A game's result, in a line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS
from clock_solitaire.records.sitting import AUTOPLAY, HINTS, UNDOS

from .catalogue import _, pgettext
from .names import game_name

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant


def outcome(variant: AnyVariant, placed: int) -> str:
    if placed == variant.goal:
        won = pgettext("the result of one game", "Won")
        return _("Won, all %(cards)s cards", cards=placed) if variant in VARIANTS else won
    return _("Stopped at %(placed)s of %(cards)s", placed=placed, cards=variant.goal)


def short_result(variant: AnyVariant, placed: int) -> str:
    if placed == variant.goal:
        return pgettext("the result of one game", "Won")
    return _("%(placed)s of %(cards)s", placed=placed, cards=variant.goal)


def result_name(variant: AnyVariant, placed: int, helps: str) -> str:
    result = outcome(variant, placed)
    if AUTOPLAY in helps:
        # NOTE: The Autoplay button made some of the player's choices in that game.
        return _("%(result)s, with Autoplay", result=result)
    if HINTS in helps and UNDOS in helps:
        return _("%(result)s, with hints and Undo", result=result)
    if HINTS in helps:
        return _("%(result)s, with hints", result=result)
    return _("%(result)s, with Undo", result=result) if UNDOS in helps else result


def game_and_result(variant: AnyVariant, result: str) -> str:
    return _("%(game)s: %(result)s", game=game_name(variant.id), result=result)
