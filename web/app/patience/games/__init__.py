"""Each game's tableau."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...scene.sizes import CLOCKS_ROOM
from .accordion import Accordion
from .aces_up import AcesUp
from .four_seasons import FourSeasons
from .german_clock import GermanClock
from .perpetual_motion import PerpetualMotion
from .pyramid import Pyramid

if TYPE_CHECKING:
    from clock_solitaire.games.position import Position

    from ...saves.sitting import Sitting
    from ...scene.sizes import Room
    from ..tableau import Tableau

TABLEAUX: dict[str, type[Tableau]] = {
    "german-clock": GermanClock,
    "four-seasons": FourSeasons,
    "perpetual-motion": PerpetualMotion,
    "aces-up": AcesUp,
    "pyramid": Pyramid,
    "accordion": Accordion,
}


def tableau_of(
    state: Position, room: Room = CLOCKS_ROOM, sitting: Sitting | None = None
) -> Tableau:
    return TABLEAUX[state.variant.id](state, room, sitting)
