import itertools
import math

import pytest

from app.scene.sizes import CARD_HEIGHT, STRIP
from tools.art.deck import pips

SUIT_BOX = 40  # See web/art/deck.svg.


@pytest.mark.parametrize("rank", range(1, 11))
def test_pips_clear_each_other_the_index_and_the_edge(rank):
    marks = pips(rank)
    size = abs(marks[0][2]) * SUIT_BOX
    assert len(marks) == rank
    assert all(y - size / 2 >= STRIP and y + size / 2 <= CARD_HEIGHT - 8 for _, y, _ in marks)
    assert all(math.dist(a[:2], b[:2]) >= size + 4 for a, b in itertools.combinations(marks, 2))


def test_there_are_twelve_different_courts(site):
    assert len({svg for name, svg in site.items() if name.startswith("assets/courts-")}) == 12
