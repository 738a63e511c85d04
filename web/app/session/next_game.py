"""The ways in which another game comes to a session's table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dealing import dailies
from ..dealing.dealer import lacks_the_wanted_win, wants_sure_win
from ..saves.sitting import RANDOM, SURE_WIN, has_result
from . import events
from .job import Job

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant

    from ..saves.sitting import Sitting
    from .session import Session


def give_up_and_deal(session: Session) -> None:
    """The New deal button. Nothing else gives a game up."""
    session.saves.give_up(session.sitting)
    new_deal(session)


def new_deal(session: Session, variant: AnyVariant | None = None) -> None:
    chosen = variant or session.game.variant
    if wants_sure_win(session.settings):
        seek_sure_win(session, chosen)
    else:
        session.open(session.dealer.random(chosen))


def seek_sure_win(session: Session, variant: AnyVariant) -> None:
    def found(sitting: Sitting) -> None:
        session.open(sitting)
        session.set_autoplay(job.wants_autoplay)

    steps = session.dealer.seek_a_win(variant)
    job = Job(steps, session.dealer.now, found, deals=variant)
    session.start(job)


def open_day(session: Session, date: int | None = None, game: AnyVariant | None = None) -> None:
    variant, day = game or session.game.variant, date or session.dealer.today()
    session.open(dailies.for_day(session.saves, session.dealer, variant, day))


def resume(session: Session, sitting_id: str) -> None:
    if sitting := session.saves.find(sitting_id):
        session.open(sitting)


def choose_game(session: Session, variant: AnyVariant) -> None:
    """Go back to where that game was left, or deal it afresh."""
    session.settings.change("variant", variant.id)
    if session.job and session.job.deals == variant:
        return  # It is on its way.
    left = session.saves.bookmarked(variant)
    if variant == session.game.variant:
        session.cancel_job()
        session.tell(events.SETTING)
    elif not left or dailies.is_outdated(left, session.dealer.today()):
        new_deal(session, variant)
    elif left.in_progress or not lacks_the_wanted_win(left, session.settings):
        session.open(left)
    else:
        new_deal(session, variant)


def switch_autoplay(session: Session, on: bool) -> None:
    """After an ending, it plays the next deal. An embed's host first hears a stuck game end."""
    state = session.game.state
    if on and (state.is_over if session.embedded else has_result(state)):
        new_deal(session)
    session.set_autoplay(on)


def change_deals(session: Session, deals: str | bool) -> None:
    """Change "Winning deals only", and deal again if the shuffle has not been touched."""
    session.settings.change("deals", deals)
    if session.job and session.job.deals:
        new_deal(session, session.job.deals)
    elif session.sitting.source in (RANDOM, SURE_WIN) and not session.game.moves:
        new_deal(session)
    session.tell(events.SETTING)


def come_back(session: Session) -> None:
    """The tab is in view again. If it still shows an earlier day's ending, deal."""
    session.refresh()
    today = session.dealer.today()
    is_stale = session.day_laid != today and dailies.is_outdated(session.sitting, today)
    if is_stale and not session.is_waiting:
        new_deal(session)
