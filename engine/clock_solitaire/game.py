"""A game's history: its states and a cursor."""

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


class Game:
    """A deal in play, with undo, redo and restart."""

    def __init__(self, deal: Deal | int, variant: AnyVariant | str = CLOCK) -> None:
        self.deal = as_deal(deal)
        self.variant = as_variant(variant)
        self._states: list[AnyState] = [self.variant.start(self.deal)]
        self._moves: list[int | str] = []
        self._texts: list[str] = []  # the same, since a long game is saved at every move
        self._cursor = 0

    @property
    def state(self) -> AnyState:
        return self._states[self._cursor]

    @property
    def moves(self) -> tuple[int | str, ...]:
        """The moves made, including those that can be redone."""
        return tuple(self._moves)

    @property
    def notation(self) -> str:
        """`moves` as text, with spaces between."""
        return " ".join(self._texts)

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
        return (self._states[before], self._moves[before]) if self._cursor else None

    def play(self, pile: Any = None, *, move: Any = None) -> AnyState:
        """Make a move, as a state's `play` does, and forget what could be redone."""
        legal: Any = self.state.legal(pile if move is None else move)
        state = self.state.play(legal)
        self._moves[self._cursor :] = [legal]
        self._texts[self._cursor :] = [str(legal)]
        self._cursor += 1
        self._states[self._cursor :] = [state]
        return state

    def finish(self) -> AnyState:
        """Play on to the end, unattended. Each move can be undone."""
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

    def __repr__(self) -> str:
        deal = f"deal {self.deal.number}" if self.deal.number else "a deck"
        return f"<Game {deal} of {summary(self.state)}>"

    def _repr_svg_(self) -> str:
        from .pictures import picture

        return picture(self.state)
