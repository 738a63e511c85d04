"""The moves that a tab's note brings from another language's page: see views/address_view.py."""

from __future__ import annotations

from clock_solitaire.errors import SaveError
from clock_solitaire.records.envelope import unseal
from clock_solitaire.records.sitting import Sitting


def with_noted_moves(known: Sitting, tab_note: str) -> Sitting:
    """The note's copy of a game, if that is whole, legal and later. Otherwise the known one."""
    try:
        noted = Sitting.from_record(unseal(tab_note)[1])
        is_same_deal = (noted.variant, noted.deal) == (known.variant, known.deal)
        if not is_same_deal or noted.revision <= known.revision:
            return known
        game = noted.replay()
    except SaveError:
        return known
    # A note is outside text, so its result is worked out again.
    noted.placed, noted.order, noted.revision = known.placed, known.order, known.revision + 1
    helps, noted.helps, noted.given_up = noted.helps, known.helps, known.given_up
    noted.note_help(helps)
    noted.follow(game)
    return noted
