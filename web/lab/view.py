"""Draws a trial."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app.clock.curves import curve
from app.clock.family import CLOCK_FAMILY
from app.clock.moment import finished_hours
from app.dom.views.histogram import draw_histogram, fill_histogram_table
from app.words.catalogue import _
from app.words.figures import percent, rate, whole
from app.words.names import game_name
from clock_solitaire import win_rate

from . import report
from .running_chart import draw_running, fill_running_table

if TYPE_CHECKING:
    from app.dom.page import Page

    from .trial import Trial


def draw_progress(page: Page, trial: Trial) -> None:
    """What changes while deals are being played."""
    page["played"].say(whole(trial.played))
    page["won"].say(whole(trial.totals.won))
    page["rate"].say(rate(trial.totals.won, trial.played))
    draw_guess(page, trial)
    draw_histogram(page, "lab", trial.totals, curve(trial.variant) if trial.is_revealed else [])


def draw_guess(page: Page, trial: Trial) -> None:
    """Wherever it shows. The chart is drawn whole, since a guess can change its scale."""
    page["guessed"].say(report.guessed(trial.guess))
    page["answer"].say(report.exact_answer(trial))
    draw_running(page, trial)


def draw(page: Page, trial: Trial) -> None:
    variant, is_revealed = trial.variant, trial.is_revealed
    draw_progress(page, trial)
    fill_running_table(page, trial)
    fill_histogram_table(page, "lab", trial.totals, curve(variant) if is_revealed else [])
    _draw_clocks(page, trial)
    page.root.set("data-variant", variant.id)
    page.root.set("data-odds", None if is_revealed else "hidden")
    page["game-name"].say(game_name(variant.id))
    page["exact"].say(percent(win_rate(variant), 2) if is_revealed else "?")
    page["reveal"].say(_("Hide the exact answer") if is_revealed else _("Show the exact answer"))
    page["running-chart"].set("aria-label", report.so_far(trial))
    page["comparison"].say(report.comparison(trial))
    odds = "" if is_revealed else "odds=0"
    page["play"].set("href", f"index.html?variant={variant.id}&{odds}".rstrip("&"))
    page["how-to-play"].set("href", f"rules.html?{odds}".rstrip("?"))
    for name in ("download", "clear"):
        page[name].set("aria-disabled", None if trial.played else "true")


def _draw_clocks(page: Page, trial: Trial) -> None:
    clocks = page["clocks"]
    clocks.clear()
    for end in trial.clocks:
        clock = clocks.append("li")
        clock.set("data-result", end.status)
        face = clock.append("div", whole(end.placed))
        face.set("role", "img")
        face.set("aria-label", CLOCK_FAMILY.outcome(trial.variant, end.placed))
        for is_finished in finished_hours(end):
            face.append("i").flag("data-finished", is_finished)
