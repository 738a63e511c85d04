"""Could it have come out? A look back through a lost game, while the search goes on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.solver import needs_foresight, sure_line
from clock_solitaire.solver.reviewer import Reviewer
from clock_solitaire.verdicts import UNKNOWN, UNWINNABLE, WINNABLE

from ..dealing.dailies import is_proved
from ..session import events
from ..session.job import Job
from .reasons import reason

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..session.session import Session

OPENS_AFTER_MS = 800  # Most turning points are found by then.
LIMIT = 12_000  # positions a look. It bounds the memory that MicroPython's collector walks over.


class Review:
    """A moment is a number of the moves made. Nothing is saved until the player tries again."""

    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self._reviewer = Reviewer(session.game, LIMIT)
        self._job = Job(self._search(), session.dealer.now, lambda _: None)
        self._began = session.dealer.now()
        self.at = self.end = self.lost = session.game.cursor  # `at` is on the table
        self.won = -1  # The moments between `won` and `lost` are not known.
        self.line: tuple[int | str, ...] = ()  # It wins from `won`.
        self.has_opened = False  # From then on, only the player moves the table.
        self.is_bad_luck = False
        self.reason = ""

    @property
    def is_thinking(self) -> bool:
        return not self._job.is_over

    @property
    def verdict(self) -> str:
        if self.has_opened and self.won >= 0:
            return WINNABLE
        return "searching" if self.is_thinking else UNKNOWN if self.lost else UNWINNABLE

    @property
    def has_turning_point(self) -> bool:
        return 0 <= self.won == self.lost - 1

    @property
    def played(self) -> str | None:
        """The player's move at this moment."""
        return str(self._game.moves[self.at]) if self.at < self.end else None

    @property
    def better(self) -> str | None:
        return str(self.line[0]) if self.at == self.won else None

    def think(self) -> None:
        before = self.won, self.lost, self.verdict
        self._job.step()
        is_due = self._session.dealer.now() - self._began >= OPENS_AFTER_MS or not self.is_thinking
        self.won, self.line = self._reviewer.won, self._reviewer.line
        self.lost = min(self._reviewer.lost, self.end)
        if is_due and self.won >= 0 and not self.has_opened:
            self.at, self.has_opened = self.won, True
        if self.verdict != before[2] or not self.is_thinking:
            self._session.tell(events.WHY)
        elif (self.won, self.lost) != before[:2]:
            self._session.tell(events.NOTHING)

    def look_at(self, moment: int) -> None:
        self.at, self.has_opened = moment, True
        self._session.tell(events.NOTHING)

    def try_from_here(self) -> None:
        self._go_back()
        self._session.hand.hint()

    def show_me(self) -> None:
        self._go_back()
        self._session.set_autoplay(True)

    def _go_back(self) -> None:
        self._session.note_line(self._game.moves[: self.won] + self.line)
        self._session.go_back(self.at)

    def _search(self) -> Iterator[None]:
        game, reviewer = self._game, self._reviewer
        if self._session.is_sure_win or is_proved(self._session.sitting):
            line = yield from sure_line(game.state_after(0))
            if line:
                reviewer.note_win(0, line)
        yield from reviewer.run()
        if 0 <= reviewer.won == min(reviewer.lost, self.end) - 1:
            state, played = game.state_after(reviewer.won), game.moves[reviewer.won]
            # It is not luck if the player's own move was the odd one, as to deal past a discard is.
            was_natural = not needs_foresight(state, (played,))
            self.is_bad_luck = was_natural and needs_foresight(state, reviewer.line)
            yield
            self.reason = yield from reason(state, played, reviewer.line)
