"""Deals: the order of the pack, from a number or card by card."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from .cards import PACK, RANKS, SUITS, Card
from .errors import DealNumberError, DeckError, quote, wrong_type

if TYPE_CHECKING:
    from collections.abc import Iterable

MAX_DEAL = 2**31 - 1
MOST_NAMED = 4


class Deal(namedtuple("Deal", ("number", "cards"))):
    """52 cards, first dealt first, and their deal number if they have one."""

    __slots__ = ()
    number: int | None
    cards: tuple[Card, ...]

    @staticmethod
    def numbered(number: int) -> Deal:
        """The Microsoft FreeCell shuffle. A number means the same deal forever."""
        seed = number = check_deal_number(number)
        pack = list(PACK)
        cards = []
        for left in range(52, 0, -1):
            seed = (214013 * seed + 2531011) & MAX_DEAL
            index = (seed >> 16) % left
            cards.append(pack[index])
            pack[index] = pack[left - 1]
        return Deal(number, tuple(cards))

    @staticmethod
    def random() -> Deal:
        """A numbered deal, so that it can be dealt again. `random.seed` repeats it."""
        # Imported by name and only here, because the page lacks `random` and never calls this.
        random = __import__("random")
        return Deal.numbered(random.randint(1, MAX_DEAL))

    @staticmethod
    def from_cards(cards: Iterable[Card]) -> Deal:
        return Deal(None, check_pack(cards))

    def __str__(self) -> str:
        return " ".join(str(card) for card in self.cards)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Deal.numbered({self.number})" if self.number else f"read_deck({str(self)!r})"


def whole_number(value: object) -> int | None:
    """Any integer, NumPy's included, but not True or 1.0."""
    if type(value) is int:
        return value
    try:
        return None if isinstance(value, bool) else int(value.__index__())  # type: ignore[attr-defined]
    except (AttributeError, TypeError):
        return None


def as_deal(deal: Deal | int) -> Deal:
    if isinstance(deal, Deal):
        return deal
    if whole_number(deal) is None:
        raise wrong_type(DealNumberError, "a Deal or a deal number (read_deck reads text)", deal)
    return Deal.numbered(deal)


def check_deal_number(number: int) -> int:
    whole, message = whole_number(number), f"deal numbers run from 1 to {MAX_DEAL:,}"
    if whole is None:
        message += f": {wrong_type(DealNumberError, 'a whole number', number)}"
    if whole is None or not 1 <= whole <= MAX_DEAL:
        raise DealNumberError(message, code="no-such-deal", most=MAX_DEAL)
    return whole


def check_pack(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards, if they are one whole pack."""
    try:
        deck = tuple(cards)
    except TypeError:
        raise wrong_type(DeckError, "52 cards", cards) from None
    counts, plain = [0] * 52, []
    for place, card in enumerate(deck, 1):
        if not isinstance(card, Card):
            cause = wrong_type(DeckError, "a Card (read_deck reads text)", card)
            message = f"card {place} is not a card: {cause}"
            raise DeckError(message, code="not-a-card", place=place, typed=quote(repr(card)))
        # The pack's own card takes its place, since a NumPy rank would overflow in the rules.
        text = str(card)
        index = 4 * RANKS.index(text[0]) + SUITS.index(text[1])
        counts[index] += 1
        plain.append(PACK[index])
    repeated = [(card.symbol, count) for card, count in zip(PACK, counts) if count > 1]
    missing = [card.symbol for card, count in zip(PACK, counts) if not count]
    if repeated or missing:
        message = _describe(len(deck), repeated, missing)
        raise DeckError(
            message, code="not-a-pack", count=len(deck), repeated=repeated, missing=missing
        )
    return tuple(plain)


def _describe(count: int, repeated: list[tuple[str, int]], missing: list[str]) -> str:
    faults = [f"{card} appears " + ("twice" if n == 2 else f"{n} times") for card, n in repeated]
    if len(faults) > MOST_NAMED:
        faults = [f"{len(faults)} cards appear more than once"]
    if missing:
        faults.append(_missing(missing))
    if count == 52:
        return _join(faults)
    found = "is 1 card" if count == 1 else f"are {count} cards"
    return f"there {found}, not 52" + (": " + _join(faults) if count else "")


def _missing(symbols: list[str]) -> str:
    if len(symbols) > MOST_NAMED + 1:
        symbols = symbols[:MOST_NAMED] + [f"{len(symbols) - MOST_NAMED} more"]
    return _join(symbols) + (" is missing" if len(symbols) == 1 else " are missing")


def _join(items: list[str]) -> str:
    return items[0] if len(items) == 1 else ", ".join(items[:-1]) + " and " + items[-1]
