"""Share the day: each daily deal that has been finished, in one message."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK

from ...dealing.dealer import deal_for
from ...saves.calendar import streak
from ...saves.dates import add_days
from ...scene.naming import with_marks
from ...words.catalogue import _
from ...words.dates import day_name
from ...words.names import days_in_a_row, game_name
from ...words.results import game_and_result, short_result
from .copying import Copier
from .day_dials import played_on, score

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant

    from ...saves.calendar import Day
    from ...session.session import Session
    from ..page import Page

CLOCK_FACES = "🕛🕐🕑🕒🕓🕔🕕🕖🕗🕘🕙🕚"  # for how far round a lost game came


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
        played, days = played_on(calendars, date), days_in_a_row(streak(calendars, date))
        lines = [
            _("%(game)s, daily deal, %(date)s", game=_("Clock Solitaire"), date=day_name(date))
        ]
        lines += [_line(variant, date, day) for variant, day in played]
        lines += ["🔥 " + days] if days else []
        games = [variant for variant, _day in played]
        linked = CLOCK if CLOCK in games or not games else games[0]
        link = f"{self._host.siteAddress()}?deal={deal_for(linked, date)}&variant={linked.id}"
        # NOTE: It ends a message to a friend, and a link to the same deal follows.
        self._message.fill("\n".join(lines + [_("Your turn!"), link]))


def _line(variant: AnyVariant, date: int, day: Day) -> str:
    placed = score(variant, date, day)
    if placed is None:
        return f"{CLOCK_FACES[0]} {game_name(variant.id)}"
    if placed == variant.goal:
        mark = "🔔" if day.helps else "🏆"
    else:
        mark = "🧩" if day.is_solved else CLOCK_FACES[12 * placed // variant.goal]
    result = with_marks(short_result(variant, placed), day.helps, day.is_solved)
    return f"{mark} {game_and_result(variant, result)}"
