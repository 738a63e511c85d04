"""The games, and all that the shared code may ask of one.

A variant has an `id`, a `goal` (what `placed` is in a win) and `start(deal)`, its first state.
A state never changes. It has `variant`, `status`, `is_over`, `placed`, `last`, `playable`,
`default_move`, `legal(move)`, `play(move=None)` and `finish()`. A move is saved as `str(move)`.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from ..deals import as_deal
from ..errors import VariantError, quote, wrong_type
from ..reader import read_name
from .clock.rules import VARIANTS, State, Variant

if TYPE_CHECKING:
    from ..deals import Deal
    from .position import Position


class Patience(namedtuple("Patience", ("id", "goal"))):
    """A game with choices. Its rules are in the module of its name, imported at its first deal."""

    __slots__ = ()
    id: str
    goal: int

    @property
    def module(self) -> str:
        return self.id.replace("-", "_")

    def start(self, deal: Deal | int) -> Position:
        rules = __import__("clock_solitaire.games." + self.module, None, None, ["start"])
        first: Position = rules.start(self, as_deal(deal).cards)
        return first


if TYPE_CHECKING:
    AnyVariant = Variant | Patience
    AnyState = State | Position

PATIENCES = (
    Patience("german-clock", 52),
    Patience("four-seasons", 52),
    Patience("perpetual-motion", 52),
    Patience("aces-up", 48),
    Patience("pyramid", 28),
    Patience("accordion", 51),
)
GAMES: tuple[AnyVariant, ...] = VARIANTS + PATIENCES


def read_variant(text: str) -> AnyVariant:
    """The game with this id, in any letter case. A space will do for its hyphen."""
    if not isinstance(text, str):
        raise wrong_type(VariantError, "a variant, or its id", text)
    wanted = read_name(text).replace(" ", "-").replace("_", "-")
    for variant in GAMES:
        if variant.id == wanted:
            return variant
    raise unknown_variant(text)


def as_variant(variant: AnyVariant | str) -> AnyVariant:
    return variant if isinstance(variant, (Variant, Patience)) else read_variant(variant)


def as_clock(variant: AnyVariant | str) -> Variant:
    """For what only Clock and the Watches have."""
    found = as_variant(variant)
    if not isinstance(found, Variant):
        message = f"{found.id} is a game with choices, and has no exact odds or Clock piles"
        raise VariantError(message, code="not-a-clock", name=found.id)
    return found


def as_clock_state(state: AnyState) -> State:
    if not isinstance(state, State):
        if isinstance(getattr(state, "variant", None), Patience):
            as_clock(state.variant)  # This names the better cause.
        raise wrong_type(VariantError, "a state of Clock or a Watch, such as game.state", state)
    return state


def unknown_variant(text: str) -> VariantError:
    typed, choices = quote(text), ", ".join(variant.id for variant in GAMES)
    message = f"{typed} is not a variant (choose from {choices})"
    return VariantError(message, code="unknown-variant", typed=typed, choices=choices)
