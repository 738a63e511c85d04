"""Lines about a game, which several dialogs share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import WATCH, win_rate

from ..words.catalogue import _
from ..words.figures import percent

if TYPE_CHECKING:
    from clock_solitaire import Variant


def blurb(variant: Variant) -> str:
    if variant == WATCH:
        return _(
            "A second chance when the fourth King comes early. Up to %(percent)s come out.",
            percent=percent(win_rate(variant), 0),
        )
    return {
        "clock": _("The classic. One game in 13 comes out."),
        "twelve": _("No Kings and no centre: the fourth Queen ends it. One game in 12 comes out."),
    }[variant.id]


def outcome(variant: Variant, placed: int) -> str:
    if placed == variant.goal:
        return _("Won, all %(cards)s cards", cards=placed)
    return _("Stopped at %(placed)s of %(cards)s", placed=placed, cards=variant.goal)
