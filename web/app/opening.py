"""Which game a visit begins with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.sitting import LINKED

from . import dealer

if TYPE_CHECKING:
    from clock_solitaire import Variant
    from clock_solitaire.sitting import Sitting

    from .address import Address
    from .memory import Memory


def first_sitting(address: Address, variant: Variant, memory: Memory, tab_note: str) -> Sitting:
    if reloaded := memory.find(tab_note):
        return reloaded
    saved = memory.on_table()
    if saved and saved.in_progress and address.problems:
        return saved
    if address.deal or address.daily:
        deal = address.deal
        asked = dealer.sit(LINKED, variant, deal) if deal else dealer.daily(variant)
        return memory.find_like(asked.ticket) or asked
    if saved and ("variant" not in address.overrides or saved.ticket.variant.id == variant.id):
        return saved
    return dealer.random(variant)
