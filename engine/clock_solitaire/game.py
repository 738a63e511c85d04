"""A game's history: its moves and a cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .deals import as_deal
from .errors import IllegalMoveError
from .games import as_variant
from .games.clock.rules import CLOCK
from .status import summary

if TYPE_CHECKING:
    from typing import Any

    from .deals import Deal
    from .games import AnyState, AnyVariant
    from .strategies import Strategy

# A game keeps this many of its latest states, and one in this many of the rest. MicroPython's
# garbage collector walks over all that is kept, after every tap.
_KEPT = 64


class Game:
    """A deal in play, with undo, redo and restart."""

    def __init__(self, deal: Deal | int, variant: AnyVariant | str = CLOCK) -> None:
        self.deal = as_deal(deal)
        self.variant = as_variant(variant)
        self._states: list[AnyState | None] = [self.variant.start(self.deal)]
        self._moves: list[int | str] = []
        self._notation, self._noted = "", 0  # the first moves as text, and how many those are
        self._cursor = 0

    @property
    def state(self) -> AnyState:
        return self.state_after(self._cursor)

    @property
    def moves(self) -> tuple[int | str, ...]:
        """The moves made, including those that can be redone."""
        return tuple(self._moves)

    @property
    def notation(self) -> str:
        """`moves` as text, with spaces between."""
        # Only the new moves are added, since a long game is saved at every move.
        if texts := [str(move) for move in self._moves[self._noted :]]:
            self._notation = " ".join([self._notation] + texts if self._noted else texts)
            self._noted = len(self._moves)
        return self._notation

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

    @property
    def previous(self) -> tuple[AnyState, int | str] | None:
        """The state before this one, and the move that led from it."""
        before = self._cursor - 1
        return (self.state_after(before), self._moves[before]) if self._cursor else None

    def play(self, pile: Any = None, *, move: Any = None) -> AnyState:
        """Make a move, as a state's `play` does, and forget what could be redone."""
        legal: Any = self.state.legal(pile if move is None else move)
        state = self.state.play(legal)
        if self._noted > self._cursor:
            self._notation = self._notation.rsplit(" ", self._noted - self._cursor)[0]
            self._noted = self._cursor
        self._moves[self._cursor :] = [legal]
        self._cursor += 1
        self._states[self._cursor :] = [state]
        if self._cursor > _KEPT and self._cursor % _KEPT:
            self._states[self._cursor - _KEPT] = None
        return state

    def finish(self, strategy: Strategy = "hints") -> AnyState:
        """Play on to the end, unattended. Each move can be undone."""
        if strategy != "hints":
            from .strategies import moves_by

            for move, _state in list(moves_by(strategy, self.state, self.deal)):
                self.play(move)
            return self.state
        while not self.state.is_over:
            self.play()
        return self.state

    def undo(self) -> AnyState:
        if not self.can_undo:
            raise IllegalMoveError("there is nothing to undo", code="nothing-to-undo")
        self._cursor -= 1
        return self.state

    def redo(self) -> AnyState:
        if not self.can_redo:
            raise IllegalMoveError("there is nothing to redo", code="nothing-to-redo")
        self._cursor += 1
        return self.state

    def restart(self) -> AnyState:
        """Go back to the deal. Every move can still be redone."""
        self._cursor = 0
        return self.state

    def go_to(self, cursor: int) -> AnyState:
        """Undo or redo until that many moves are made. In a long game it is far quicker."""
        if cursor < 0:
            raise IllegalMoveError("there is not that much to undo", code="nothing-to-undo")
        if cursor > len(self._moves):
            raise IllegalMoveError("there is not that much to redo", code="nothing-to-redo")
        self._cursor = cursor
        return self.state

    def state_after(self, count: int) -> AnyState:
        """The state after that many of `moves`. One that was not kept is played again."""
        known = count
        while (state := self._states[known]) is None:
            known -= 1
        for index in range(known, count):
            move: Any = self._moves[index]
            state = self._states[index + 1] = state.play(move)
        return state

    def __repr__(self) -> str:
        deal = f"deal {self.deal.number}" if self.deal.number else "a deck"
        return f"<Game {deal} of {summary(self.state)}>"

    def _repr_svg_(self) -> str:
        from .pictures import picture

        return picture(self.state)
