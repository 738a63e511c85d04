"""Play 1,000 deals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import win_rate
from clock_solitaire.records.tally import Tally

from ..words.catalogue import _, ngettext
from ..words.figures import decimal, percent, rate, whole
from ..words.names import game_name
from .chart import draw_chart, fill_table

if TYPE_CHECKING:
    from ..browser.dom import Page
    from ..session.session import Session

DEALS = 1000
# Short slices keep the page responsive, and let MicroPython collect its garbage.
DEALS_PER_SLICE = 6
REST_MS = 16


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._tally = Tally(session.game.variant)
        self._running = False
        self._timer = page.timer(self._play_slice)
        page["experiment"].on("close", lambda _event: self._stop())
        page["experiment-run"].on_click(lambda: self._stop() if self._running else self._run())

    def fill(self) -> None:
        self._page["experiment-game"].say(game_name(self._session.game.variant.id))
        self._clear()

    def _clear(self) -> None:
        self._tally = Tally(self._session.game.variant)
        self._page["experiment-exact"].say(percent(win_rate(self._tally.variant), 2))
        self._draw()
        self._stop()

    def _run(self) -> None:
        self._clear()
        self._running = True
        self._page["experiment-run"].say(_("Stop"))
        self._timer.start(0)

    def _play_slice(self) -> None:
        tally = self._tally
        for _deal in range(min(DEALS_PER_SLICE, DEALS - tally.played)):
            tally.add(tally.variant.start(self._session.dealer.shuffle()).finish().placed)
        self._draw()
        if tally.played < DEALS:
            self._timer.start(REST_MS)
        else:
            self._stop()

    def _stop(self) -> None:
        tally = self._tally
        self._timer.stop()
        self._running = False
        self._page["experiment-run"].say(_("Play 1,000 deals"))
        result = ngettext(
            "You won %(wins)s in %(count)s deal. The odds expect %(expected)s.",
            "You won %(wins)s in %(count)s deals. The odds expect %(expected)s.",
            tally.played,
            wins=tally.won,
            expected=decimal(tally.played * win_rate(tally.variant), 1),
        )
        self._page["experiment-status"].say(result if tally.played else "")
        fill_table(self._page, "experiment", tally)

    def _draw(self) -> None:
        page, tally = self._page, self._tally
        page["experiment-played"].say(whole(tally.played))
        page["experiment-won"].say(whole(tally.won))
        page["experiment-rate"].say(rate(tally.won, tally.played))
        draw_chart(page, "experiment", tally)
