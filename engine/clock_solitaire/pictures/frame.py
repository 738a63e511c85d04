"""What surrounds every table: the felt, and a footer with the game's name and progress."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ..status import LOST, SECOND_CHANCE, WON
from .style import FELT, GOLD, IVORY, SANS, SERIF, SHADE
from .svg import rect, tag, text

if TYPE_CHECKING:
    from ..games import AnyState

WIDTH, MARGIN, FOOTER, SCALE = 680, 26, 56, 0.75
NAMES = {"twelve": "Twelve-pile Watch"}
OUTCOMES = {WON: "Won", LOST: "Lost", SECOND_CHANCE: "Second chance: pick a pile"}


def frame(state: AnyState, status: str, height: float, shapes: str) -> str:
    """The whole picture, round a table of this height."""
    name = NAMES.get(state.variant.id, state.variant.id.replace("-", " ").title())
    left, footer = -WIDTH / 2, height + MARGIN
    whole = footer + FOOTER + MARGIN
    bar = WIDTH - 2 * MARGIN
    progress = bar * state.placed / state.variant.goal
    ink = GOLD if state.status == WON else IVORY
    return tag(
        "svg",
        tag("title", escape(f"{name}. {status}"))
        + rect(left, -MARGIN, WIDTH, whole, rx=18, fill=SHADE)
        + rect(left + 6, 6 - MARGIN, WIDTH - 12, footer + MARGIN - 6, rx=13, fill=FELT)
        + shapes
        + text(name, -bar / 2, footer + 31, 22, GOLD, font_family=SERIF, text_anchor="start")
        + text(status, bar / 2, footer + 30, 17, ink, text_anchor="end")
        + rect(-bar / 2, footer + 41, bar, 4, rx=2, fill=FELT)
        + rect(-bar / 2, footer + 41, progress, 4, rx=2, fill=GOLD),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left:g} {-MARGIN} {WIDTH} {whole:g}",
        width=WIDTH * SCALE,
        height=whole * SCALE,
        role="img",
        font_family=SANS,
        text_anchor="middle",
    )


def status_line(state: AnyState) -> str:
    return f"{_status_words(state)} · {state.placed} of {state.variant.goal} placed"


def _status_words(state: AnyState) -> str:
    if state.status in OUTCOMES:
        return OUTCOMES[state.status]
    if hasattr(state, "live"):  # Only Clock and the Watches have a live pile.
        return f"Pile {state.live} is live"
    count = len(state.playable)
    return f"{count} legal move" + ("" if count == 1 else "s")
