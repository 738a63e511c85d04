"""Which family a game belongs to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clock.family import CLOCK_FAMILY

if TYPE_CHECKING:
    from collections.abc import Generator

    from clock_solitaire.games import AnyState, AnyVariant

    from .scene.family import Family
    from .session.hand import Hand
    from .session.session import Session


def family_of(variant: AnyVariant) -> Family:
    if not variant.has_choices:
        return CLOCK_FAMILY
    from .patience.family import PATIENCE_FAMILY  # Clock starts sooner without it.

    return PATIENCE_FAMILY


def new_hand(session: Session, event: str) -> Hand:
    return family_of(session.game.variant).new_hand(session, event)


def is_sure_win(start: AnyState) -> Generator[None, None, bool]:
    return family_of(start.variant).is_sure_win(start)
