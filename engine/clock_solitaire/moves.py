"""A move in a game with choices is text: `deal`, `7H` (home), `7H>8S` (onto) or `7H>3` (into)."""

from __future__ import annotations

from collections import namedtuple

from .cards import PACK, Card
from .errors import DeckError, IllegalMoveError, quote, wrong_type
from .reader import read_name, scan_cards

DEAL = "deal"
_CARDS = {str(card): card for card in PACK}


class Move(namedtuple("Move", ("card", "target"))):
    """A move in its parts, which `str` joins again. A deal has neither."""

    __slots__ = ()
    card: Card | None
    target: Card | int | None  # a card, an empty pile's number, or None for home

    def __str__(self) -> str:
        return DEAL if self == (None, None) else move_text(self[0], self[1])

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def move_text(card: Card, target: Card | int | None = None) -> str:
    return str(card) if target is None else str(card) + ">" + str(target)


def split_move(move: str) -> tuple[Card, Card | int | None]:
    """The card and its target. The move must be written as `move_text` writes it."""
    target = move[3:]
    return _CARDS[move[:2]], _CARDS.get(target) or (int(target) if target else None)


def read_move(typed: str | Card | Move) -> Move:
    """A move as `playable` lists it or as people type it, such as " 10♥ > js"."""
    if not isinstance(typed, (str, Card, Move)):
        raise wrong_type(IllegalMoveError, 'a move, such as "deal", "7H" or "7H>8S"', typed)
    text = read_name(str(typed))
    if text == DEAL:
        return Move(None, None)
    parts = [_read_part(part.strip(" ")) for part in text.split(">")]
    if len(parts) > 2 or None in parts or not isinstance(parts[0], Card):
        shown = quote(str(typed))
        message = f"{shown} is not a move: moves look like deal, 7H, 7H>8S or 7H>3"
        raise IllegalMoveError(message, code="not-a-move", typed=shown)
    return Move(parts[0], parts[1] if len(parts) == 2 else None)


def _read_part(text: str) -> Card | int | None:
    if 0 < len(text) <= 2 and all("0" <= digit <= "9" for digit in text):
        return int(text, 10)
    try:
        cards = list(scan_cards(text))
    except DeckError:
        return None
    return cards[0] if len(cards) == 1 else None
