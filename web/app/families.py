"""The two families of game. The session picks one as it opens a game, and the scene uses it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS

from .record import record
from .scene.clock.layout import lay_out as lay_out_clock
from .session.hands import ClockHand

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire.games import AnyVariant

    from .scene.parts import Layout
    from .session.hands import Hand
    from .session.session import Session


@record("has_choices hand lay_out")
class Family:
    has_choices: bool
    hand: type[Hand]
    lay_out: Callable[[Session], Layout]  # the table, the captions and the speech


def family_of(variant: AnyVariant) -> Family:
    if variant in VARIANTS:
        return Family(False, ClockHand, lay_out_clock)
    from .scene.patience.layout import lay_out
    from .session.patience_hand import PatienceHand

    return Family(True, PatienceHand, lay_out)
