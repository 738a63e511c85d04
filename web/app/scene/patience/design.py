"""All that a game with choices gives the page: where its piles lie, and its words."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from ...words.catalogue import _
from ...words.names import N_, card_name
from ..parts import Track

if TYPE_CHECKING:
    from typing import Any, ClassVar

    from clock_solitaire import Card

    from ..parts import Dial

PILE, STOCK, WASTE, HOME = "pile", "stock", "waste", "home"

# `x` and `y` are the centre of the first card, and `size` is its scale: see ../sizes.py. `fan` is
# the room for later cards to spread downwards. If it is negative, the top card keeps the place and
# earlier ones spread upwards. `label` shows while the heap is empty.
Heap = namedtuple("Heap", ("name", "role", "cards", "x", "y", "size", "fan", "label"))


class Design:
    """Each game's module has a `Design` of its own, made from this one."""

    GUIDE: str  # One line, for the first deal.
    GOAL: str
    WON: str
    SCORE: str
    # Why a card cannot go "home", "onto" a pile, or "anywhere", or is not "free".
    REASONS: ClassVar[dict[str, str]]
    TO_HOME = N_("To the discards.")
    # NOTE: Says where a card went, or should go. It follows that card's name.
    ONTO = N_("Onto the %(card)s.")
    REDEAL = N_("Turn the waste over")
    REDEALT = N_("The waste is turned over.")
    # NOTE: The headline of a lost game.
    DEAD_END = N_("No way on")
    CROWNED = 13  # The rank that a win shows in the middle.
    PASSES = 0  # through the stock, if there are several
    PAIRS = False  # Then either card of a move may be taken to the other.

    def __init__(self, state: Any) -> None:
        self.state = state

    def heaps(self) -> dict[int, Heap]:
        """By `data-pile`. The engine's piles keep their numbers."""
        raise NotImplementedError

    def homes(self, card: Card, heaps: dict[int, Heap]) -> list[int]:
        """The heaps that a card may be dropped on, to send it home."""
        return [number for number, heap in heaps.items() if heap.role == HOME]

    def to_home(self, card: Card) -> str:
        return _(self.TO_HOME)

    def onto(self, card: Card) -> str:
        return _(self.ONTO, card=card_name(card))

    def note(self) -> str:
        """Beside the score."""
        if not self.PASSES:
            return ""
        number = len(self.state.rounds) + 1
        # NOTE: A pass is one time through the stock.
        return _("Pass %(number)s of %(passes)s", number=number, passes=self.PASSES)

    def dial(self) -> Dial | None:
        return None

    def track(self) -> Track | None:
        return None

    def suits(self) -> tuple[str, str]:
        """The order of suits, with "?" for any not yet known, and the same in words."""
        return "", ""


def stock(cards: tuple[Card, ...], x: int, y: int, size: float) -> Heap:
    # NOTE: The cards still to be dealt.
    return Heap(_("Stock"), STOCK, cards, x, y, size, 0, "")


def waste(cards: tuple[Card, ...], x: int, y: int, size: float) -> Heap:
    # NOTE: The pile that the stock is dealt onto, whose top card can still be played.
    return Heap(_("Waste"), WASTE, cards, x, y, size, 0, "")


def discards(cards: tuple[Card, ...], x: int, y: int, size: float) -> Heap:
    # NOTE: The cards that are out of the game.
    return Heap(_("Discards"), HOME, cards, x, y, size, 0, "✓")


def pile(number: int, cards: tuple[Card, ...], x: int, y: int, size: float, fan: int = 0) -> Heap:
    return Heap(_("Pile %(number)s", number=number), PILE, cards, x, y, size, fan, "")


class FourColumns(Design):
    """Under a stock and the discards. Each has a bed, which shows the room that it has."""

    ACROSS = (-354, -118, 118, 354)

    def heaps(self) -> dict[int, Heap]:
        state = self.state
        # Once a pile is tall the cards shrink, so that thirteen can still be read.
        size, y, fan = (1.55, -196, 604) if max(map(len, state.piles)) <= 9 else (1.24, -221, 655)
        heaps = {
            number: pile(number, cards, self.ACROSS[number - 1], y, size, fan)
            for number, cards in enumerate(state.piles, 1)
        }
        heaps[5] = stock(state.stock, -118, -436, 1.15)
        heaps[6] = discards(state.home, 118, -436, 1.15)
        return heaps

    def track(self) -> Track:
        bed = "M{} -330h174q20 0 20 20v833q0 20-20 20h-174q-20 0-20-20v-833q0-20 20-20"
        return Track(None, 0, None, "".join([bed.format(x - 87) for x in self.ACROSS]))
