"""One sitting at one deal: its moves, and what is needed to count it once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.deals import MAX_DEAL, Deal
from clock_solitaire.errors import ClockError
from clock_solitaire.game import Game
from clock_solitaire.games import GAMES
from clock_solitaire.reader import read_deck

from .dates import is_date
from .errors import NewerSaveError, SaveError
from .fields import expect, field, game_id, indexes, number

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.games import AnyState, AnyVariant

RANDOM, DAILY, CHOSEN, LINKED, TYPED, SURE_WIN = SOURCES = (
    "random",
    "daily",
    "chosen",
    "linked",
    "typed",
    "sure-win",
)
# What helped the player to an ending. Autoplay counts only if it made a choice.
AUTOPLAY, HINTS, UNDOS = HELPS = ("A", "H", "U")
PREFIX = "game:"
LONG_FIELDS = ("moves", "joined")  # They grow with the game.
NEW_PRESS, SAME_PRESS = "-", "+"
_NOT_IN_MOVES = ("  ", "\n", "\r", "\t", '"', "\\")
_INDEXES = ("unaided", "aided")
_OPTIONAL_TEXTS = ("joined", "line", "corners", "helps")
_SWITCHES = ("given_up", "punctual", "solved")
_GAMES = {variant.id: variant for variant in GAMES}


class Sitting:
    """Cheap to load and to list: no card is dealt until `replay`."""

    def __init__(
        self, unique: str, source: str, variant: AnyVariant, deal: int | str, date: int
    ) -> None:
        self.id = unique
        self.source = source
        self.variant = variant
        self.deal = deal  # a number, or the 52 cards
        self.date = date  # of a daily deal, as YYYYMMDD, or else 0
        self.moves = ""
        self.cursor = 0
        self.over = False
        self.unaided: list[int] = []  # indexes of the moves that a learner made without a hint
        self.aided: list[int] = []  # and of those that had one, since the last restart
        self.joined = ""  # NEW_PRESS or SAME_PRESS for each move. Past its end, all are new.
        self.line = ""  # moves that win from the deal, if a search has found some
        self.corners = ""  # in Four Seasons, the suit that the player put in each corner, or "-"
        self.day = 0  # when it was last played, as YYYYMMDD, or 0 if that is not known
        self.placed: int | None = None  # at the first ending
        self.helps = ""  # the `HELPS` on the way to that ending
        self.punctual = False  # A daily deal that has been finished within a day of its date.
        self.solved = False  # A daily deal that was lost, and then won at a later try.
        self.shown_from: int | None = None  # the first move that Autoplay chose in a later try
        self.beat: int | None = None  # a friend's score on this deal
        self.given_up = False
        self.order = 0  # its place among the games: it takes the last when it ends or is given up
        self.revision = 0  # of two copies, the higher is the later

    @staticmethod
    def begin(unique: str, source: str, variant: AnyVariant, deal: Deal, date: int = 0) -> Sitting:
        return Sitting(unique, source, variant, deal.number or str(deal), date)

    @property
    def in_progress(self) -> bool:
        return bool(self.moves) and not self.over

    @property
    def is_begun(self) -> bool:
        return bool(self.moves) or self.placed is not None

    @property
    def is_decided(self) -> bool:
        return self.placed is not None or self.given_up

    @property
    def is_counted(self) -> bool:
        """Whether it belongs in the statistics."""
        return self.source in (RANDOM, DAILY)

    @property
    def result(self) -> tuple[int | None, bool, bool]:
        return self.placed, self.punctual, self.solved

    @property
    def position(self) -> str:
        """Which game, and how far into it."""
        return f"{self.id} {self.cursor}"

    def dealt(self) -> Deal:
        return Deal.numbered(self.deal) if isinstance(self.deal, int) else read_deck(self.deal)

    def replay(self, game: Game | None = None) -> Game:
        """The game as it stands, with every move checked.

        Given a `game` of the same deal, it changes that one, and plays only the moves that differ.
        """
        game = game or Game(self.dealt(), self.variant)
        moves, played = self.moves.split(), game.notation.split()
        shared = 0
        while shared < min(len(moves), len(played)) and moves[shared] == played[shared]:
            shared += 1
        # Only a new move makes a game forget those that it could redo.
        if shared == len(moves) < len(played):
            shared = max(0, shared - 1)
        game.go_to(shared)
        for text in moves[shared:]:
            legal = [move for move in game.state.playable if str(move) == text]
            if not legal:
                raise SaveError("a game's moves do not fit its deal", code="bad-moves")
            game.play(legal[0])
        game.go_to(self.cursor)
        return game

    def follow(self, game: Game) -> None:
        """Take down where the game stands, and its result if this is its first ending."""
        state = game.state
        self.moves, self.cursor, self.over = game.notation, game.cursor, state.is_over
        if self.placed is None and has_result(state):
            self.placed = state.placed

    def note_help(self, helps: str) -> None:
        """What is done after the first ending does not change it."""
        if self.placed is None:
            self.helps = known_helps(self.helps + helps)

    def note_press(self, move: int, same_press: bool) -> None:
        """Note whether a new move came from the press before it. It replaces any undone moves."""
        self.joined = self.joined[:move]
        if self.shown_from is not None and move <= self.shown_from:
            self.shown_from = None
        if same_press:
            self.joined += NEW_PRESS * (move - len(self.joined)) + SAME_PRESS

    def note_autoplays_choice(self, move: int) -> None:
        self.note_help(AUTOPLAY)
        if self.placed is not None and self.shown_from is None:
            self.shown_from = move

    def is_joined(self, move: int) -> bool:
        """Whether it came from the same press as the move before."""
        return self.joined[move : move + 1] == SAME_PRESS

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
        later.note_help(self.helps + other.helps)
        ended = other if self.placed is None else self
        if ended.placed is not None:
            later.placed, later.order, later.helps = ended.placed, ended.order, ended.helps
        later.punctual, later.solved = self.punctual or other.punctual, self.solved or other.solved
        return later

    def copy(self) -> Sitting:
        twin = Sitting(self.id, self.source, self.variant, self.deal, self.date)
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    def to_record(self) -> dict[str, Any]:
        record = dict(self.__dict__)
        record["variant"] = self.variant.id
        for name in _INDEXES:
            record[name] = " ".join(map(str, record[name]))
        for name in _INDEXES + _OPTIONAL_TEXTS + _SWITCHES + ("date",):
            if not record[name]:  # Most are empty in most games.
                del record[name]
        for name in ("beat", "shown_from"):
            if record[name] is None:
                del record[name]
        return record

    def ticket(self) -> dict[str, Any]:
        """Which game it is, without its moves."""
        return {
            "id": self.id,
            "source": self.source,
            "variant": self.variant.id,
            "deal": self.deal,
            "date": self.date,
        }

    @staticmethod
    def from_ticket(record: Any) -> Sitting:
        source, name = field(record, "source", str), field(record, "variant", str)
        if source not in SOURCES or name not in _GAMES:
            raise NewerSaveError("it is a game of a newer version", code="newer")
        date = number(record, "date") if source == DAILY else 0
        expect(source != DAILY or is_date(date), "date")
        return Sitting(game_id(record.get("id")), source, _GAMES[name], _read_deal(record), date)

    @staticmethod
    def from_record(record: Any) -> Sitting:
        sitting = Sitting.from_ticket(record)
        moves = sitting.moves = field(record, "moves", str)
        # Checked and counted without splitting, since a start reads fifty games.
        expect(moves == moves.strip() and not any(each in moves for each in _NOT_IN_MOVES), "moves")
        count = moves.count(" ") + 1 if moves else 0
        sitting.cursor = number(record, "cursor", 0, count)
        sitting.over = field(record, "over", bool)
        sitting.unaided = indexes(record, "unaided", count - 1)
        sitting.aided = indexes(record, "aided")
        for name in _OPTIONAL_TEXTS:
            if name in record:
                setattr(sitting, name, field(record, name, str))
        for name in _SWITCHES:
            if name in record:
                setattr(sitting, name, field(record, name, bool))
        joined = sitting.joined
        expect(len(joined) <= count and not joined.strip(NEW_PRESS + SAME_PRESS), "joined")
        sitting.helps, sitting.corners = known_helps(sitting.helps), sitting.corners[:4]
        sitting.beat = number(record, "beat", 0, sitting.variant.goal) if "beat" in record else None
        sitting.shown_from = number(record, "shown_from") if "shown_from" in record else None
        sitting.day = number(record, "day") if "day" in record else 0
        if record.get("placed") is not None:
            sitting.placed = number(record, "placed", 0, sitting.variant.goal)
        sitting.order, sitting.revision = number(record, "order"), number(record, "revision")
        return sitting


def known_helps(marks: str) -> str:
    return "".join([each for each in HELPS if each in marks])


def has_result(state: AnyState) -> bool:
    """Whether no card can be gained."""
    return state.is_over or state.is_stuck


def _read_deal(record: dict[str, Any]) -> int | str:
    if type(record.get("deal")) is not str:
        return number(record, "deal", 1, MAX_DEAL)
    try:
        cards = str(read_deck(record["deal"]))
    except ClockError:
        cards = ""
    expect(bool(cards), "deal")
    return cards
