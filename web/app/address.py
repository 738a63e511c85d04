"""What an address asks for, and addresses to share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import ClockError, Deal, read_deal_number, read_deck, read_variant
from clock_solitaire.errors import quote
from clock_solitaire.reader import read_name

from . import words
from .settings import CHOICES

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.sitting import Ticket

_YES = ("1", "true", "yes", "on")
_NO = ("0", "false", "no", "off")


class Address:
    """Mistakes are collected in `problems`. Unknown parameters are ignored."""

    def __init__(self, query: dict[str, str]) -> None:
        self._query = query
        self.problems: list[str] = []
        self.overrides: dict[str, Any] = {}
        self.daily = read_name(query.get("deal", "")) == "daily"
        self.deal = self._deal()
        if "variant" in query:
            try:
                self.overrides["variant"] = read_variant(query["variant"]).id
            except ClockError as error:
                self.problems.append(str(error))
        self.game_is_unclear = bool(self.problems)
        self.embedded = self._switch("embed")
        self.autoplay = self._switch("autoplay")
        self._choice("runtime", CHOICES["runtime"][1:])  # The loader has acted on it.
        for name in ("control", "speed", "theme"):
            if choice := self._choice(name, CHOICES[name]):
                self.overrides[name] = choice
        if "learn" in query:
            self.overrides["learn"] = self._switch("learn")
            if self.overrides["learn"] and "control" not in self.overrides:
                self.overrides["control"] = "place"

    def _deal(self) -> Deal | None:
        try:
            if "deal" in self._query and "deck" in self._query:
                self.daily = False
                self.problems.append(words.BOTH_DEAL_AND_DECK)
            elif "deck" in self._query:
                return read_deck(self._query["deck"])
            elif "deal" in self._query and not self.daily:
                return Deal.numbered(read_deal_number(self._query["deal"]))
        except ClockError as error:
            self.problems.append(str(error))
        return None

    def _choice(self, name: str, choices: tuple[str, ...]) -> str:
        if name not in self._query:
            return ""
        if read_name(self._query[name]) in choices:
            return read_name(self._query[name])
        shown = ("1", "0") if "1" in choices else choices
        self.problems.append(words.not_one_of(name, quote(self._query[name]), shown))
        return ""

    def _switch(self, name: str) -> bool:
        return self._choice(name, _YES + _NO) in _YES


def query_for(ticket: Ticket) -> str:
    """The query that opens the same deal for anyone, on any day."""
    deal = ticket.deal
    cards = "deck=" + deal.replace(" ", "") if isinstance(deal, str) else f"deal={deal}"
    return f"?{cards}&variant={ticket.variant.id}"
