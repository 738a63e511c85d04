"""A month of daily deals, and the nine games of the day that is chosen in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import GAMES, read_variant

from ...dealing.dailies import YEARS_BACK, is_under_way
from ...saves.calendar import streak
from ...saves.dates import day_number
from ...session import next_game
from ...words.catalogue import _
from ...words.dates import day_name
from ...words.names import days_in_a_row, sentences
from ...words.results import game_and_result
from .day_dials import day_result, draw_dial, played_on
from .leaving import back_to_the_table
from .redrawing import redraw_while_open

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.games import AnyVariant

    from ...saves.calendar import Calendar, Day
    from ...session.session import Session
    from ..page import Node, Page

A_MONDAY = 20240101


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._calendars: list[Calendar] = []
        self._today = 0  # as it was when the days were drawn
        self._month = 0  # since year 0
        self._chosen = 0
        self._buttons: dict[int, Node] = {}  # by date
        self._week_start = A_MONDAY + page.host.firstWeekday() - 1  # a date on which one starts
        page["earlier-month"].on_click(lambda: self._draw(self._month - 1))
        page["later-month"].on_click(lambda: self._draw(self._month + 1))
        page["calendar"].on("click", self._press)
        redraw_while_open(page, "calendar", self._redraw)
        for offset in range(7):
            page["weekdays"].append(
                "span", page.host.formatDate(self._week_start + offset, "weekday")
            )

    def fill(self) -> None:
        self._chosen = self._session.dealer.today()
        self._draw(_month_of(self._chosen))

    def _redraw(self) -> None:
        had_focus = self._page.host.focusIsOn("#days *")
        if self._chosen == self._today:
            self.fill()  # It moves on with the date.
        else:
            self._draw(self._month)
        if had_focus:
            self._buttons[self._chosen].focus()

    def _draw(self, wanted_month: int) -> None:
        page, today = self._page, self._session.dealer.today()
        calendars = self._calendars = self._session.saves.calendars()
        latest = _month_of(today)
        firsts = [_month_of(calendar.first_date() or today) for calendar in calendars]
        earliest = min(firsts + [latest - 12 * YEARS_BACK])
        self._today, self._month = today, max(earliest, min(latest, wanted_month))
        first, following = _first_of(self._month), _first_of(self._month + 1)
        page["month"].say(page.host.formatDate(first, "month"))
        page["later-month"].set("aria-disabled", "true" if self._month == latest else None)
        page["earlier-month"].set("aria-disabled", "true" if self._month == earliest else None)
        page["streak"].say(days_in_a_row(streak(calendars, today)))
        page["days"].clear()
        page["days"].style(f"--first:{(day_number(first) - day_number(self._week_start)) % 7 + 1}")
        dates = range(first, first + day_number(following) - day_number(first))
        self._buttons = {date: self._day_button(date) for date in dates}
        self._choose(self._chosen if self._chosen in dates else min(today, dates[-1]))

    def _day_button(self, date: int) -> Node:
        """Its dial is that of its best result."""
        button = self._page["days"].append("button", str(date % 100))
        played = played_on(self._calendars, date)
        results = [game_and_result(each, _result(each, date, day)) for each, day in played]
        result = sentences(*results) or _("Not played")
        button.set("aria-label", _("%(date)s: %(result)s", date=day_name(date), result=result))
        button.set("class", "day-dial")
        button.set("aria-current", "date" if date == self._today else None)
        button.set("aria-pressed", "false")
        button.set("data-date", str(date))
        button.set("data-games", str(len(played)) if len(played) > 1 else None)
        button.flag("disabled", date > self._today and not played)
        button.flag("data-late", bool(played) and all(day.is_late for _each, day in played))
        if played:
            draw_dial(button, played[0][0], date, played[0][1])
        return button

    def _choose(self, date: int) -> None:
        page = self._page
        if self._chosen in self._buttons:
            self._buttons[self._chosen].set("aria-pressed", "false")
        self._chosen = date
        self._buttons[date].set("aria-pressed", "true")
        page["chosen-day"].say(day_name(date))
        for variant, calendar in zip(GAMES, self._calendars):
            day = calendar.on(date)
            is_begun = not day and is_under_way(self._session.saves, variant, date)
            state = _("Under way") if is_begun else _("Not played")
            page["day-result-" + variant.id].say(_result(variant, date, day) if day else state)
            page["day-dial-" + variant.id].flag("data-begun", is_begun)
            draw_dial(page["day-dial-" + variant.id], variant, date, day)

    def _press(self, event: Any) -> None:
        nearest = self._page.host.nearest
        if date := nearest(event, "data-date"):
            self._choose(int(date))
        elif game := nearest(event, "data-daily"):
            back_to_the_table(self._page, "calendar")
            next_game.open_day(self._session, self._chosen, read_variant(game))


def _result(variant: AnyVariant, date: int, day: Day) -> str:
    result = day_result(variant, date, day)
    # NOTE: It was finished more than a day from its date, so it is no part of a streak.
    return _("%(result)s, played late", result=result) if day.is_late else result


def _month_of(date: int) -> int:
    return date // 10_000 * 12 + date // 100 % 100 - 1


def _first_of(month: int) -> int:
    return month // 12 * 10_000 + (month % 12 + 1) * 100 + 1
