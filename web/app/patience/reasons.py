"""Why a move lost: what the winning line does with the card, or the gap, that it used up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.moves import DEAL, split_move

from ..words.catalogue import _
from ..words.names import card_name
from .games import tableau_of

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from clock_solitaire import Card


def reason(state: Any, played: Any, line: tuple[Any, ...]) -> Generator[None, None, str]:
    """Or nothing, where the line has no plain use for it. It may be paused at each move."""
    if played == DEAL:
        return ""
    tableau, (moved, target) = tableau_of(state), split_move(played)
    if tableau.advice():
        return _(tableau.AGAINST_ADVICE)
    still_free = state.play(played).free
    spent = [each for each in (moved, target) if each and each not in still_free]
    for move in line:
        if move == DEAL and isinstance(target, int):
            break  # After a deal, an empty pile may be a new one.
        for used, card in [] if move == DEAL else tableau_of(state).uses(*split_move(move)):
            if used in spent:
                is_plain = card not in (moved, target) and not tableau.would_do(moved, card)
                return _needed(used, card) if is_plain else ""
        state = state.play(move)
        yield
    return ""


def _needed(used: Card | int, card: Card) -> str:
    if isinstance(used, int):
        return _("The empty pile was needed for the %(card)s.", card=card_name(card))
    return _(
        "The %(other)s was needed for the %(card)s.", other=card_name(used), card=card_name(card)
    )
