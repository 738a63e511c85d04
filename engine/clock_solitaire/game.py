"""A game's history: its states and a cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import IllegalMoveError
from .games.clock.rules import CLOCK

if TYPE_CHECKING:
    from .deals import Deal
    from .games.clock.rules import State, Variant


class Game:
    """A deal in play, with undo, redo and restart."""

    def __init__(self, deal: Deal, variant: Variant = CLOCK) -> None:
        self.deal = deal
        self.variant = variant
        self._states = [variant.start(deal)]
        self._moves: list[int] = []
        self._cursor = 0

    @property
    def state(self) -> State:
        return self._states[self._cursor]

    @property
    def moves(self) -> tuple[int, ...]:
        """The piles played, including moves that can be redone."""
        return tuple(self._moves)

    @property
    def cursor(self) -> int:
        """How many of `moves` lead to `state`."""
        return self._cursor

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._moves)

    def play(self, pile: int | None = None) -> State:
        """Make a move, as `State.play` does, and forget what could be redone."""
        if pile is None:
            pile = self.state.default_move
        state = self.state.play(pile)
        self._moves = self._moves[: self._cursor] + [pile]
        self._cursor += 1
        self._states = self._states[: self._cursor] + [state]
        return state

    def undo(self) -> State:
        if not self.can_undo:
            raise IllegalMoveError("there is nothing to undo", code="nothing-to-undo")
        self._cursor -= 1
        return self.state

    def redo(self) -> State:
        if not self.can_redo:
            raise IllegalMoveError("there is nothing to redo", code="nothing-to-redo")
        self._cursor += 1
        return self.state

    def restart(self) -> State:
        """Go back to the deal. Every move can still be redone."""
        self._cursor = 0
        return self.state
