"""A tableau is all that a game with choices gives the page: where its piles lie, and its words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...record import record
from ...words.catalogue import _
from ...words.names import N_, card_name
from ..parts import Track

if TYPE_CHECKING:
    from clock_solitaire import Card
    from clock_solitaire.games.position import Position

    from ..parts import Dial

PLAIN, STOCK, WASTE, HOME = "plain", "stock", "waste", "home"


@record("name role cards x y size fan label")
class Pile:
    name: str
    role: str
    cards: tuple[Card, ...]
    x: int  # the centre of its first card: see ../sizes.py
    y: int
    size: float  # its cards' scale
    # The room for later cards to spread downwards. If it is negative, the top card stays at `y`
    # and earlier ones spread upwards.
    fan: int
    label: str  # shown while it is empty


class Tableau:
    GUIDE: str  # One line, for the first deal.
    GOAL: str
    WON: str
    SCORE: str
    # Why a card cannot move at all. It also stands in for any of the next three that a game lacks.
    NO_MOVE: str
    NOT_HOME = NOT_ONTO = COVERED = ""
    TO_HOME = N_("To the discards.")
    # NOTE: Says where a card went, or should go. It follows that card's name.
    ONTO = N_("Onto the %(card)s.")
    CHOOSE = N_("Choose a gold place for it.")
    REDEAL = N_("Turn the waste over")
    REDEALT = N_("The waste is turned over.")
    # NOTE: The headline of a lost game.
    DEAD_END = N_("No way on")
    CROWNED = 13  # The rank that a win shows in the middle.
    PAIRS = False  # Both cards of a move leave, so the player chooses both, in either order.

    def __init__(self, state: Position, corners: str = "") -> None:
        self.state = state
        self.corners = corners  # See Four Seasons, the one game that uses it.

    def piles(self) -> dict[int, Pile]:
        """By `data-pile`. The engine's piles keep their numbers."""
        raise NotImplementedError

    def homes(self, card: Card, piles: dict[int, Pile]) -> list[int]:
        """The piles that a card may be dropped on, to send it home."""
        return [number for number, pile in piles.items() if pile.role == HOME]

    def corners_after(self, card: Card, target: int) -> str:
        return self.corners

    def to_home(self, card: Card) -> str:
        return _(self.TO_HOME)

    def onto(self, card: Card) -> str:
        return _(self.ONTO, card=card_name(card))

    def note(self) -> str:
        """Beside the score."""
        if not self.state.PASSES:
            return ""
        number = len(self.state.rounds) + 1
        # NOTE: A pass is one time through the stock.
        return _("Pass %(number)s of %(passes)s", number=number, passes=self.state.PASSES)

    def dial(self) -> Dial | None:
        return None

    def track(self) -> Track | None:
        return None

    def suits(self) -> str:
        """The order that suits must come in, with "?" for any not yet known."""
        return ""

    def suits_name(self) -> str:
        return ""


def stock(cards: tuple[Card, ...], x: int, y: int, size: float) -> Pile:
    # NOTE: The cards still to be dealt.
    return Pile(_("Stock"), STOCK, cards, x, y, size, 0, "")


def waste(cards: tuple[Card, ...], x: int, y: int, size: float) -> Pile:
    # NOTE: The pile that the stock is dealt onto, whose top card can still be played.
    return Pile(_("Waste"), WASTE, cards, x, y, size, 0, "")


def discards(cards: tuple[Card, ...], x: int, y: int, size: float) -> Pile:
    # NOTE: The cards that are out of the game.
    return Pile(_("Discards"), HOME, cards, x, y, size, 0, "✓")


def numbered(
    number: int, cards: tuple[Card, ...], x: int, y: int, size: float, fan: int = 0
) -> Pile:
    return Pile(_("Pile %(number)s", number=number), PLAIN, cards, x, y, size, fan, "")


class FourColumns(Tableau):
    """Under a stock and the discards. Each has a bed, which shows the room that it has."""

    ACROSS = (-354, -118, 118, 354)

    def piles(self) -> dict[int, Pile]:
        state = self.state
        # Once a pile is tall the cards shrink, so that thirteen can still be read.
        size, y, fan = (1.55, -196, 604) if max(map(len, state.piles)) <= 9 else (1.24, -221, 655)
        piles = {
            number: numbered(number, cards, self.ACROSS[number - 1], y, size, fan)
            for number, cards in enumerate(state.piles, 1)
        }
        piles[5] = stock(state.stock, -118, -436, 1.15)
        piles[6] = discards(state.home, 118, -436, 1.15)
        return piles

    def track(self) -> Track:
        bed = "M{} -330h174q20 0 20 20v833q0 20-20 20h-174q-20 0-20-20v-833q0-20 20-20"
        return Track(None, 0, None, "".join([bed.format(x - 87) for x in self.ACROSS]))
