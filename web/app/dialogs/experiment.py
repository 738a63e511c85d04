"""Play 1,000 deals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import State, read_variant, win_rate
from clock_solitaire.tally import Tally

from .. import dealer, words
from ..browser import Timer, choose, chosen, node
from .chart import draw_chart, fill_table

if TYPE_CHECKING:
    from ..play import Play

DEALS = 1000
# Short slices keep the page responsive, and let MicroPython collect its garbage.
DEALS_PER_SLICE = 6
REST_MS = 16


class Dialog:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._tally = Tally(play.state.variant)
        self._running = False
        self._timer = Timer(self._play_slice)
        node("experiment").on("change", lambda _: self._clear())
        node("experiment").on("close", lambda _: self._stop())
        node("experiment-run").on_click(lambda: self._stop() if self._running else self._run())

    def fill(self) -> None:
        choose("experiment-variant", self._play.state.variant.id)
        self._clear()

    def _clear(self) -> None:
        self._tally = Tally(read_variant(chosen("experiment-variant")))
        node("experiment-exact").say(words.percent(win_rate(self._tally.variant), 2))
        self._draw()
        self._stop()

    def _run(self) -> None:
        self._clear()
        self._running = True
        node("experiment-run").say(words.STOP_EXPERIMENT)
        self._timer.start(0)

    def _play_slice(self) -> None:
        tally = self._tally
        for _ in range(min(DEALS_PER_SLICE, DEALS - tally.played)):
            tally.add(State.dealt(dealer.random_deal(), tally.variant).finish().placed)
        self._draw()
        if tally.played < DEALS:
            self._timer.start(REST_MS)
        else:
            self._stop()

    def _stop(self) -> None:
        tally = self._tally
        self._timer.stop()
        self._running = False
        node("experiment-run").say(words.RUN_EXPERIMENT)
        expected = tally.played * win_rate(tally.variant)
        result = words.experiment_result(tally.won, tally.played, expected)
        node("experiment-status").say(result if tally.played else "")
        fill_table("experiment", tally)

    def _draw(self) -> None:
        tally = self._tally
        node("experiment-played").say(f"{tally.played:,}")
        node("experiment-won").say(str(tally.won))
        node("experiment-rate").say(words.rate(tally.won, tally.played))
        draw_chart("experiment", tally)
