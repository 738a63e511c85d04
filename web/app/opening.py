"""Which game a visit begins with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.errors import SaveError
from clock_solitaire.saves import unseal
from clock_solitaire.sitting import LINKED, Sitting, Ticket

from . import dealer

if TYPE_CHECKING:
    from clock_solitaire import Variant

    from .address import Address
    from .memory import Memory


def first_sitting(address: Address, variant: Variant, memory: Memory, tab_note: str) -> Sitting:
    saved = memory.on_table()
    reloaded = _reloaded(memory, tab_note) if saved else None
    if reloaded and not (address.daily and _is_a_past_day(reloaded)):
        return reloaded
    if saved and saved.in_progress and address.game_is_unclear:
        return saved
    if address.daily:
        daily = dealer.daily(variant)
        return memory.find_like(daily.ticket) or daily
    asked = dealer.sit(LINKED, variant, address.deal) if address.deal else dealer.random(variant)
    if address.autoplay:  # A link to watch must not play out the player's own game.
        return asked
    if address.deal:
        return memory.find_like(asked.ticket) or asked
    if saved and ("variant" not in address.overrides or saved.ticket.variant.id == variant.id):
        return saved
    return asked


def _reloaded(memory: Memory, tab_note: str) -> Sitting | None:
    """This tab's game. Storage has it, unless another tab displaced it unbegun or ended."""
    try:
        record = unseal(tab_note)
        return memory.find(Ticket.from_record(record).id) or Sitting.from_record(record)
    except SaveError:
        return None


def _is_a_past_day(sitting: Sitting) -> bool:
    return not sitting.in_progress and sitting.ticket.deal != dealer.today()
