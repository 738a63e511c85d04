"""A month of daily deals, each as a small dial."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Variant
from clock_solitaire.games import as_clock_state
from clock_solitaire.records.dates import day_number
from clock_solitaire.status import LOST, WON

from ..scene.clock.moment import finished_hours
from ..session.dailies import YEARS_BACK, played_out
from ..words.catalogue import _
from ..words.names import days_in_a_row, game_name
from ..words.results import result_name
from .leaving import back_to_the_table

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.games import AnyVariant
    from clock_solitaire.records.calendar import Day

    from ..browser.dom import Node, Page
    from ..session.session import Session

A_MONDAY = 20240101


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._today = 0  # as it was when the days were drawn
        self._month = 0  # since year 0
        page["earlier-month"].on_click(lambda: self._draw(self._month - 1))
        page["later-month"].on_click(lambda: self._draw(self._month + 1))
        page["days"].on("click", self._open)
        page.document.on("visibilitychange", lambda _event: self._notice_a_new_day())
        for offset in range(7):
            page["weekdays"].append("span", page.host.formatDate(A_MONDAY + offset, "weekday"))

    def fill(self) -> None:
        self._draw(_month_of(self._session.dealer.today()))

    def _notice_a_new_day(self) -> None:
        is_open = self._page.host.shownDialog() == "calendar"
        if is_open and self._today != self._session.dealer.today():
            self.fill()

    def _draw(self, wanted_month: int) -> None:
        page, session = self._page, self._session
        today, variant = session.dealer.today(), session.game.variant
        calendar = session.saves.tally(variant).calendar
        latest = _month_of(today)
        earliest = min(latest - 12 * YEARS_BACK, _month_of(calendar.first_date() or today))
        self._today, self._month = today, max(earliest, min(latest, wanted_month))
        first, following = _first_of(self._month), _first_of(self._month + 1)
        page["calendar-game"].say(game_name(variant.id))
        page["month"].say(page.host.formatDate(first, "month"))
        page["later-month"].set("aria-disabled", "true" if self._month == latest else None)
        page["earlier-month"].set("aria-disabled", "true" if self._month == earliest else None)
        page["streak"].say(days_in_a_row(calendar.streak(today)))
        page["days"].clear()
        page["days"].style(f"--first:{(day_number(first) - day_number(A_MONDAY)) % 7 + 1}")
        dates = range(first, first + day_number(following) - day_number(first))
        days = [calendar.on(date) for date in dates]
        for date, day in zip(dates, days):
            self._draw_day(page["days"].append("button", str(date % 100)), date, day)
        page["calendar-autoplayed"].flag("hidden", not any(day and day.autoplayed for day in days))

    def _draw_day(self, button: Node, date: int, day: Day | None) -> None:
        result, variant = _("Not played"), self._session.game.variant
        if day and day.placed is None and not isinstance(variant, Variant):
            result = _("Played, but the score was not kept")
            button.set("data-result", "unknown")
        elif day:
            placed, hours = _result(variant, date, day.placed)
            result = result_name(variant, placed, day.autoplayed)
            button.set("data-result", WON if placed == variant.goal else LOST)
            button.flag("data-autoplayed", day.autoplayed)
            lamps = ["var(--lit)" if done else "var(--unlit)" for done in hours]
            stops = [f"{lamp} 0 {30 * hour}deg" for hour, lamp in enumerate(lamps, 1)]
            button.style(f"--hours:conic-gradient(from 15deg,{','.join(stops)})")
        name = self._page.host.formatDate(date, "day")
        button.set("aria-label", _("%(date)s: %(result)s", date=name, result=result))
        button.set("aria-current", "date" if date == self._today else None)
        button.set("data-date", str(date))
        button.flag("disabled", date > self._today)

    def _open(self, event: Any) -> None:
        if date := self._page.host.nearest(event, "data-date"):
            back_to_the_table(self._page, "calendar")
            self._session.next_game.open_day(int(date), int(date) == self._today)


def _result(variant: AnyVariant, date: int, placed: int | None) -> tuple[int, list[bool]]:
    """The score, and twelve lamps: Clock's finished hours, or else the score's share of them."""
    if not isinstance(variant, Variant):
        return placed or 0, [hour * variant.goal <= 12 * (placed or 0) for hour in range(1, 13)]
    end = variant.start(date).finish()
    if placed not in (None, end.placed):
        end = as_clock_state(played_out(variant, date, placed).state)
    return end.placed, finished_hours(end)


def _month_of(date: int) -> int:
    return date // 10_000 * 12 + date // 100 % 100 - 1


def _first_of(month: int) -> int:
    return month // 12 * 10_000 + (month % 12 + 1) * 100 + 1
