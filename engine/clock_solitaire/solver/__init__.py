"""Could it have come out? Each search is a generator, so that the page can run it in slices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..deals import whole_number
from ..errors import ClockError, wrong_type
from ..status import WON
from ..verdicts import UNKNOWN, UNWINNABLE, WINNABLE, Solution

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from ..games import AnyState
    from .search import Search, Table

    Answer = TypeVar("Answer")
    Moves = tuple[int | str, ...]

SURE_LIMIT = 3000  # positions, which even a slow phone can search while a player waits


def solving(
    state: AnyState, limit: int, lost: Table | None = None
) -> Generator[None, None, Solution]:
    """With `lost`, it expects no win. That table keeps what is proved about one deal."""
    if state.is_over or state.is_stuck:
        return Solution(WINNABLE if state.status == WON else UNWINNABLE, (), 0)
    search = _search_of(state)(state, limit)
    steps = yield from (search.prove(lost) if lost else search.run())
    if steps is None:
        return Solution(UNWINNABLE if search.is_exhausted else UNKNOWN, (), search.searched)
    # The real rules check every move of the line.
    moves = []
    for move in search.line(steps):
        search.state = search.state.play(move)
        moves.append(move)
        yield
    assert search.state.status == WON
    return Solution(WINNABLE, tuple(moves), search.searched)


def sure_line(start: AnyState) -> Generator[None, None, Moves]:
    """The test of a deal that a player is told can be won: moves that win it, or none.

    They are quick to find and need no foresight. They begin with the default move, so that a
    newcomer can be shown where to start without a search.
    """
    if start.is_over:
        return ()
    rest = yield from solving(start.play(), SURE_LIMIT)
    line = (start.default_move,) + rest.moves
    return line if rest.verdict == WINNABLE and not needs_foresight(start, line) else ()


def needs_foresight(state: AnyState, moves: Moves) -> bool:
    return _search_of(state).needs_foresight(state, moves)


def _search_of(state: AnyState) -> type[Search]:
    module = getattr(state.variant, "module", "clock")
    search: type[Search] = __import__(__name__ + "." + module, None, None, ["Solver"]).Solver
    return search


def checked_limit(limit: object) -> int:
    number = whole_number(limit)
    if number is None or number < 1:
        raise wrong_type(ClockError, "a positive whole number for the limit", limit)
    return number


def to_the_end(search: Generator[None, None, Answer]) -> Answer:
    try:
        while True:
            next(search)
    except StopIteration as end:
        answer: Answer = end.value
        return answer
