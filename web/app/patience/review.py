"""Could it have come out? The question and its answer, which changes nothing until it is tried."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.verdicts import SEARCH_LIMIT, UNKNOWN

from ..session import events
from ..session.job import SEARCH_MS, Job

if TYPE_CHECKING:
    from clock_solitaire import Review

    from ..session.session import Session

# Milliseconds and positions, for the first look and for "Look longer".
LOOKS = ((SEARCH_MS, SEARCH_LIMIT), (25_000, 3 * SEARCH_LIMIT))


class Question:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._search: Job | None = None
        self._looks = 0  # that came to their end
        self.review: Review | None = None
        self.needs_foresight = False

    @property
    def is_searching(self) -> bool:
        return bool(self._search and not self._search.is_over)

    @property
    def can_be_asked(self) -> bool:
        return not self.review or (self.review.verdict == UNKNOWN and self._looks < len(LOOKS))

    @property
    def winnable_until(self) -> int | None:
        return self.review.winnable_until if self.review else None

    def ask(self) -> None:
        from clock_solitaire.solver.reviewer import Reviewer  # Most games never need it.

        session, (milliseconds, limit) = self._session, LOOKS[self._looks]
        reviewer = Reviewer(session.game, limit)
        self._search = Job(
            reviewer.run(), session.dealer.now, lambda _: self._answer(reviewer.known), milliseconds
        )
        session.start(self._search)

    def _answer(self, review: Review) -> None:
        from clock_solitaire.solver import needs_foresight

        self.review, self._looks = review, self._looks + 1
        state = self._session.game.state_after(self.winnable_until or 0)
        self.needs_foresight = needs_foresight(state, review.moves)
        self._session.tell(events.WHY)

    def close(self) -> None:
        self.review, self._looks = None, 0
        self._session.tell(events.WHY)

    def try_from_here(self) -> None:
        self._go_back()
        self._session.hand.hint()

    def show_me(self) -> None:
        self._go_back()
        self._session.set_autoplay(True)

    def _go_back(self) -> None:
        session, made = self._session, self.winnable_until
        assert self.review
        assert made is not None
        session.note_line(session.game.moves[:made] + self.review.moves)
        session.go_back(made)
