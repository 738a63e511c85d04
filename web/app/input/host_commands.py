"""Commands from the page that embeds the game. docs/publishing.md lists them.

Refusals are for that page's programmer, and so stay in English.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import ClockError, Deal, read_deal_number, read_deck, read_variant
from clock_solitaire.records.envelope import parse_json
from clock_solitaire.records.sitting import LINKED

from ..session.address import both_deal_and_deck
from ..session.options import CHOICES

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from clock_solitaire.games import AnyVariant

    from ..browser.dom import Page
    from ..session.session import Session
    from ..stage import Stage

LONGEST_MESSAGE = 5000
# Room for a deal and all the moves of the longest game, several times over.
MOST_WAITING, MOST_WAITING_TEXT = 10_000, 1_000_000
# Between slices the page can answer, and MicroPython frees its garbage.
SLICE = 25


class HostCommands:
    """Obeys them in order. Those after a `deal` wait until its game is on the table."""

    def __init__(
        self, page: Page, session: Session, stage: Stage, refuse: Callable[[ClockError], None]
    ) -> None:
        self._session = session
        self._refuse = refuse
        self._queue: list[str] = []
        # Since the queue was last empty. Refused commands count, so that it never has a gap.
        self._heard = self._heard_text = 0
        self._awaited: AnyVariant | None = None
        self._timer = page.timer(self._obey_some)
        page.host.hearParent(page.callback(self._hear))
        stage.watch(lambda _scene, _last: self._timer.start(0) if self._queue else None)

    def _hear(self, text: str) -> None:
        if len(text) > LONGEST_MESSAGE:
            self._refuse(_too_long())
            return
        if not self._queue:
            self._heard = self._heard_text = 0
            if not self._session.is_waiting:
                self._awaited = None
        self._heard += 1
        self._heard_text += len(text)
        if self._heard > MOST_WAITING or self._heard_text > MOST_WAITING_TEXT:
            limit = f"{MOST_WAITING:,} commands or {MOST_WAITING_TEXT:,} characters of JSON"
            self._refuse(ClockError("too many commands are waiting: the limit is " + limit))
        else:
            self._queue.append(text)
        self._obey_some()

    def _obey_some(self) -> None:
        for _command in range(SLICE):
            if not self._queue or self._session.is_waiting:
                return
            text = self._queue.pop(0)
            try:
                if self._awaited not in (None, self._session.game.variant):
                    raise ClockError("the game that this command waited for did not arrive")
                self._awaited = obey(self._session, text)
            except ClockError as error:
                self._refuse(error)
        self._timer.start(0)


def obey(session: Session, text: str) -> AnyVariant | None:
    """Returns any game that it deals. Raises, having changed nothing, if it is refused."""
    command = parse_json(text)
    if not isinstance(command, dict):
        raise _too_long()
    if type(command.get("version")) is not int or command["version"] != 1:
        raise ClockError("version must be 1")
    kind = command.get("type")
    if kind == "deal":
        return _deal(session, command)
    if kind == "play":
        _play(session, command)
    elif kind == "undo":
        session.undo()
    elif kind == "autoplay":
        _autoplay(session, command)
    else:
        raise ClockError("type must be deal, play, undo or autoplay")
    return None


def _play(session: Session, command: dict[str, Any]) -> None:
    if session.family.has_choices and "pile" in command:
        raise ClockError("in this game, play takes a move and not a pile")
    move = _field(command, "move", str if session.family.has_choices else int, None)
    session.play(_field(command, "pile", int, move))


def _deal(session: Session, command: dict[str, Any]) -> AnyVariant:
    dealer = session.dealer
    variant = read_variant(_field(command, "variant", str, session.game.variant.id))
    if "deck" in command and "deal" in command:
        raise both_deal_and_deck()
    if "deck" in command:
        sitting = dealer.sit(LINKED, variant, read_deck(_field(command, "deck", str, "")))
    elif "deal" not in command:
        session.next_game.new_deal(variant)
        return variant
    elif command["deal"] == "daily":
        sitting = dealer.daily(variant)
    else:
        number = command["deal"]
        deal = Deal.numbered(read_deal_number(number) if type(number) is str else number)
        sitting = dealer.sit(LINKED, variant, deal)
    session.next_game.open(sitting)
    return variant


def _autoplay(session: Session, command: dict[str, Any]) -> None:
    on = _field(command, "on", bool, True)
    speed = _field(command, "speed", str, session.settings["speed"])
    if speed not in CHOICES["speed"]:
        raise _wrong_field("speed")
    session.change_setting("speed", speed)
    session.set_autoplay(on)


def _field(command: dict[str, Any], name: str, kind: type, default: Any) -> Any:
    if name in command and type(command[name]) is not kind:
        raise _wrong_field(name)
    return command.get(name, default)


def _too_long() -> ClockError:
    limit = f"the limit is {LONGEST_MESSAGE:,} characters of JSON"
    return ClockError("the message is too long or too deep: " + limit)


def _wrong_field(name: str) -> ClockError:
    return ClockError(f"{name} has a value that this command cannot take")
