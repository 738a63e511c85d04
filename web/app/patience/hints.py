"""What Hint and Autoplay do in a game with choices: follow a winning line, if one is known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import WON

from ..session.job import Job
from .games import TABLEAUX

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from clock_solitaire.games import AnyState

    from ..session.session import Session

    Moves = tuple[int | str, ...]

# In positions. A sure win's limit is low, so that even a slow phone soon finds its line again.
HINT_LIMIT, SURE_WIN_LIMIT = 10_000, 1000
AUTOPLAY_LIMIT = 500  # once it is under way with no line, so that it does not stall at every move


def hint(session: Session) -> str:
    return str(next_in_line(session) or session.game.state.default_move)


def search(session: Session, then: Callable[[], None]) -> None:
    job = Job(_seek_line(session), session.dealer.now, lambda _nothing: then())
    job.step()
    if not job.is_over:  # Late in a game, one step is enough.
        session.start(job)


def wins(start: AnyState) -> Generator[None, None, bool]:
    """Whether the hints win a deal."""
    if TABLEAUX[start.variant.id].HINTS_SEARCH:
        return bool((yield from _sure_line(start)))
    state = start
    while not state.is_over:
        state = state.play()
        yield
    return state.status == WON


def next_in_line(session: Session) -> str | None:
    """The line is outside text once it has been saved, so only a legal move of it is taken."""
    game, line = session.game, session.sitting.line.split()
    made = game.cursor
    is_followed = made < len(line) and tuple(line[:made]) == game.moves[:made]
    return line[made] if is_followed and line[made] in game.state.playable else None


def _seek_line(session: Session) -> Generator[None, None, None]:
    game = session.game
    limit = AUTOPLAY_LIMIT if session.autoplaying and session.hand.follows_move else HINT_LIMIT
    if session.is_sure_win:  # After a reload, its line is surer to be found from the deal.
        session.note_line((yield from _sure_line(game.state_after(0))))
    if not next_in_line(session) and (rest := (yield from _line(game.state, limit))):
        session.note_line(game.moves[: game.cursor] + rest)


def _sure_line(start: AnyState) -> Generator[None, None, Moves]:
    """It begins with the default move, at which a finger points before any search."""
    rest = () if start.is_over else (yield from _line(start.play(), SURE_WIN_LIMIT))
    return rest and (start.default_move,) + rest


def _line(state: AnyState, limit: int) -> Generator[None, None, Moves]:
    from clock_solitaire.solver import solving  # Most games never need it.

    return (yield from solving(state, limit)).moves
