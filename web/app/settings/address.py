"""What an address asks for. web/loader/visit/address.js has taken it apart."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import ClockError, Deal, read_deal_number, read_deck
from clock_solitaire.errors import quote
from clock_solitaire.games import unknown_variant
from clock_solitaire.reader import read_name

from .options import COLOUR, OVERRIDES, PARAMETERS, SWITCH

if TYPE_CHECKING:
    from typing import Any


class Address:
    """`asked` has the parameters that made sense, and `mistaken` the text of the others."""

    def __init__(self, asked: dict[str, Any], mistaken: dict[str, str]) -> None:
        self.embedded = bool(asked.get("embed"))
        self.autoplay = bool(asked.get("autoplay"))
        self.overrides = {name: asked[name] for name in OVERRIDES if name in asked}
        if asked.get("learn") and "control" not in asked:
            self.overrides["control"] = "place"
        self.beat: str | None = None if self.embedded else asked.get("beat")
        self.problems: list[ClockError] = []
        self.daily = "deck" not in asked and read_name(asked.get("deal", "")) == "daily"
        self.deal: Deal | None = None
        try:
            self.deal = None if self.daily else _read_deal(asked)
        except ClockError as error:
            self.problems.append(error)
        self.game_is_unclear = bool(self.problems) or "variant" in mistaken
        self.problems += [_mistake(name, mistaken[name]) for name in sorted(mistaken)]


def both_deal_and_deck() -> ClockError:
    return ClockError("it has both a deal number and a deck", code="deal-and-deck")


def _read_deal(asked: dict[str, Any]) -> Deal | None:
    if "deal" in asked and "deck" in asked:
        raise both_deal_and_deck()
    if "deck" in asked:
        return read_deck(asked["deck"])
    return Deal.numbered(read_deal_number(asked["deal"])) if "deal" in asked else None


def _mistake(name: str, text: str) -> ClockError:
    if name == "variant":
        return unknown_variant(text)
    typed = quote(text)
    if PARAMETERS[name] == COLOUR:
        message = f"{name} cannot be {typed} (give six hexadecimal digits, such as 1d5a46)"
        return ClockError(message, code="bad-colour", name=name, typed=typed)
    choices = "1, 0" if PARAMETERS[name] == SWITCH else ", ".join(PARAMETERS[name])
    message = f"{name} cannot be {typed} (choose from {choices})"
    return ClockError(message, code="bad-choice", name=name, typed=typed, choices=choices)
