"""The games, and all that the shared code may ask of one.

A variant has an `id`, a `goal` (what `placed` is in a win), `has_choices`, and `start(deal)`, its
first state. A state never changes. It has `variant`, `status`, `is_over`, `is_stuck`, `placed`,
`last`, `playable`, `default_move`, `legal(move)`, `play(move=None)`, `finish(strategy)` and
`shuffled(seed)`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import VariantError, wrong_type
from .clock.rules import VARIANTS, State, Variant, as_clock
from .names import find_game, not_among
from .patiences import PATIENCES, Patience

if TYPE_CHECKING:
    from .position import Position

    AnyVariant = Variant | Patience
    AnyState = State | Position

__all__ = [
    "GAMES",
    "PATIENCES",
    "Patience",
    "as_clock",
    "as_clock_state",
    "as_variant",
    "read_variant",
    "unknown_variant",
]

GAMES: tuple[AnyVariant, ...] = VARIANTS + PATIENCES


def read_variant(text: str) -> AnyVariant:
    """The game with this id, in any letter case. A space will do for its hyphen."""
    return find_game(text, GAMES)


def as_variant(variant: AnyVariant | str) -> AnyVariant:
    return variant if isinstance(variant, (Variant, Patience)) else read_variant(variant)


def as_clock_state(state: AnyState) -> State:
    if not isinstance(state, State):
        if isinstance(getattr(state, "variant", None), Patience):
            as_clock(state.variant)  # Raises a clearer error, which names the game.
        raise wrong_type(VariantError, "a state of Clock or a Watch, such as game.state", state)
    return state


def unknown_variant(text: str) -> VariantError:
    return not_among(text, GAMES)
