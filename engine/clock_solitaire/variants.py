"""The games that the rules can play."""

from collections import namedtuple

from .errors import VariantError, quote
from .reader import read_name


class Variant(namedtuple("Variant", ("id", "piles", "second_chance"))):
    """Play starts on the last pile, and ranks without a pile stay out of the pack."""

    __slots__ = ()
    id: str
    piles: int
    second_chance: bool

    @property
    def cards(self) -> int:
        return 4 * self.piles


CLOCK = Variant("clock", 13, False)
WATCH = Variant("watch", 13, True)
TWELVE = Variant("twelve", 12, False)
VARIANTS = (CLOCK, WATCH, TWELVE)


def read_variant(text: str) -> Variant:
    """The variant with this id, in any letter case."""
    wanted = read_name(text)
    for variant in VARIANTS:
        if variant.id == wanted:
            return variant
    known = ", ".join(variant.id for variant in VARIANTS)
    raise VariantError(f"{quote(text)} is not a variant (choose from {known})")
