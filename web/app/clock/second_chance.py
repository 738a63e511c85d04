"""After a lost daily Clock: that day's Watch, from the fourth King. It is a game of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK, WATCH, Game
from clock_solitaire.status import LOST, PLAYING

from ..dealing.dailies import for_day
from ..scene.parts import Button
from ..session.actions import action
from ..words.catalogue import _

if TYPE_CHECKING:
    from ..saves.sitting import Sitting
    from ..session.session import Session


def offer(session: Session) -> Button | None:
    sitting = session.sitting
    is_lost_clock = sitting.variant == CLOCK and session.game.state.status == LOST
    if not (is_lost_clock and sitting.date and session.offers_dailies):
        return None
    if session.saves.day(WATCH, sitting.date):
        return None
    return Button(_("Watch’s second chance"), action(_take, session), True)


def _take(session: Session) -> None:
    watch = for_day(session.saves, session.dealer, WATCH, session.sitting.date)
    if watch.placed is not None or watch.cursor >= session.game.cursor:
        session.open(watch)
    else:
        session.open(_before_fourth_king(watch))
        session.play()


def _before_fourth_king(watch: Sitting) -> Sitting:
    """Watch is Clock until then, so the player need not turn the same cards again."""
    game = Game(watch.dealt(), watch.variant)
    while game.state.play().status == PLAYING:
        game.play()
    watch.follow(game)
    return watch
