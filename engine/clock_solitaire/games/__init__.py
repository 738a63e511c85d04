"""The games, and all that the shared code may ask of one.

A variant has an `id`, a `goal` (the cards placed in a win) and `start(deal)`, its first state.
A state never changes. It has `variant`, `status`, `is_over`, `placed`, `last`, `playable`,
`default_move`, `play(move=None)` and `finish()`. A move is saved as `str(move)`.
"""

from ..errors import VariantError, quote
from ..reader import read_name
from .clock.rules import VARIANTS, Variant

GAMES = VARIANTS


def read_variant(text: str) -> Variant:
    """The variant with this id, in any letter case."""
    wanted = read_name(text)
    for variant in GAMES:
        if variant.id == wanted:
            return variant
    raise unknown_variant(text)


def unknown_variant(text: str) -> VariantError:
    typed, choices = quote(text), ", ".join(variant.id for variant in GAMES)
    message = f"{typed} is not a variant (choose from {choices})"
    return VariantError(message, code="unknown-variant", typed=typed, choices=choices)
