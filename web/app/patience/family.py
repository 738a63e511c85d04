"""The six games with choices, as the rest of the page sees them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.family import Family
from . import hints
from .hand import PatienceHand
from .layout import lay_out

if TYPE_CHECKING:
    from collections.abc import Generator

    from clock_solitaire import Game
    from clock_solitaire.games import AnyState, AnyVariant

    from ..scene.parts import Layout
    from ..scene.sizes import Room
    from ..session.session import Session


class PatienceFamily(Family):
    MOVE_TYPE = str

    def new_hand(self, session: Session, event: str) -> PatienceHand:
        return PatienceHand(session, event)

    def lay_out(self, session: Session, room: Room) -> Layout:
        return lay_out(session, room)

    def is_sure_win(self, start: AnyState) -> Generator[None, None, bool]:
        return bool((yield from hints.sure_line(start)))

    def picture(self, game: Game, placed: int) -> str:
        lit = 10 * placed // game.variant.goal
        return "🟡" * lit + "⚫" * (10 - lit) + ("🔔" if placed == game.variant.goal else "")

    def lit_hours(self, variant: AnyVariant, date: int, placed: int) -> list[bool]:
        return [hour * variant.goal <= 12 * placed for hour in range(1, 13)]


PATIENCE_FAMILY = PatienceFamily()
