"""A histogram of cards placed against the exact curve, if any, and the same as a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...clock.curves import average
from ...words.catalogue import _, ngettext
from ...words.figures import decimal, whole
from ...words.names import sentences
from .plots import HEIGHT, WIDTH, draw_ticks, draw_y_axis, line

if TYPE_CHECKING:
    from clock_solitaire.scores import Scores

    from ..page import Page


def draw_histogram(page: Page, name: str, scores: Scores, exact: list[float]) -> None:
    cards, games = scores.variant.goal, sum(scores.placed)
    shares = [count / games if games else 0 for count in scores.placed]
    step = WIDTH / (cards + 1)
    scale = HEIGHT / draw_y_axis(page[f"{name}-y"], max(shares + exact))

    def bars(first: int, last: int) -> str:
        return "".join(
            f"M{placed * step + 1:.1f} {HEIGHT}V{HEIGHT - shares[placed] * scale:.1f}"
            f"h{step - 2:.1f}V{HEIGHT}z"
            for placed in range(first, last + 1)
            if shares[placed]
        )

    points = [((n + 0.5) * step, HEIGHT - share * scale) for n, share in enumerate(exact)]
    ticks = [cards * quarter // 4 for quarter in range(5)]
    draw_ticks(page[f"{name}-x"], [((n + 0.5) / (cards + 1), whole(n)) for n in ticks])
    page[f"{name}-chart-bars"].set("d", bars(0, cards - 1))
    page[f"{name}-chart-wins"].set("d", bars(cards, cards))
    page[f"{name}-chart-curve"].set("d", line(points))
    page[f"{name}-chart"].set("aria-label", _described(games, average(shares), average(exact)))


def fill_histogram_table(page: Page, name: str, scores: Scores, exact: list[float]) -> None:
    cards, games = scores.variant.goal, sum(scores.placed)
    body = page[f"{name}-rows"]
    body.clear()
    bands = [(first, min(first + 3, cards - 1)) for first in range(0, cards, 4)] + [(cards, cards)]
    for first, last in bands:
        row = body.append("tr")
        if first == cards:
            row.append("td", _("%(cards)s (a win)", cards=cards))
        else:
            row.append("td", _("%(first)s to %(last)s", first=first, last=last))
        row.append("td", whole(sum(scores.placed[first : last + 1])))
        if exact:
            row.append("td", decimal(games * sum(exact[first : last + 1]), 1))


def _described(games: int, mean: float, expected: float) -> str:
    yours = _("Chart of cards placed: no games.")
    if games:
        yours = ngettext(
            "Chart of cards placed: %(average)s on average over %(count)s game.",
            "Chart of cards placed: %(average)s on average over %(count)s games.",
            games,
            average=decimal(mean, 1),
        )
    exact = _("The exact average is %(average)s.", average=decimal(expected, 1))
    return sentences(yours, exact if expected else "")
