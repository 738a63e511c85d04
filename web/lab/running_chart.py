"""The win rate so far, against deals played, inside its 95% band."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from app.dom.views.plots import HEIGHT, WIDTH, draw_ticks, draw_y_axis, line
from app.words.catalogue import _
from app.words.figures import percent, rate, whole
from clock_solitaire import win_rate
from clock_solitaire.scores import interval

from .luck import usual_rates

if TYPE_CHECKING:
    from app.dom.page import Page

    from .trial import Trial

BAND_POINTS = 60


def draw_running(page: Page, trial: Trial) -> None:
    points, exact = trial.running(), win_rate(trial.variant)
    played, won = trial.class_counts or (0, 0)
    decades = max(2, len(str(max(trial.played, played, 2) - 1)))
    marks = [trial.guess or 0, won / played if played else 0]
    settled = max(0.08, trial.totals.rate, exact * trial.is_revealed) if trial.played >= 30 else 1
    top = draw_y_axis(page["running-y"], min(1, max([2.4 * settled] + [1.1 * m for m in marks])))

    def at(deals: float, share: float) -> tuple[float, float]:
        return WIDTH * math.log(deals) / math.log(10**decades), HEIGHT * (1 - share / top)

    def level(share: float | None) -> str | None:
        return None if share is None else line([at(1, share), at(10**decades, share)])

    if trial.is_revealed:
        steps = {round(10 ** (decades * step / BAND_POINTS)) for step in range(BAND_POINTS + 1)}
        # With a corner at the class's size, its dot is on the side that its verdict says.
        band = [(deals, usual_rates(deals, exact)) for deals in sorted(steps | {played or 1})]
    else:
        band = [(deals, interval(wins, deals)) for deals, wins in points[:-1:4] + points[-1:]]
    edge = [at(deals, high) for deals, (_low, high) in band]
    edge += [at(deals, low) for deals, (low, _high) in reversed(band)]
    page["running-band"].set("d", line(edge))
    page["running-rate"].set("d", line([at(deals, wins / deals) for deals, wins in points]))
    page["running-exact"].set("d", level(exact if trial.is_revealed else None))
    page["running-guess"].set("d", level(trial.guess))
    page["running-class"].set("d", line([at(played, won / played)] * 2) if played else None)
    page["running-x"].flag("data-crowded", decades > 3)
    draw_ticks(page["running-x"], [(n / decades, whole(10**n)) for n in range(decades + 1)])


def fill_running_table(page: Page, trial: Trial) -> None:
    body, exact = page["running-rows"], win_rate(trial.variant)
    body.clear()
    for deals, wins in trial.running():
        if deals == trial.played or str(deals).rstrip("0") == "1":
            low, high = usual_rates(deals, exact) if trial.is_revealed else interval(wins, deals)
            band = _("%(first)s to %(last)s", first=percent(low), last=percent(high))
            row = body.append("tr")
            for cell in (whole(deals), whole(wins), rate(wins, deals), band):
                row.append("td", cell)
