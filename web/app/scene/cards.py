"""What both families need in order to put cards on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.cards import KING, SUITS

if TYPE_CHECKING:
    from clock_solitaire import Card, Game

_last: tuple[Game, dict[Card, tuple[int, str]]] | None = None


def elements(game: Game, ranks: int = KING) -> dict[Card, tuple[int, str]]:
    """Which of the page's 52 elements stands for each card, and the card's face.

    They go by the order of the deal, 13 to a round, so an element gives no card away. With only
    twelve ranks in play, the last of each round is unused. Worked out once a game.
    """
    global _last
    if _last is None or _last[0] is not game:
        dealt = enumerate([card for card in game.deal.cards if card.rank <= ranks])
        _last = (game, {card: (n // ranks * KING + n % ranks, str(card)) for n, card in dealt})
    return _last[1]


def in_wreath(card: Card) -> str:
    """A card's pose at Clock's win: each rank goes to its hour."""
    return f"hour{card.rank} leaf{SUITS.index(card.suit)}"
