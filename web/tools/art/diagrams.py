"""The pictures in the rules: the dealt clock, and a game's first moves."""

import math
from collections.abc import Iterator

from app.scene import sizes
from clock_solitaire import State

from .lettering import PEN, RANK_LABELS, letter

EXAMPLE_DEAL, EXAMPLE_MOVES = 2931, 9  # They bring an Ace, a Jack, a Queen and a King.
_BOX = (
    f"{-sizes.TABLE_WIDTH // 2} {-sizes.TABLE_HEIGHT // 2} {sizes.TABLE_WIDTH} {sizes.TABLE_HEIGHT}"
)
_DIAL = '<circle class="diagram-dial" r="290"/>'


def clock() -> str:
    """Each pile, with the rank that belongs there, round its hour."""
    hours = "".join(letter(str(hour), *sizes.on_circle(hour, 232), 1.9) for hour in range(1, 13))
    ranks = "".join(
        letter(label, *sizes.pile_centre(pile), 2.9) for pile, label in enumerate(RANK_LABELS, 1)
    )
    piles = "".join(_pile(pile, "diagram-up") for pile in range(1, 14))
    ink = f'<g class="diagram-ink" {PEN}>{hours}</g><g class="diagram-ranks" {PEN}>{ranks}</g>'
    return f'<svg viewBox="{_BOX}" aria-hidden="true">{_DIAL}{piles}{ink}</svg>'


def example() -> Iterator[tuple[State, State, str]]:
    """For each move, the states before and after it, and its picture."""
    state = State.dealt(EXAMPLE_DEAL)
    for _ in range(EXAMPLE_MOVES):
        before, state = state, state.play()
        kinds = {before.live: "diagram-up", state.live: "diagram-live"}
        piles = "".join(_pile(pile, kinds.get(pile, "diagram-down")) for pile in range(1, 14))
        shapes = _DIAL + piles + _arrow(before.live, state.live)
        yield before, state, f'<svg viewBox="{_BOX}" aria-hidden="true">{shapes}</svg>'


def _pile(pile: int, kind: str) -> str:
    x, y = sizes.pile_centre(pile)
    return f'<rect class="{kind}" x="{x - 68}" y="{y - 88}" width="136" height="176" rx="16"/>'


def _arrow(start: int, end: int) -> str:
    """It bends, unless it starts or ends there."""
    (x0, y0), (x1, y1) = sizes.pile_centre(start), sizes.pile_centre(end)
    bend = (0.0, 0.0) if 13 in (start, end) else (0.4 * (y0 - y1), 0.4 * (x1 - x0))
    sides = [((x0 + x1) / 2 + way * bend[0], (y0 + y1) / 2 + way * bend[1]) for way in (1, -1)]
    middle = min(sides, key=lambda point: math.hypot(*point))
    back = math.atan2(middle[1] - y1, middle[0] - x1)

    def beside(angle: float, reach: float, x: float = x1, y: float = y1) -> tuple[int, int]:
        return round(x + reach * math.cos(angle)), round(y + reach * math.sin(angle))

    tip = beside(back, 105)
    left, right = (beside(back + turn, 85, *tip) for turn in (-0.6, 0.6))
    points = [(x0, y0), (round(middle[0]), round(middle[1])), tip, left, tip, right]
    path = "M{}Q{} {}M{}L{} {}".format(*(f"{x} {y}" for x, y in points))
    return f'<path class="diagram-arrow" d="{path}"/>'
