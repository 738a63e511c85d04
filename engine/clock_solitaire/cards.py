"""Playing cards."""

from collections import namedtuple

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
        return RANKS[self.rank - 1] + self.suit

    @property
    def symbol(self) -> str:
        """The card as people write it, such as 10♥."""
        rank = "10" if self.rank == 10 else RANKS[self.rank - 1]
        return rank + SUIT_SYMBOLS[SUITS.index(self.suit)]


# The shuffle starts from this order, so it can never change.
PACK = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUITS)
