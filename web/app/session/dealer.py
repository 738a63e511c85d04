"""New sittings, from a random source, a calendar and a clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS, Deal
from clock_solitaire.records.sitting import DAILY, RANDOM, SURE_WIN, Sitting
from clock_solitaire.status import WON

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from clock_solitaire.games import AnyVariant

    from .settings import Settings

FIRST_TRY = 500  # steps of `seek_a_win`: that many deals of Clock, or a few of another game


def wants_sure_win(settings: Settings) -> bool:
    return bool(settings["deals"] == "winning")


def is_chancier_than_wanted(sitting: Sitting, settings: Settings) -> bool:
    return wants_sure_win(settings) and sitting.source != SURE_WIN


class Dealer:
    def __init__(
        self, random_31_bits: Callable[[], int], today: Callable[[], int], now: Callable[[], float]
    ) -> None:
        self._random = random_31_bits
        self.today = today  # as YYYYMMDD, which is also the daily deal's number
        self.now = now  # in milliseconds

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
        search = self.seek_a_win(variant)
        try:
            for _step in range(FIRST_TRY):
                next(search)
        except StopIteration as end:
            found: Sitting = end.value
            return found
        return None

    def seek_a_win(self, variant: AnyVariant) -> Generator[None, None, Sitting]:
        """A deal that wins unattended. In Watch it needs no pick, so that none can spoil it."""
        while True:
            deal = self.shuffle()
            if variant in VARIANTS:
                end = variant.start(deal).finish()
                wins = end.status == WON and not getattr(end, "picked", None)
            else:
                from . import hints

                wins = yield from hints.wins(variant.start(deal))
            if wins:
                return self.sit(SURE_WIN, variant, deal)
            yield
