"""All that differs between Clock's family and the games with choices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words.results import outcome
from .naming import with_marks

if TYPE_CHECKING:
    from collections.abc import Generator

    from clock_solitaire import Game
    from clock_solitaire.games import AnyState, AnyVariant

    from ..session.actions import Action
    from ..session.hand import Hand
    from ..session.session import Session
    from .parts import Layout
    from .sizes import Room


class Family:
    MOVE_TYPE: type  # int for a pile's number, or str for a move

    # The game on the table

    def new_hand(self, session: Session, event: str) -> Hand:
        raise NotImplementedError

    def lay_out(self, session: Session, room: Room) -> Layout:
        """`room` is what the screen has for the table."""
        raise NotImplementedError

    def is_sure_win(self, start: AnyState) -> Generator[None, None, bool]:
        """Whether a deal will do for "Winning deals only". It yields whenever it may be paused."""
        raise NotImplementedError

    def early_tap(self, session: Session, meant: Action | None, saw_it: bool) -> Action | None:
        """What comes of a tap from before the start. `meant` is what it would do on this table."""
        return None

    # Results

    def outcome(self, variant: AnyVariant, placed: int) -> str:
        return outcome(variant, placed)

    def result_name(self, variant: AnyVariant, placed: int, helps: str, is_solved: bool) -> str:
        return with_marks(self.outcome(variant, placed), helps, is_solved)

    def picture(self, game: Game, placed: int) -> str:
        """The game's ending with that score, in emoji."""
        raise NotImplementedError

    def lit_hours(self, variant: AnyVariant, date: int, placed: int) -> list[bool]:
        """The twelve lamps of a day's small dial."""
        raise NotImplementedError

    def score_of_deal(self, variant: AnyVariant, date: int) -> int | None:
        """If the cards alone decide it."""
        return None

    def exact_odds(self, variant: AnyVariant) -> list[float]:
        """The chance of each score, or nothing if that is not known."""
        return []

    def control_parameters(self, control: str) -> list[str]:
        """Those of an address that ask for Turn, Place or Learn."""
        return []
