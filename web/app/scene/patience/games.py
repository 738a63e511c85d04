"""Each game's tableau."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..sizes import CLOCKS_ROOM
from .accordion import Accordion
from .aces_up import AcesUp
from .four_seasons import FourSeasons
from .german_clock import GermanClock
from .perpetual_motion import PerpetualMotion
from .pyramid import Pyramid

if TYPE_CHECKING:
    from clock_solitaire.games.position import Position

    from ..sizes import Room
    from .tableau import Tableau

TABLEAUX: dict[str, type[Tableau]] = {
    "german-clock": GermanClock,
    "four-seasons": FourSeasons,
    "perpetual-motion": PerpetualMotion,
    "aces-up": AcesUp,
    "pyramid": Pyramid,
    "accordion": Accordion,
}


def tableau_of(state: Position, corners: str = "", room: Room = CLOCKS_ROOM) -> Tableau:
    return TABLEAUX[state.variant.id](state, corners, room)
