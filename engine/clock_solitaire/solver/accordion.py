"""Accordion. The four cards of one rank are kept uncovered at the end of the line, to sweep it up.

Which rank will do cannot be told beforehand, so the search starts again with another, soon and
often. Each try is a little longer than the last, and leaves out no move, so one can prove a loss.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import PACK
from ..games.accordion import REACHES
from ..moves import move_text
from .search import WIN, Search

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .search import Child, Searching, Table

FIRST_TRY = 600  # positions. Each later try has a quarter more.
SHORT_LINE = 26  # With no more piles than this there is one long try, which proves a loss soonest.
COVERED = 1000  # the cost of a sweeper that is lost
# By the bits in which two cards differ: whether they share a rank or a suit.
MATCHES = [unlike < 4 or not unlike & 3 for unlike in range(64)]


class Solver(Search):
    """A position is the top cards, each as its index in the pack: 4 * its rank + its suit."""

    def run(self) -> Searching:
        line = self._line()
        ranks = _ranks_by_cost(line)
        tries, most = 0, FIRST_TRY if len(line) > SHORT_LINE else self.limit
        while True:
            self._sweepers = ranks[tries % 13]
            self.forget()
            steps = yield from self.explore([(0, 0, line, None)], most)
            if steps or self.is_exhausted or self.searched == self.limit:
                return steps
            tries, most = tries + 1, most + most // 4

    def prove(self, lost: Table) -> Searching:
        line = self._line()
        if len(line) > SHORT_LINE:
            return self.run()
        self._sweepers = _ranks_by_cost(line)[0]
        return self.exhaust(lost, lambda: [(0, 0, line, None)])

    def _line(self) -> bytes:
        return bytes([PACK.index(card) for card in self.state.free])

    def children(self, line: bytes) -> Iterator[Child]:
        if not (self.is_proving or _is_connected(line)):
            return
        size, sweepers, moves = len(line), _places(line, self._sweepers), _moves(line)
        for source, target in moves:
            after = line[:target] + line[source : source + 1]
            after += line[target + 1 : source] + line[source + 1 :]
            if size == 2:
                yield WIN, 0, after, (source, target)
            elif self._is_worth_taking(after):
                places = [
                    target if place == source else place - (place > source)
                    for place in sweepers
                    if place != target
                ]
                yield 52 - size, 4 * _cost(size - 1, places) - len(moves), after, (source, target)

    def _is_worth_taking(self, line: bytes) -> bool:
        if not self.is_proving:
            return self.is_new(line)
        # The first card never moves, so it links no two others.
        return self.is_new(_pattern(line)) and _is_connected(line[1:]) and bool(_moves(line))

    def line(self, steps: list[Any]) -> Iterator[str]:
        for source, target in steps:
            yield move_text(self.state.piles[source][-1], self.state.piles[target][-1])


def _moves(line: bytes) -> list[tuple[int, int]]:
    """Each as two places: from and to."""
    return [
        (target + reach, target)
        for reach in REACHES
        for target in range(len(line) - reach)
        if MATCHES[line[target] ^ line[target + reach]]
    ]


def _pattern(line: bytes) -> bytes:
    """Each rank is named by its first place, since it only matters which cards share one."""
    ranks = [card >> 2 for card in line]
    return bytes([ranks.index(card >> 2) << 2 | card & 3 for card in line])


def _is_connected(line: bytes) -> bool:
    """Whether matches lead from any card to any other. If not, two piles at least must be left."""
    suits = [0, 0, 0, 0]  # the ranks of each, as bits
    for card in line:
        suits[card & 3] |= 1 << (card >> 2)
    reached = max(suits)
    for ranks in suits * 3:
        if ranks & reached:
            reached |= ranks
    return reached == suits[0] | suits[1] | suits[2] | suits[3]


def _ranks_by_cost(line: bytes) -> list[int]:
    return sorted(range(13), key=lambda rank: (_cost(len(line), _places(line, rank)), rank))


def _places(line: bytes, rank: int) -> list[int]:
    return [place for place in range(len(line)) if line[place] >> 2 == rank]


def _cost(size: int, sweepers: list[int]) -> int:
    """How far the sweepers lie from the end of the line, and how many have been covered."""
    return size * len(sweepers) - sum(sweepers) + COVERED * (4 - len(sweepers))
