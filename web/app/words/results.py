"""A game's result, in a line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .catalogue import _, pgettext
from .names import game_name

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant


def outcome(variant: AnyVariant, placed: int) -> str:
    if placed == variant.goal:
        return short_result(variant, placed)
    return _("Stopped at %(placed)s of %(cards)s", placed=placed, cards=variant.goal)


def short_result(variant: AnyVariant, placed: int) -> str:
    if placed == variant.goal:
        return pgettext("the result of one game", "Won")
    return _("%(placed)s of %(cards)s", placed=placed, cards=variant.goal)


def game_and_result(variant: AnyVariant, result: str) -> str:
    return _("%(game)s: %(result)s", game=game_name(variant.id), result=result)
