"""New sittings, from the browser's secure random source and its calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Deal, State, daily_number
from clock_solitaire.sitting import DAILY, RANDOM, SURE_WIN, Sitting, Ticket

from .browser import host

if TYPE_CHECKING:
    from clock_solitaire import Variant


def today() -> int:
    return daily_number(*[int(part) for part in host.today().split(" ")])


def random_deal() -> Deal:
    number = 0
    while not number:
        number = host.random31Bits()
    return Deal.numbered(number)


def sit(source: str, variant: Variant, deal: Deal) -> Sitting:
    unique = f"{host.random31Bits():x}{host.random31Bits() & 0xFFFF:x}"
    return Sitting(Ticket.issue(unique, source, variant, deal), deal)


def random(variant: Variant) -> Sitting:
    return sit(RANDOM, variant, random_deal())


def daily(variant: Variant) -> Sitting:
    return sit(DAILY, variant, Deal.numbered(today()))


def sure_win(variant: Variant) -> Sitting:
    """A deal that needs no second chance, so that no pick can spoil it."""
    while True:
        deal = random_deal()
        end = State.dealt(deal, variant).finish()
        if end.placed == variant.cards and end.picked is None:
            return sit(SURE_WIN, variant, deal)
