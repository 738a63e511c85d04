"""Playing cards."""

from collections import namedtuple

from .errors import DeckError, quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
KING = 13


class Card(namedtuple("Card", ("rank", "suit"))):
    """A rank from 1 (Ace) to 13 (King), which is also its pile, and a suit from "CDHS"."""

    __slots__ = ()
    rank: int
    suit: str

    def __str__(self) -> str:
        try:
            return _TEXTS[self]
        except (KeyError, TypeError):
            typed = quote(f"Card({self.rank!r}, {self.suit!r})")[1:-1]
        message = f"{typed} is not a card: ranks run from 1 to 13, and suits are C, D, H and S"
        raise DeckError(message, code="no-such-card", typed=typed)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def symbol(self) -> str:
        """The card as people write it, such as 10♥."""
        return str(self)[0].replace("T", "10") + SUIT_SYMBOLS[SUITS.index(self.suit)]


def is_red(suit: str) -> bool:
    return suit in "DH"


# The shuffle starts from this order, so it can never change.
PACK = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUITS)
_TEXTS = {card: RANKS[card.rank - 1] + card.suit for card in PACK}
