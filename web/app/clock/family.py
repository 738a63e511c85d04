"""Clock and the two Watches, as the rest of the page sees them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Deal
from clock_solitaire.games import as_clock, as_clock_state
from clock_solitaire.status import PLAYING, WON

from ..dealing.dailies import played_out
from ..scene.family import Family
from ..session.actions import action
from ..words.catalogue import _, left_to_right
from ..words.results import outcome
from .curves import curve
from .hand import ClockHand
from .layout import lay_out
from .moment import CENTRE, finished_hours

if TYPE_CHECKING:
    from collections.abc import Generator

    from clock_solitaire import Game
    from clock_solitaire.games import AnyState, AnyVariant

    from ..scene.parts import Layout
    from ..scene.sizes import Room
    from ..session.actions import Action
    from ..session.session import Session

# The hours on a square: 0 is the felt, and 13 the centre.
SQUARE = ((0, 11, 12, 1, 0), (10, 0, 0, 0, 2), (9, 0, 13, 0, 3), (8, 0, 0, 0, 4), (0, 7, 6, 5, 0))


class ClockFamily(Family):
    MOVE_TYPE = int

    def new_hand(self, session: Session, event: str) -> ClockHand:
        return ClockHand(session, event)

    def lay_out(self, session: Session, room: Room) -> Layout:
        return lay_out(session)

    def is_sure_win(self, start: AnyState) -> Generator[None, None, bool]:
        """In Watch it must need no pick, so that no pick can spoil it."""
        end = as_clock_state(start).finish()
        yield
        return end.status == WON and not end.picked

    def early_tap(self, session: Session, meant: Action | None, saw_it: bool) -> Action | None:
        """A player who could not see the table may only turn a card."""
        if saw_it:
            return meant
        game = session.game
        has_no_choice = session.settings["control"] == "turn" and game.state.status == PLAYING
        return action(session.play) if has_no_choice and not game.can_redo else None

    def outcome(self, variant: AnyVariant, placed: int) -> str:
        if placed == variant.goal:
            return _("Won, all %(cards)s cards", cards=placed)
        return outcome(variant, placed)

    def picture(self, game: Game, placed: int) -> str:
        if not (game.state.is_over and game.state.placed == placed):
            game = played_out(game.variant, game.deal, placed)
        state = as_clock_state(game.state)
        hours = ["🟡" if is_finished else "⚫" for is_finished in finished_hours(state)]
        centre = "👑" if state.variant.piles == CENTRE else "🟩"
        marks = ["🟩"] + hours + ["🔔" if state.status == WON else centre]
        return "\n".join([left_to_right("".join([marks[cell] for cell in row])) for row in SQUARE])

    def lit_hours(self, variant: AnyVariant, date: int, placed: int) -> list[bool]:
        end = variant.start(date).finish()
        if placed != end.placed:  # The player made another pick in Watch.
            end = played_out(variant, Deal.numbered(date), placed).state
        return finished_hours(as_clock_state(end))

    def score_of_deal(self, variant: AnyVariant, date: int) -> int:
        return variant.start(date).finish().placed

    def exact_odds(self, variant: AnyVariant) -> list[float]:
        return curve(as_clock(variant))

    def control_parameters(self, control: str) -> list[str]:
        return ["learn=1" if control == "learn" else f"control={control}"]


CLOCK_FAMILY = ClockFamily()
