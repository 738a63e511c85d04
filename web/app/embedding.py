"""Messages to and from the page that embeds the game. docs/publishing.md lists them."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from clock_solitaire import (
    ClockError,
    Deal,
    read_deal_number,
    read_deck,
    read_variant,
)
from clock_solitaire.saves import parse_json
from clock_solitaire.sitting import LINKED

from . import dealer, words
from .browser import host, proxy
from .play import PICK, STATE_CHANGES, TURN
from .settings import CHOICES

if TYPE_CHECKING:
    from typing import Any

    from .play import Play

LONGEST_MESSAGE = 5000


class Embedding:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._commands = {
            "deal": self._deal,
            "play": self._play_pile,
            "undo": self._undo,
            "autoplay": self._autoplay,
        }
        host.hearParent(proxy(self._obey))
        self._tell("ready")

    def draw(self, change: str) -> None:
        if change in STATE_CHANGES:
            self._tell("move", change)
        if change in (TURN, PICK) and self._play.state.is_over:
            self._tell("end")

    def _tell(self, event: str, action: str = "") -> None:
        state = self._play.state
        message = {
            "type": event,
            "deal": self._play.sitting.game.deal.number,
            "variant": state.variant.id,
            "state": state.status,
            "placed": state.placed,
            "card": str(state.last) if state.last else None,
            "piles": list(state.playable),
        }
        if action:
            message["action"] = action
        if event == "end":
            message["won"] = not self._play.left
        host.tellParent(json.dumps(message))

    def _obey(self, text: str) -> None:
        try:
            command = parse_json(text) if len(text) <= LONGEST_MESSAGE else None
            if not isinstance(command, dict):
                raise ClockError(words.too_long(LONGEST_MESSAGE))
            if type(command.get("version")) is not int or command["version"] != 1:
                raise ClockError(words.UNKNOWN_VERSION)
            if type(command.get("type")) is not str or command["type"] not in self._commands:
                raise ClockError(words.UNKNOWN_COMMAND)
            self._commands[command["type"]](command)
        except ClockError as error:
            report(str(error))

    def _deal(self, command: dict[str, Any]) -> None:
        variant = read_variant(_field(command, "variant", str, self._play.state.variant.id))
        if "deck" in command and "deal" in command:
            raise ClockError(words.BOTH_DEAL_AND_DECK)
        if "deck" in command:
            sitting = dealer.sit(LINKED, variant, read_deck(_field(command, "deck", str, "")))
        elif "deal" not in command:
            sitting = dealer.random(variant)
        elif command["deal"] == "daily":
            sitting = dealer.daily(variant)
        else:
            number = command["deal"]
            deal = Deal.numbered(read_deal_number(number) if type(number) is str else number)
            sitting = dealer.sit(LINKED, variant, deal)
        self._play.settings.change("variant", variant.id)
        self._play.open(sitting)

    def _play_pile(self, command: dict[str, Any]) -> None:
        pile = _field(command, "pile", int, None)
        self._play.state.play(pile)  # Raises, naming the cause, if the move is illegal.
        self._play.step(pile)

    def _undo(self, command: dict[str, Any]) -> None:
        self._play.take_back()

    def _autoplay(self, command: dict[str, Any]) -> None:
        on = _field(command, "on", bool, True)
        speed = _field(command, "speed", str, self._play.settings["speed"])
        if speed not in CHOICES["speed"]:
            raise ClockError(words.wrong_field("speed"))
        self._play.change_setting("speed", speed)
        self._play.set_autoplay(on)


def report(problem: str) -> None:
    host.tellParent(json.dumps({"type": "error", "message": problem}))


def _field(command: dict[str, Any], name: str, kind: type, default: Any) -> Any:
    if name in command and type(command[name]) is not kind:
        raise ClockError(words.wrong_field(name))
    return command.get(name, default)
