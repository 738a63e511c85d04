"""One sitting at one deal: its moves, and what is needed to count it once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..deals import MAX_DEAL, Deal
from ..errors import ClockError, NewerSaveError, SaveError
from ..game import Game
from ..games import GAMES
from ..reader import read_deck
from .fields import expect, field, game_id, number, numbers

if TYPE_CHECKING:
    from typing import Any

    from ..games import AnyVariant

RANDOM, DAILY, LATE, CHOSEN, LINKED, TYPED, SURE_WIN = SOURCES = (
    "random",
    "daily",
    "late",  # a missed day's deal
    "chosen",
    "linked",
    "typed",
    "sure-win",
)
PREFIX = "game:"
_GAMES = {variant.id: variant for variant in GAMES}


class Sitting:
    """Cheap to load and to list: no card is dealt until `replay`."""

    def __init__(self, unique: str, source: str, variant: AnyVariant, deal: int | str) -> None:
        self.id = unique
        self.source = source
        self.variant = variant
        self.deal = deal  # a number, or the 52 cards
        self.moves = ""
        self.cursor = 0
        self.over = False
        self.unaided: list[int] = []  # indexes of the moves that a learner made without a hint
        self.aided: list[int] = []  # and of those that had one, since the last restart
        self.joined: list[int] = []  # and of those made by the same press as the move before
        self.corners = ""  # in Four Seasons, the suit that the player put in each corner, or "-"
        self.day = 0  # when it was last played, as YYYYMMDD, or 0 if that is not known
        self.placed: int | None = None  # at the first ending
        self.order = 0  # its place among the recent games
        self.revision = 0  # of two copies, the higher is the later

    @staticmethod
    def begin(unique: str, source: str, variant: AnyVariant, deal: Deal) -> Sitting:
        # Every sitting at one day's deal shares an id, so the day counts once.
        daily = Sitting.daily_id(variant, deal.number or 0)
        name = {DAILY: daily, LATE: daily + "-late"}.get(source, unique)
        return Sitting(name, source, variant, deal.number or str(deal))

    @staticmethod
    def daily_id(variant: AnyVariant, date: int) -> str:
        return f"{variant.id}-{date}"

    @property
    def is_dated(self) -> bool:
        return self.source in (DAILY, LATE)

    @property
    def in_progress(self) -> bool:
        return bool(self.moves) and not self.over

    @property
    def is_begun(self) -> bool:
        return bool(self.moves) or self.placed is not None

    @property
    def is_luck(self) -> bool:
        """Whether it belongs in the statistics."""
        return self.source == RANDOM or self.is_dated

    def dealt(self) -> Deal:
        return Deal.numbered(self.deal) if isinstance(self.deal, int) else read_deck(self.deal)

    def replay(self) -> Game:
        """The game as it stands, with every move checked."""
        game = Game(self.dealt(), self.variant)
        for text in self.moves.split():
            legal = [move for move in game.state.playable if str(move) == text]
            if not legal:
                raise SaveError("a game's moves do not fit its deal", code="bad-moves")
            game.play(legal[0])
        while game.cursor > self.cursor:
            game.undo()
        return game

    def follow(self, game: Game) -> None:
        """Take down where the game stands, and its result if this is its first ending."""
        self.moves = game.notation
        self.cursor, self.over = game.cursor, game.state.is_over
        if self.over and self.placed is None:
            self.placed = game.state.placed

    def note_press(self, move: int, same_press: bool) -> None:
        """Note whether a new move came from the press before it. It replaces any undone moves."""
        self.joined = [index for index in self.joined if index < move]
        if same_press:
            self.joined.append(move)

    def credit(self, move: int, unaided: bool) -> None:
        """Note whether a move had a hint. Undo hides none."""
        if not unaided:
            self.note_hint(move)
        earned = [] if move in self.aided else [move]
        self.unaided = [index for index in self.unaided if index < move] + earned

    def note_hint(self, move: int) -> None:
        self.aided = sorted(set(self.aided + [move]))

    def merged(self, other: Sitting) -> Sitting:
        """Two copies of one game as one: the later moves, and the ending that either has seen.

        This copy wins a tie.
        """
        later = (other if other.revision > self.revision else self).copy()
        ended = other if self.placed is None else self
        if ended.placed is not None:
            later.placed, later.order = ended.placed, ended.order
        return later

    def copy(self) -> Sitting:
        twin = Sitting(self.id, self.source, self.variant, self.deal)
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    def to_record(self) -> dict[str, Any]:
        record = dict(self.__dict__)
        record["variant"] = self.variant.id
        for name in ("joined", "corners"):  # Most games have neither.
            if not record[name]:
                del record[name]
        return record

    def ticket(self) -> dict[str, Any]:
        """Which game it is, without its moves."""
        return {"id": self.id, "source": self.source, "variant": self.variant.id, "deal": self.deal}

    @staticmethod
    def from_ticket(record: Any) -> Sitting:
        source, name = field(record, "source", str), field(record, "variant", str)
        if source not in SOURCES or name not in _GAMES:
            raise NewerSaveError("it is a game of a newer version", code="newer")
        return Sitting(game_id(record.get("id")), source, _GAMES[name], _read_deal(record))

    @staticmethod
    def from_record(record: Any) -> Sitting:
        sitting = Sitting.from_ticket(record)
        sitting.moves = field(record, "moves", str)
        count = len(sitting.moves.split())
        sitting.cursor = number(record, "cursor", 0, count)
        sitting.over = field(record, "over", bool)
        sitting.unaided = sorted(set(numbers(record.get("unaided"), "unaided", count - 1)))
        sitting.aided = numbers(record.get("aided", []), "aided")
        sitting.joined = numbers(record.get("joined", []), "joined", count - 1)
        sitting.corners = field(record, "corners", str)[:4] if "corners" in record else ""
        sitting.day = number(record, "day") if "day" in record else 0
        if record.get("placed") is not None:
            sitting.placed = number(record, "placed", 0, sitting.variant.goal)
        sitting.order, sitting.revision = number(record, "order"), number(record, "revision")
        return sitting


def _read_deal(record: dict[str, Any]) -> int | str:
    if type(record.get("deal")) is not str or record["source"] in (DAILY, LATE):
        return number(record, "deal", 1, MAX_DEAL)
    try:
        cards = str(read_deck(record["deal"]))
    except ClockError:
        cards = ""
    expect(bool(cards), "deal")
    return cards
