"""New sittings, from a random source and the date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Deal, daily_number

from ..saves.sitting import DAILY, RANDOM, SURE_WIN, Sitting

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from clock_solitaire.games import AnyState, AnyVariant

    from ..settings.settings import Settings

FIRST_TRY = 500  # steps of `seek_a_win`: that many deals of Clock, or a few of another game


def wants_sure_win(settings: Settings) -> bool:
    return bool(settings["deals"] == "winning")


def lacks_the_wanted_win(sitting: Sitting, settings: Settings) -> bool:
    return wants_sure_win(settings) and sitting.source != SURE_WIN


def deal_for(variant: AnyVariant, date: int) -> int:
    return daily_number(date // 10_000, date // 100 % 100, date % 100, variant)


def shuffle(random_31_bits: Callable[[], int]) -> Deal:
    number = 0
    while not number:
        number = random_31_bits()
    return Deal.numbered(number)


class Dealer:
    def __init__(
        self,
        random_31_bits: Callable[[], int],
        today: Callable[[], int],
        now: Callable[[], float],
        is_sure_win: Callable[[AnyState], Generator[None, None, bool]],
    ) -> None:
        self._random = random_31_bits
        self.today = today  # as YYYYMMDD
        self.now = now  # in milliseconds
        self._is_sure_win = is_sure_win

    def new_id(self) -> str:
        return f"{self._random():x}{self._random() & 0xFFFF:x}"

    def sit(self, source: str, variant: AnyVariant, deal: Deal) -> Sitting:
        return Sitting.begin(self.new_id(), source, variant, deal)

    def random(self, variant: AnyVariant) -> Sitting:
        return self.sit(RANDOM, variant, shuffle(self._random))

    def daily(self, variant: AnyVariant, date: int) -> Sitting:
        return Sitting.begin(
            self.new_id(), DAILY, variant, Deal.numbered(deal_for(variant, date)), date
        )

    def try_for_a_win(self, variant: AnyVariant) -> Sitting | None:
        """A short search, for the start. None if it has found none."""
        search = self.seek_a_win(variant)
        try:
            for _step in range(FIRST_TRY):
                next(search)
        except StopIteration as end:
            found: Sitting = end.value
            return found
        return None

    def seek_a_win(self, variant: AnyVariant) -> Generator[None, None, Sitting]:
        while True:
            deal = shuffle(self._random)
            if (yield from self._is_sure_win(variant.start(deal))):
                return self.sit(SURE_WIN, variant, deal)
