"""A game's result, in a line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS

from .catalogue import _, pgettext

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant


def outcome(variant: AnyVariant, placed: int) -> str:
    if placed == variant.goal:
        won = pgettext("the result of one game", "Won")
        return _("Won, all %(cards)s cards", cards=placed) if variant in VARIANTS else won
    return _("Stopped at %(placed)s of %(cards)s", placed=placed, cards=variant.goal)


def result_name(variant: AnyVariant, placed: int, autoplayed: bool) -> str:
    result = outcome(variant, placed)
    # NOTE: The Autoplay button made some of the player's choices in that game.
    return _("%(result)s, with Autoplay", result=result) if autoplayed else result
