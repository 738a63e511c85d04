"""The nine games, and how today's deal stands in each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK, GAMES, read_variant

from ...dealing.dailies import is_under_way
from ...dealing.favourites import favourites
from ...saves.calendar import streak
from ...session import next_game
from ...words.catalogue import _
from ...words.dates import day_name
from ...words.names import days_in_a_row, game_name
from ...words.results import short_result
from .day_dials import day_result, draw_dial
from .leaving import back_to_the_table
from .redrawing import redraw_while_open

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.games import AnyVariant

    from ...saves.calendar import Day
    from ...session.session import Session
    from ..page import Page


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._today = 0  # as it was when the dials were drawn
        page["games"].on("click", self._choose)
        page["games-list"].flag("disabled", False)
        redraw_while_open(page, "games", self._draw)

    def fill(self) -> None:
        """Under Clock come this player's games. They keep their places while the list is open."""
        played = favourites(self._session.saves, self._session.dealer.today())
        others = [game for game in GAMES if game not in played]
        for game in [game for game in played + others if game != CLOCK]:
            self._page["game-rows"].put_last(self._page["row-" + game.id])
        self._draw()

    def _draw(self) -> None:
        page, calendars = self._page, self._session.saves.calendars()
        today = self._today = self._session.dealer.today()
        days = [calendar.on(today) for calendar in calendars]
        page["games-date"].say(_("Daily deals, %(date)s", date=day_name(today)))
        page["games-streak"].say(days_in_a_row(streak(calendars, today)))
        page["games-share"].flag("hidden", not any(days))
        for variant, day in zip(GAMES, days):
            is_current = variant == self._session.game.variant
            page["game-" + variant.id].set("aria-current", "true" if is_current else None)
            self._draw_daily(variant, day)

    def _draw_daily(self, variant: AnyVariant, day: Day | None) -> None:
        page, today = self._page, self._today
        is_begun = not day and is_under_way(self._session.saves, variant, today)
        # NOTE: Under a small dial, of today's deal in one game. About 10 letters fit.
        state = label = _("Under way") if is_begun else _("To play")
        if day:
            state = day_result(variant, today, day)
            label = "" if day.placed is None else short_result(variant, day.placed)
            # NOTE: Under a small dial: it was lost, and then won at a later try. About 10 letters.
            label = _("Solved") if day.is_solved else label
        name = _("Today’s deal, %(game)s: %(result)s", game=game_name(variant.id), result=state)
        page["daily-" + variant.id].set("aria-label", name)
        page["daily-state-" + variant.id].say(label)
        page["dial-" + variant.id].flag("data-begun", is_begun)
        draw_dial(page["dial-" + variant.id], variant, today, day)

    def _choose(self, event: Any) -> None:
        nearest, session = self._page.host.nearest, self._session
        if chosen := nearest(event, "data-game"):
            back_to_the_table(self._page, "games")
            next_game.choose_game(session, read_variant(chosen))
        elif chosen := nearest(event, "data-daily"):
            back_to_the_table(self._page, "games")
            next_game.open_day(session, self._today, read_variant(chosen))
