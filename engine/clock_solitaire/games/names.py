"""Finds a game by its id, as people type it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import VariantError, quote, wrong_type
from ..reader import read_name

if TYPE_CHECKING:
    from . import AnyVariant


def find_game(text: str, games: tuple[AnyVariant, ...]) -> AnyVariant:
    if not isinstance(text, str):
        raise wrong_type(VariantError, "a variant, or its id", text)
    wanted = read_name(text).replace(" ", "-").replace("_", "-")
    for variant in games:
        if variant.id == wanted:
            return variant
    raise not_among(text, games)


def not_among(text: str, games: tuple[AnyVariant, ...]) -> VariantError:
    typed, choices = quote(text), ", ".join(variant.id for variant in games)
    message = f"{typed} is not a variant (choose from {choices})"
    return VariantError(message, code="unknown-variant", typed=typed, choices=choices)
