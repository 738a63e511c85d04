"""The hand in Clock and the Watches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import SECOND_CHANCE

from ..session import events
from ..session.hand import Hand

if TYPE_CHECKING:
    from ..saves.sitting import Sitting
    from ..session.session import Session


class ClockHand(Hand):
    def __init__(self, session: Session, event: str) -> None:
        status = session.game.state.status
        super().__init__(status, event, session.tell)
        self._session = session
        self.move_event = events.PICK if status == SECOND_CHANCE else events.TURN
        self.missed = False  # The card was offered to a wrong pile.
        self.explaining = False  # "Why did it stop?" is open.
        self._unaided = False

    @property
    def learning(self) -> bool:
        return self._session.settings.control == "learn"

    @property
    def is_empty(self) -> bool:
        return not (self.hinted or self.resting or self.explaining)

    def place(self) -> None:
        """The player has found the pile for the card in hand."""
        self._unaided = self.learning and not self.hinted
        self._session.play()

    def play_by_itself(self) -> None:
        self._session.play_for_player(None)

    def miss(self) -> None:
        self.missed = True
        self.hint(events.MISS)

    def hint(self, event: str = events.HINT) -> None:
        self.hinted = True
        if self.learning:
            self._session.note_learners_hint()
        self._tell(event)

    def explain(self, on: bool) -> None:
        self.explaining = on
        self._tell(events.WHY)

    def annotate(self, sitting: Sitting, move: int) -> None:
        sitting.credit(move, self._unaided)
        if self.move_event == events.PICK:  # The King is taken back, and will be placed again.
            sitting.credit(move - 1, False)
