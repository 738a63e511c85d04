"""A tableau is all that a game with choices gives the page: where its piles lie, and its words."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ..frozen import frozen
from ..words.catalogue import _
from ..words.names import N_, card_name

if TYPE_CHECKING:
    from clock_solitaire import Card
    from clock_solitaire.games.position import Position

    from ..saves.sitting import Sitting
    from ..scene.parts import Dial, Suits
    from ..scene.sizes import Room

PLAIN, STOCK, WASTE, HOME = "plain", "stock", "waste", "home"
CHOOSE_A_PLACE = N_("Choose a gold place for it.")


@frozen("name role cards x y size fan label")
class Pile:
    name: str
    role: str
    cards: tuple[Card, ...]
    x: int  # the centre of its first card: see ../scene/sizes.py
    y: int
    size: float  # its cards' scale
    fan: int  # The room for its cards to spread down from `y`, or if negative both ways from it.
    label: str  # shown while it is empty


@frozen("card x y size angle")
class Flourish:
    """Where a win puts one card."""

    card: Card
    x: float
    y: float
    size: float
    angle: float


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
    # NOTE: A hint, as a whole sentence.
    HINT_HOME = N_("Discard the %(card)s.")
    HINT_ONTO = N_("Move the %(card)s onto the %(other)s.")
    # NOTE: This and the next tell the player what they did, in a look back through the game.
    YOU_HOME = N_("You discarded the %(card)s.")
    YOU_ONTO = N_("You moved the %(card)s onto the %(other)s.")
    CHOOSE = CHOOSE_A_PLACE
    AGAINST_ADVICE = ""  # Why a move lost, if `advice` had warned of it.
    REDEAL = N_("Turn the waste over")
    REDEALT = N_("The waste is turned over.")
    # NOTE: The headline of a lost game.
    DEAD_END = N_("No way on")
    # Where the big button does the obvious thing, what it says when a card can move.
    PLAY_AND_DEAL = ""
    MAKES_EVERY_MATCH = False  # One press of that button makes them all, and not just one.
    PAIRS = False  # Both cards of a move leave, so the player chooses both, in either order.
    TAKES_TWO_TAPS = False  # One tap never puts a card onto another.
    OPEN_STOCK = False  # Its top card lies face up, beside the rest.
    HIDES_DISCARDS = False  # Cards that go home are turned face down.

    def __init__(self, state: Position, room: Room, sitting: Sitting | None) -> None:
        self.state = state
        self.room = room
        self.sitting = sitting

    def piles(self) -> dict[int, Pile]:
        """By `data-pile`. The engine's piles keep their numbers."""
        raise NotImplementedError

    def win(self, dealt: tuple[Card, ...]) -> list[Flourish]:
        """The picture that all 52 cards make when the game is won, from the back to the front."""
        raise NotImplementedError

    def reach(self, number: int) -> list[int]:
        """The only places that a pile's card could go to, where the layout does not show them."""
        return []

    def advice(self) -> str:
        """Something that the player should know before the obvious move."""
        return ""

    def homes(self, card: Card, piles: dict[int, Pile]) -> list[int]:
        """The piles that a card may be dropped on, to send it home."""
        return [number for number, pile in piles.items() if pile.role == HOME]

    def annotate(self, sitting: Sitting, card: Card, target: int) -> None:
        """Note which pile the player chose for a card, where the rules do not mind."""

    def uses(self, card: Card, target: Card | int | None) -> list[tuple[Card | int, Card]]:
        """What a move cannot do without, and for the sake of which card."""
        if isinstance(target, tuple) and self.PAIRS:
            return [(target, card), (card, target)]
        return [(target, card)] if target else []

    def would_do(self, card: Card, other: Card) -> bool:
        """Whether a card would do for the other, just as the one that it has covered would."""
        return False

    def next_deal_loses(self) -> bool:
        """Whether the player should be warned of that."""
        return False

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

    def beds(self, piles: dict[int, Pile]) -> str | None:
        return None

    def suits(self) -> Suits | None:
        return None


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


def bed(x: int, y: int, width: int, height: int) -> str:
    """A darker patch of felt, by its centre. Its stroke adds the rest, and rounds its corners."""
    width, height = width - 48, height - 48
    return f"M{x - width // 2} {y - height // 2}h{width}v{height}h{-width}z"


def fanned(card: Card, x: float, y: float, reach: float, size: float, angle: float) -> Flourish:
    """A card that stands so far out from a point, like the hand of a clock."""
    turn = math.radians(angle)
    return Flourish(card, x + reach * math.sin(turn), y - reach * math.cos(turn), size, angle)
