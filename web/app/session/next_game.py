"""The ways in which another game comes to a session's table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import WATCH
from clock_solitaire.records.sitting import DAILY

from . import dailies, events
from .dealer import is_chancier_than_wanted, wants_sure_win
from .jobs import Job

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire.games import AnyVariant
    from clock_solitaire.records.sitting import Sitting

    from .session import Session


class NextGame:
    def __init__(self, session: Session) -> None:
        self._session = session

    def open(self, sitting: Sitting) -> None:
        session = self._session
        self._replay(sitting, lambda copy: session.saves.take_up(copy, session.sitting))

    def open_restored(self, sitting: Sitting) -> None:
        """A backup's game, which is already stored as the latest."""
        session = self._session

        def hold(copy: Sitting) -> None:
            session.saves.put_down(session.sitting.id)
            session.saves.hold(copy)

        self._replay(sitting, hold)

    def open_day(
        self, date: int | None = None, shown_as_today: bool = False, game: AnyVariant | None = None
    ) -> None:
        """`shown_as_today` is for a dial that was drawn before midnight."""
        session = self._session
        today = session.dealer.today()
        in_time = shown_as_today or date in (None, today)
        variant = game or session.game.variant
        self.open(dailies.for_day(session.saves, session.dealer, variant, date or today, in_time))

    def take_second_chance(self) -> None:
        """From a lost daily Clock to that day's Watch, which is a game of its own."""
        session, clock = self._session, self._session.sitting
        in_time = clock.source == DAILY
        watch = dailies.for_day(session.saves, session.dealer, WATCH, int(clock.deal), in_time)
        if watch.placed is not None or watch.cursor >= session.game.cursor:
            self.open(watch)
        else:
            self.open(dailies.before_fourth_king(watch))
            session.play()

    def resume(self, sitting_id: str) -> None:
        if sitting := self._session.saves.find(sitting_id):
            self.open(sitting)

    def new_deal(self, variant: AnyVariant | None = None) -> None:
        session = self._session
        chosen = variant or session.game.variant
        if wants_sure_win(session.settings):
            self.seek_sure_win(chosen)
        else:
            self.open(session.dealer.random(chosen))

    def seek_sure_win(self, variant: AnyVariant) -> None:
        session = self._session

        def found(sitting: Sitting) -> None:
            self.open(sitting)
            session.set_autoplay(search.wants_autoplay)

        steps = session.dealer.seek_a_win(variant)
        search = Job(steps, session.dealer.now, found, float("inf"), deals=variant)
        session.start(search)

    def choose_game(self, variant: AnyVariant) -> None:
        """Go back to where that game was left, or deal it afresh."""
        session = self._session
        session.settings.change("variant", variant.id)
        if session.job and session.job.deals == variant:
            return  # It is on its way.
        place = session.saves.place(variant)
        if variant == session.game.variant:
            session.cancel_job()
            session.tell(events.SETTING)
        elif not place or dailies.is_outdated(place, session.dealer.today()):
            self.new_deal(variant)
        elif place.in_progress or not is_chancier_than_wanted(place, session.settings):
            self.open(place)
        else:
            self.new_deal(variant)

    def _replay(self, sitting: Sitting, save: Callable[[Sitting], None]) -> None:
        session = self._session
        session.cancel_job()
        if game := session.saves.replay(sitting):
            copy = sitting.copy()
            save(copy)
            session.lay(copy, game)
        else:
            session.refresh()  # It was damaged, and there is a notice to show.
