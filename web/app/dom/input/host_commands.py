"""Commands from the page that embeds the game. docs/publishing.md lists them.

Refusals are for that page's programmer, and so stay in English.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import ClockError, Deal, read_deal_number, read_deck, read_variant

from ...families import family_of
from ...saves.envelope import parse_json
from ...saves.sitting import LINKED
from ...session import next_game
from ...settings.address import both_deal_and_deck
from ...settings.options import CHOICES

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...session.session import Session
    from ..page import Page

LONGEST_MESSAGE = 5000


def obey_the_host(page: Page, session: Session, refuse: Callable[[ClockError], None]) -> None:
    def hear(text: str) -> None:
        try:
            _obey(session, text)
        except ClockError as error:
            refuse(error)

    page.host.hearParent(page.callback(hear))


def _obey(session: Session, text: str) -> None:
    """Raises, having changed nothing, if the command is refused."""
    command = parse_json(text) if len(text) <= LONGEST_MESSAGE else None
    if not isinstance(command, dict):
        limit = f"the limit is {LONGEST_MESSAGE:,} characters of JSON"
        raise ClockError("the message is too long or too deep: " + limit)
    if type(command.get("version")) is not int or command["version"] != 1:
        raise ClockError("version must be 1")
    while session.job and session.is_waiting:  # The command is for the deal that is being sought.
        session.job.step()
    kind = command.get("type")
    if kind == "deal":
        _deal(session, command)
    elif kind == "play":
        _play(session, command)
    elif kind == "undo":
        session.undo()
    elif kind == "autoplay":
        _autoplay(session, command)
    else:
        raise ClockError("type must be deal, play, undo or autoplay")


def _play(session: Session, command: dict[str, Any]) -> None:
    kind = family_of(session.game.variant).MOVE_TYPE
    if "pile" in command and kind is not int:
        raise ClockError("in this game, play takes a move and not a pile")
    move = _field(command, "move", kind, None)
    session.play(_field(command, "pile", int, move))


def _deal(session: Session, command: dict[str, Any]) -> None:
    dealer = session.dealer
    variant = read_variant(_field(command, "variant", str, session.game.variant.id))
    if "deck" in command and "deal" in command:
        raise both_deal_and_deck()
    if "deck" in command:
        sitting = dealer.sit(LINKED, variant, read_deck(_field(command, "deck", str, "")))
    elif "deal" not in command:
        next_game.new_deal(session, variant)
        return
    elif command["deal"] == "daily":
        sitting = dealer.daily(variant, dealer.today())
    else:
        number = command["deal"]
        deal = Deal.numbered(read_deal_number(number) if type(number) is str else number)
        sitting = dealer.sit(LINKED, variant, deal)
    session.open(sitting)


def _autoplay(session: Session, command: dict[str, Any]) -> None:
    on = _field(command, "on", bool, True)
    speed = _field(command, "speed", str, session.settings["speed"])
    if speed not in CHOICES["speed"]:
        raise _wrong_field("speed")
    session.change_setting("speed", speed)
    next_game.switch_autoplay(session, on)


def _field(command: dict[str, Any], name: str, kind: type, default: Any) -> Any:
    if name in command and type(command[name]) is not kind:
        raise _wrong_field(name)
    return command.get(name, default)


def _wrong_field(name: str) -> ClockError:
    return ClockError(f"{name} has a value that this command cannot take")
