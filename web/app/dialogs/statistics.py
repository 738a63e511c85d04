"""Statistics and recent games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import read_variant, win_rate
from clock_solitaire.sitting import CHOSEN, DAILY, RANDOM

from .. import dealer, words
from ..browser import append, choose, chosen, host, node
from .backup import Backup
from .chart import draw_chart, fill_table

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.results import Result

    from ..play import Play


class Dialog:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._listed: list[Result] = []
        self._backup = Backup(play, self._draw)
        node("statistics").on("change", lambda _: self._draw())
        node("recent").on("click", self._replay)

    def fill(self) -> None:
        choose("statistics-variant", self._play.state.variant.id)
        self._backup.report("")
        self._draw()

    def _draw(self) -> None:
        variant = read_variant(chosen("statistics-variant"))
        results = self._play.memory.results()
        tally = results.tally(variant)
        for name, figure in (
            ("played", f"{tally.played:,}"),
            ("won", f"{tally.won:,}"),
            ("rate", words.rate(tally.won, tally.played)),
            ("exact", words.percent(win_rate(variant), 2)),
            ("run", words.run(tally.run)),
            ("wins", str(tally.longest_wins)),
            ("losses", str(tally.longest_losses)),
            ("days", str(tally.daily_streak(dealer.today()))),
        ):
            node("statistics-" + name).say(figure)
        draw_chart("statistics", tally)
        fill_table("statistics", tally)
        self._listed = [r for r in reversed(results.recent) if r.ticket.variant.id == variant.id]
        node("no-recent").flag("hidden", bool(self._listed))
        node("recent").element.replaceChildren()
        for index, result in enumerate(self._listed):
            _list(index, result)

    def _replay(self, event: Any) -> None:
        index = host.nearest(event, "data-recent")
        if not index:
            return
        node("statistics").element.close()
        ticket, _, left_at = self._listed[int(index)]
        if left_at:
            self._play.resume(ticket.id)
        else:
            self._play.open(dealer.sit(CHOSEN, ticket.variant, ticket.dealt()))


def _list(index: int, result: Result) -> None:
    ticket = result.ticket
    name = words.deal_name(ticket.deal, ticket.source == DAILY)
    outcome = words.outcome(result.placed, ticket.variant.cards)
    if ticket.source not in (RANDOM, DAILY):
        outcome += ", " + words.NOT_COUNTED
    action = words.CONTINUE if result.left_at else words.REPLAY
    row = append(node("recent").element, "li")
    append(row, "span", f"{name}\n{outcome}")
    button = append(row, "button", action)
    button.className = "button"
    button.setAttribute("data-recent", str(index))
    button.setAttribute("aria-label", f"{action}: {name}")
