"""A move, as a whole sentence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.moves import DEAL, split_move

from ..words.catalogue import _
from ..words.names import N_, card_name, sentences

if TYPE_CHECKING:
    from .tableau import Tableau


def deal_label(tableau: Tableau) -> str:
    # NOTE: A verb, on the big button: deal the next cards from the stock.
    return _("Deal") if tableau.state.stock else _(tableau.REDEAL)


def to_make(tableau: Tableau, move: str) -> str:
    if move == DEAL:
        return sentences(deal_label(tableau))
    into = N_("Move the %(card)s to pile %(number)s.")
    return _sentence(move, tableau.HINT_HOME, tableau.HINT_ONTO, into)


def made(tableau: Tableau, move: str) -> str:
    if move == DEAL:
        # NOTE: The player dealt from the stock, in a look back through the game.
        return _("You dealt.")
    into = N_("You moved the %(card)s to pile %(number)s.")
    return _sentence(move, tableau.YOU_HOME, tableau.YOU_ONTO, into)


def _sentence(move: str, home: str, onto: str, into: str) -> str:
    card, target = split_move(move)
    if target is None:
        return _(home, card=card_name(card))
    if isinstance(target, int):
        return _(into, card=card_name(card), number=target)
    return _(onto, card=card_name(card), other=card_name(target))
