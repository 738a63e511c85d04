"""What cards and games are called, and how sentences are put side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.cards import KING

from .catalogue import _, hourly, ngettext, pgettext

if TYPE_CHECKING:
    from collections.abc import Sequence

    from clock_solitaire import Card


def N_(message: str) -> str:  # noqa: N802
    """Marks a message for the catalogue, to be looked up later."""
    return message


_NUMBERS = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
_RANKS = ("Ace",) + _NUMBERS + ("Jack", "Queen", "King")
_PLURALS = (
    N_("Aces"),
    N_("Twos"),
    N_("Threes"),
    N_("Fours"),
    N_("Fives"),
    N_("Sixes"),
    N_("Sevens"),
    N_("Eights"),
    N_("Nines"),
    N_("Tens"),
    N_("Jacks"),
    N_("Queens"),
    N_("Kings"),
)
_SUITS = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
_GAMES = {
    # NOTE: The game. For this and the other eight, use the name that card players know, if any.
    "clock": N_("Clock"),
    # NOTE: A kind of Clock, named after the timepiece. It gives a second chance.
    "watch": N_("Watch"),
    "twelve": N_("Twelve-pile Watch"),
    "german-clock": N_("German Clock"),
    "four-seasons": N_("Four Seasons"),
    "perpetual-motion": N_("Perpetual Motion"),
    "aces-up": N_("Aces Up"),
    "pyramid": N_("Pyramid"),
    "accordion": N_("Accordion"),
}


def english_name(card: Card) -> str:
    """Each of the 52 is a message of its own, since rank and suit must agree in many languages."""
    return f"{_RANKS[card.rank - 1]} of {_SUITS[card.suit]}"


def card_name(card: Card) -> str:
    name = english_name(card)
    return _(name)


def suit_name(suit: str) -> str:
    return _(_SUITS[suit])


def ranks_name(rank: int) -> str:
    return _(_PLURALS[rank - 1])


def hour_name(pile: int) -> str:
    if pile == KING:
        return _("Centre, Kings")
    return hourly("%(hour)s o’clock, %(ranks)s", pile, ranks=ranks_name(pile))


def game_name(variant_id: str) -> str:
    return _(_GAMES[variant_id])


def heading(variant_id: str) -> str:
    """Clock is the front door, so it goes by the site's name."""
    return _("Clock Solitaire") if variant_id == "clock" else game_name(variant_id)


def days_in_a_row(days: int) -> str:
    return ngettext("%(count)s day in a row!", "%(count)s days in a row!", days) if days > 1 else ""


def listed(items: Sequence[str]) -> str:
    if len(items) == 1:
        return items[0]
    most = pgettext("between the items of a list", ", ").join(items[:-1])
    return pgettext("the end of a list", "%(most)s and %(last)s", most=most, last=items[-1])


def sentences(*parts: str) -> str:
    """Those that are not empty, in a row. A label among them gets a full stop."""
    # NOTE: Every mark that can end a sentence, the plain full stop first.
    stops = pgettext("full stops", ".!?")
    ends = stops + "…"
    text = " ".join([part if part[-1] in ends else part + stops[0] for part in parts if part])
    for stop in stops:
        if stop > "\u3000":  # A full-width mark has its own space.
            text = text.replace(stop + " ", stop)
    return text
