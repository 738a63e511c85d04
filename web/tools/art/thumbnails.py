"""A small picture of each game's table, drawn from its layout."""

from app.patience.games import tableau_of
from app.patience.spreading import centres
from app.patience.tableau import STOCK
from app.scene import sizes
from clock_solitaire import Variant
from clock_solitaire.games import Patience

DEAL, MOVES = 3, 6  # Just far enough in to show how a game is played.


def thumbnail(variant: Variant | Patience) -> str:
    room, shapes = _clock(variant) if isinstance(variant, Variant) else _patience(variant)
    width, height = room.width + 120, room.height + 120
    box = f"{-width // 2} {-height // 2} {width} {height}"
    return f'<svg class="thumbnail" viewBox="{box}" aria-hidden="true">{shapes}</svg>'


def _clock(variant: Variant) -> tuple[sizes.Room, str]:
    piles = range(1, variant.piles + 1)
    # Watch is told from Clock by the pile that takes the King.
    kinds = ["picked" if variant.second_chance and pile == 2 else "down" for pile in piles]
    cards = [_card(*sizes.pile_centre(n), 1.15, kind) for n, kind in zip(piles, kinds, strict=True)]
    return sizes.CLOCKS_ROOM, _dial(0, 0) + "".join(cards)


def _patience(variant: Patience) -> tuple[sizes.Room, str]:
    state = variant.start(DEAL)
    for _ in range(MOVES):
        state = state.play()
    tableau = tableau_of(state)
    shapes = [_dial(*dial.centre) if (dial := tableau.dial()) else ""]
    for _number, pile in sorted(tableau.piles().items()):
        places = centres(pile) if pile.fan and pile.cards else [(pile.x, pile.y)]
        kind = "gap" if not pile.cards else "down" if pile.role == STOCK else "up"
        shapes += [_card(x, y, pile.size, kind) for x, y in places]
    return tableau.room, "".join(shapes)


def _dial(x: int, y: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="270"/>'


def _card(x: int, y: int, size: float, kind: str) -> str:
    width, height = round(sizes.CARD_WIDTH * size), round(sizes.CARD_HEIGHT * size)
    corner = f'x="{x - width // 2}" y="{y - height // 2}"'
    return f'<rect class="{kind}" {corner} width="{width}" height="{height}" rx="20"/>'
