"""The hand in a game with choices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.position import Position
from clock_solitaire.moves import DEAL

from ..saves.sitting import HINTS, has_result
from ..session import events
from ..session.hand import Hand
from . import hints
from .games import tableau_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..saves.sitting import Sitting
    from ..session.session import Session
    from .review import Review

# A hand's `follow_up` after the player's own move. Nothing follows autoplay's, or a host's.
LAST_MOVES = "last-moves"  # those that take no thought, and win
MORE_STEPS = "more-steps"  # the rest of what the big button does, as well as those


class PatienceHand(Hand):
    def __init__(self, session: Session, event: str) -> None:
        state = session.game.state
        super().__init__(state.status, event, session.tell)
        assert isinstance(state, Position)
        self._session = session
        self.state = state
        self._tableau = tableau_of(state)
        self._target = 0  # the pile that the player has taken a card to
        self.lifted: int | None = None  # the pile whose top card is in hand
        self.refused: int | None = None  # the pile whose card could not move
        self.reason = ""  # why it could not, as a message of the catalogue
        self.review: Review | None = None
        self.is_warned = self._tableau.next_deal_loses()
        # Has the big button just come to mean something else?
        self.resting = self.follows_move and (has_result(state) or self._has_new_meaning())

    def _has_new_meaning(self) -> bool:
        game, tableau = self._session.game, self._tableau
        before = game.state_after(game.cursor - 1)
        assert isinstance(before, Position)
        has_dealt_out = before.can_deal and not (self.state.can_deal or tableau.PLAY_AND_DEAL)
        return self.is_warned or bool(tableau.advice()) or has_dealt_out

    @property
    def is_stock_resting(self) -> bool:
        """It too means something else, once its next deal would end the game."""
        return self.resting and self.is_warned

    @property
    def is_looking_back(self) -> bool:
        return self.review is not None

    @property
    def is_empty(self) -> bool:
        return not (self.hinted or self.resting or self.lifted or self.refused or self.review)

    def play(self, move: str, target: int = 0) -> None:
        self._target = target
        self._session.play(move, LAST_MOVES)

    def annotate(self, sitting: Sitting, move: int) -> None:
        if self._target and (card := self._session.game.state.last):
            tableau_of(self.state, sitting=sitting).annotate(sitting, card, self._target)

    def finish(self) -> None:
        """The next of the obvious moves, which Undo takes back with the move that led to them."""
        self._session.play(None, LAST_MOVES, same_press=True)

    def play_by_itself(self) -> None:
        session = self._session
        if self.state.is_stuck:
            session.play_out()
        else:
            self._with_hint(lambda: session.play_for_player(hints.hint(session)))

    def press(self) -> None:
        """The big button, where it does the obvious. A quick press first hurries the one before."""
        session, hand = self._session, self
        while hand.next_step():
            hand.step()
            assert isinstance(session.hand, PatienceHand)
            hand = session.hand
        if hand is self or not (hand.state.is_over or hand.resting):
            session.play(None, MORE_STEPS)

    def next_step(self) -> str | None:
        """The next move of that press, or None once the player must look.

        It places the card that fits, or makes every match, and then deals until a card can move.
        """
        state, previous = self.state, self._session.game.previous
        if self.follow_up != MORE_STEPS or has_result(state) or not previous:
            return None
        if state.playable == (DEAL,):
            return None if self.is_warned else DEAL
        is_matching = self._tableau.MAKES_EVERY_MATCH and previous[1] != DEAL
        match = state.playable[0]
        return match if is_matching and state.default_move == match else None

    def step(self) -> None:
        self._session.play(self.next_step(), MORE_STEPS, same_press=True)

    def lift(self, pile: int | None) -> None:
        self.lifted, self.refused = pile, None
        self._tell(events.LIFT)

    def refuse(self, pile: int, reason: str) -> None:
        self.lifted, self.refused, self.reason, self.hinted = None, pile, reason, False
        self._tell(events.MISS)

    def hint(self) -> None:
        def show() -> None:
            self.hinted = True
            self._session.note_help(HINTS)
            self._tell(events.HINT)

        self.lifted = self.refused = None
        if self.hinted:
            show()
        else:
            self._with_hint(show)

    def ask(self) -> None:
        from .review import Review  # It brings the solver, which most games never need.

        self.lifted, self.refused, self.review = None, None, Review(self._session)
        self._tell(events.SEARCH)

    def close_review(self) -> None:
        self.review = None
        self._tell(events.WHY)

    def _with_hint(self, then: Callable[[], None]) -> None:
        if not self._session.job:  # Another press would only begin it again.
            hints.with_hint(self._session, then)
