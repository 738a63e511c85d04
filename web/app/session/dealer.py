"""New sittings, from a random source and a calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS, Deal
from clock_solitaire.records.sitting import DAILY, RANDOM, SURE_WIN, Sitting
from clock_solitaire.status import WON

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire.games import AnyVariant

    from .settings import Settings


# Hints win it so rarely, and take so long over a game, that the player would wait for seconds.
NO_SURE_WINS = ("accordion",)
# Deals tried in one step. Between steps the page can answer, and MicroPython frees its garbage.
CLOCKS_TRIED, OTHERS_TRIED = 500, 3


def has_sure_wins(variant: AnyVariant) -> bool:
    return variant.id not in NO_SURE_WINS


def wants_sure_win(variant: AnyVariant, settings: Settings) -> bool:
    return settings["deals"] == "winning" and has_sure_wins(variant)


def is_chancier_than_wanted(sitting: Sitting, variant: AnyVariant, settings: Settings) -> bool:
    return wants_sure_win(variant, settings) and sitting.source != SURE_WIN


class Dealer:
    def __init__(self, random_31_bits: Callable[[], int], today: Callable[[], int]) -> None:
        self._random = random_31_bits
        self.today = today  # as YYYYMMDD, which is also the daily deal's number

    def shuffle(self) -> Deal:
        number = 0
        while not number:
            number = self._random()
        return Deal.numbered(number)

    def sit(self, source: str, variant: AnyVariant, deal: Deal) -> Sitting:
        unique = f"{self._random():x}{self._random() & 0xFFFF:x}"
        return Sitting.begin(unique, source, variant, deal)

    def random(self, variant: AnyVariant) -> Sitting:
        return self.sit(RANDOM, variant, self.shuffle())

    def daily(self, variant: AnyVariant) -> Sitting:
        return self.sit(DAILY, variant, Deal.numbered(self.today()))

    def try_for_a_win(self, variant: AnyVariant) -> Sitting | None:
        """A deal that wins unattended, or None if a short search has found none.

        In Watch it needs no second chance, so that no pick can spoil it.
        """
        for _deal in range(CLOCKS_TRIED if variant in VARIANTS else OTHERS_TRIED):
            deal = self.shuffle()
            end = variant.start(deal).finish()
            if end.status == WON and not getattr(end, "picked", None):
                return self.sit(SURE_WIN, variant, deal)
        return None
