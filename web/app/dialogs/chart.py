"""A histogram of cards placed against the exact curve, and the same as a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.clock.curves import average, curve
from ..words.catalogue import _, ngettext
from ..words.figures import decimal, whole
from ..words.names import sentences

if TYPE_CHECKING:
    from clock_solitaire.records.tally import Tally

    from ..browser.dom import Page

WIDTH, HEIGHT, HEADROOM = 520, 200, 8


def draw_chart(page: Page, name: str, tally: Tally) -> None:
    cards, games, exact = tally.variant.goal, sum(tally.placed), curve(tally.variant)
    shares = [count / games if games else 0 for count in tally.placed]
    step, scale = WIDTH / cards, (HEIGHT - HEADROOM) / (max(shares + exact) or 1)

    def bars(first: int, last: int) -> str:
        return "".join(
            f"M{round(max(0, placed - 1) * step) + 1} {HEIGHT}"
            f"V{round(HEIGHT - shares[placed] * scale)}h{int(step) - 2}V{HEIGHT}z"
            for placed in range(first, last + 1)
            if shares[placed]
        )

    points = [
        f"{(n - 0.5) * step:.1f} {HEIGHT - exact[n] * scale:.1f}" for n in range(1, len(exact))
    ]
    page[f"{name}-chart-bars"].set("d", bars(1, cards - 1) + bars(0, 0))
    page[f"{name}-chart-wins"].set("d", bars(cards, cards))
    page[f"{name}-chart-curve"].set("d", "M" + "L".join(points) if points else None)
    page[f"{name}-chart-middle"].say(str(cards // 2))
    page[f"{name}-chart-most"].say(str(cards))
    page[f"{name}-chart"].set("aria-label", _described(games, average(shares), average(exact)))


def fill_table(page: Page, name: str, tally: Tally) -> None:
    cards, games, exact = tally.variant.goal, sum(tally.placed), curve(tally.variant)
    body = page[f"{name}-rows"]
    body.element.replaceChildren()
    firsts = range(4 if exact else 0, cards, 4)
    for first, last in [(first, min(first + 3, cards - 1)) for first in firsts] + [(cards, cards)]:
        row = body.append("tr")
        if first == cards:
            row.append("td", _("%(cards)s (a win)", cards=cards))
        else:
            row.append("td", _("%(first)s to %(last)s", first=first, last=last))
        row.append("td", whole(sum(tally.placed[first : last + 1])))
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
