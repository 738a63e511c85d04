"""The CSS that the table's lengths make: Clock before Python starts, flights and the win."""

import math

from app.clock.spots import face_down
from app.dom.views.card_view import card_style
from app.scene.sizes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    PILE_HEIGHT,
    PILE_WIDTH,
    STRIP,
    TABLE_HEIGHT,
    TABLE_WIDTH,
    on_circle,
    pile_centre,
)

DIAL = 600
SPARKS = 36
# These change as a card moves. If its face inherited them, every shape in it would be restyled.
OWN_TO_A_CARD = "x y z size rest beside bx by fx fy dx dy"


def beside(pile: int) -> tuple[int, int]:
    """Where an arriving card, clear of the pile, starts to slide under it."""
    x, y = pile_centre(pile)
    if pile in (2, 3, 4, 8, 9, 10):
        return x - round(math.copysign(138, x)), y - round(y / 9)
    return (x, y + 190) if y < 0 else (x, y - 146)


def styles() -> str:
    sizes = {
        "table-w": TABLE_WIDTH,
        "table-h": TABLE_HEIGHT,
        "card-w": CARD_WIDTH,
        "card-h": CARD_HEIGHT,
        "pile-w": PILE_WIDTH,
        "pile-h": PILE_HEIGHT,
        "strip": STRIP,
        "dial-size": DIAL,
    }
    rules = [":root{" + ";".join(f"--{name}:{size}" for name, size in sizes.items()) + "}"]
    rules += [f'@property --{name}{{syntax:"*";inherits:false}}' for name in OWN_TO_A_CARD.split()]
    for pile in range(1, 14):
        (x, y), (beside_x, beside_y) = pile_centre(pile), beside(pile)
        rules += [
            f".at{pile}{{--x:{x};--y:{y}}}",
            f".hour{pile}{{--hour:{pile}}}",
            f".to{pile}{{--bx:{beside_x};--by:{beside_y}}}",
            f".from{pile}{{--fx:{x};--fy:{y}}}",
            _flight(pile),
        ]
    rules += [f".leaf{leaf}{{--leaf:{leaf}}}" for leaf in range(4)]
    for order in range(52):  # A fresh deal, which shows until Python writes each card's own style.
        spot = face_down(order % 13 + 1, order // 13)
        rules.append(f'.card[data-card="{order}"]{{--order:{order};{card_style(spot)}}}')
    for order in range(SPARKS):
        x, y = on_circle(order * 4.584, 340 + order % 5 * 55)
        rules.append(f".spark:nth-child({order + 1}){{--x:{x};--y:{y};--order:{order}}}")
    return "\n".join(rules)


def _flight(pile: int) -> str:
    """In plain numbers: keyframes with variables are worked out again at every style pass."""
    x, y = pile_centre(pile)

    def pose(reach: float, drop: float, width: float, height: float) -> str:
        across, down = x * reach / CARD_WIDTH, (y * reach + drop) / CARD_HEIGHT
        return f"transform:translate({across:.1%},{down:.1%}) scale({width},{height})"

    return (
        f".card.fly.from{pile}{{animation-name:fly{pile}}}@keyframes fly{pile}{{"
        f"0%{{{pose(1, STRIP / 2, 1, 1)};animation-timing-function:ease-in}}"
        f"19%{{{pose(0.92, STRIP / 4, 0.02, 1.3)};animation-timing-function:ease-out}}"
        f"40%,50%{{{pose(0.86, 0, 1.5, 1.5)}}}}}"
    )
