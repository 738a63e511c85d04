"""Share the day: each daily deal that has been finished, in one message."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import GAMES

from ...saves.calendar import streak
from ...saves.dates import add_days
from ...words.catalogue import _
from ...words.dates import day_name
from ...words.names import days_in_a_row
from ...words.results import game_and_result
from .copying import Copier
from .day_dials import day_result

if TYPE_CHECKING:
    from ...session.session import Session
    from ..page import Page


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._host = page.host
        self._session = session
        self._message = Copier(page, "day-text", "day-status")
        page["day-send"].on_click(self._message.share)
        page["day-copy"].on_click(self._message.copy)

    def fill(self) -> None:
        date, calendars = self._session.dealer.today(), self._session.saves.calendars()
        if not any(calendar.on(date) for calendar in calendars):
            date = add_days(date, -1)  # Midnight has passed since it was offered.
        lines = [
            _("%(game)s, daily deal, %(date)s", game=_("Clock Solitaire"), date=day_name(date))
        ]
        for variant, calendar in zip(GAMES, calendars):
            if day := calendar.on(date):
                mark = "🔔 " if day.placed == variant.goal else "⚫ "
                lines.append(mark + game_and_result(variant, day_result(variant, date, day)))
        lines.append(days_in_a_row(streak(calendars, date)))
        lines.append(f"{self._host.siteAddress()}?deal={date}&variant=clock")
        self._message.fill("\n".join([line for line in lines if line]))
