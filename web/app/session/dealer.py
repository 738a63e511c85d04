"""New sittings, from a random source and a calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Deal
from clock_solitaire.records.sitting import DAILY, RANDOM, SURE_WIN, Sitting
from clock_solitaire.status import WON

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire.games import AnyVariant

    from .settings import Settings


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

    def next(self, variant: AnyVariant, settings: Settings) -> Sitting:
        return self.sure_win(variant) if settings["deals"] == "winning" else self.random(variant)

    def daily(self, variant: AnyVariant) -> Sitting:
        return self.sit(DAILY, variant, Deal.numbered(self.today()))

    def sure_win(self, variant: AnyVariant) -> Sitting:
        """A deal that needs no second chance, so that no pick can spoil it."""
        while True:
            deal = self.shuffle()
            end = variant.start(deal).finish()
            if end.status == WON and end.picked is None:
                return self.sit(SURE_WIN, variant, deal)
