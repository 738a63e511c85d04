"""A month of daily deals, each as a small dial."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Variant
from clock_solitaire.games import as_clock_state
from clock_solitaire.records.tally import day_number
from clock_solitaire.status import LOST, WON

from ..scene.clock.moment import finished_hours
from ..session.dailies import played_out
from ..words.catalogue import _
from ..words.names import days_in_a_row, game_name
from ..words.results import outcome
from .leaving import back_to_the_table

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.games import AnyVariant
    from clock_solitaire.records.tally import Tally

    from ..browser.dom import Node, Page
    from ..session.session import Session

A_MONDAY = 20240101
MONTHS_BACK = 36


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._months_back = 0
        page["earlier-month"].on_click(lambda: self._turn(1))
        page["later-month"].on_click(lambda: self._turn(-1))
        page["days"].on("click", self._open)
        for offset in range(7):
            page["weekdays"].append("span", page.host.formatDate(A_MONDAY + offset, "weekday"))

    def fill(self) -> None:
        self._months_back = 0
        self._draw()

    def _turn(self, months: int) -> None:
        self._months_back = max(0, min(MONTHS_BACK, self._months_back + months))
        self._draw()

    def _draw(self) -> None:
        page, session = self._page, self._session
        today, variant = session.dealer.today(), session.game.variant
        month = today // 10_000 * 12 + today // 100 % 100 - 1 - self._months_back
        first, following = _first_of(month), _first_of(month + 1)
        tally = session.saves.tally(variant)
        page["calendar-game"].say(game_name(variant.id))
        page["month"].say(page.host.formatDate(first, "month"))
        page["later-month"].set("aria-disabled", None if self._months_back else "true")
        page["earlier-month"].set(
            "aria-disabled", "true" if self._months_back == MONTHS_BACK else None
        )
        page["streak"].say(days_in_a_row(tally.daily_streak(today)))
        page["days"].clear()
        page["days"].style(f"--first:{(day_number(first) - day_number(A_MONDAY)) % 7 + 1}")
        for date in range(first, first + day_number(following) - day_number(first)):
            self._draw_day(page["days"].append("button", str(date % 100)), date, today, tally)

    def _draw_day(self, button: Node, date: int, today: int, tally: Tally) -> None:
        result, variant = _("Not played"), tally.variant
        if tally.has_day(date):
            placed, hours = _result(variant, date, tally.days.get(str(date)))
            result = outcome(variant, placed)
            button.set("data-result", WON if placed == variant.goal else LOST)
            lamps = ["var(--lit)" if done else "var(--unlit)" for done in hours]
            stops = [f"{lamp} 0 {30 * hour}deg" for hour, lamp in enumerate(lamps, 1)]
            button.style(f"--hours:conic-gradient(from 15deg,{','.join(stops)})")
        name = self._page.host.formatDate(date, "day")
        button.set("aria-label", _("%(date)s: %(result)s", date=name, result=result))
        button.set("aria-current", "date" if date == today else None)
        button.set("data-date", str(date))
        button.flag("disabled", date > today)

    def _open(self, event: Any) -> None:
        if date := self._page.host.nearest(event, "data-date"):
            back_to_the_table(self._page, "calendar")
            self._session.open_day(int(date))


def _result(variant: AnyVariant, date: int, placed: int | None) -> tuple[int, list[bool]]:
    """The score, and twelve lamps: Clock's finished hours, or else the score's share of them."""
    if not isinstance(variant, Variant):
        return placed or 0, [hour * variant.goal <= 12 * (placed or 0) for hour in range(1, 13)]
    end = variant.start(date).finish()
    if placed not in (None, end.placed):
        end = as_clock_state(played_out(variant, date, placed).state)
    return end.placed, finished_hours(end)


def _first_of(month: int) -> int:
    """From months since year 0."""
    return month // 12 * 10_000 + (month % 12 + 1) * 100 + 1
