"""What Hint and Autoplay do in a game with choices: follow a winning line, if one is known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dealing.dailies import is_proved
from ..session.job import Job

if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any

    from clock_solitaire import Solution
    from clock_solitaire.games import AnyState

    from ..session.session import Session

    Moves = tuple[int | str, ...]

HINT_MS, HINT_LIMIT = 1000, 10_000  # The limits are in positions.
AUTOPLAY_LIMIT = 500  # once it is under way with no line, so that it does not stall at every move


def hint(session: Session) -> str:
    return str(_next_in_line(session) or session.game.state.default_move)


def with_hint(session: Session, then: Callable[[], None]) -> None:
    """Go on once `hint` is as good as it can be made. A deal that can be won waits for its line."""

    def keep(line: Moves) -> None:
        session.note_line(line)
        _look_from_here(session, then)

    if not session.sitting.line and (session.is_sure_win or is_proved(session.sitting)):
        _run(session, sure_line(session.game.state_after(0)), keep, float("inf"))
    else:
        _look_from_here(session, then)


def sure_line(start: AnyState) -> Generator[None, None, Moves]:
    from clock_solitaire import solver  # Most games never need it.

    return solver.sure_line(start)


def _look_from_here(session: Session, then: Callable[[], None]) -> None:
    from clock_solitaire.solver import solving

    def keep(found: Solution | None) -> None:
        if found and found.moves:
            session.note_line(game.moves[: game.cursor] + found.moves)
        then()

    game = session.game
    if _next_in_line(session) or len(game.state.playable) == 1:
        then()
    else:
        limit = AUTOPLAY_LIMIT if session.autoplaying and session.hand.follows_move else HINT_LIMIT
        _run(session, solving(game.state, limit), keep, HINT_MS)


def _run(
    session: Session, steps: Iterator[None], then: Callable[[Any], None], milliseconds: float
) -> None:
    job = Job(steps, session.dealer.now, then, milliseconds)
    job.step()
    if not job.is_over:  # Often one step is enough.
        session.start(job)


def _next_in_line(session: Session) -> str | None:
    """The line is outside text once it has been saved, so only a legal move of it is taken."""
    game, line = session.game, session.sitting.line.split()
    made = game.cursor
    is_followed = made < len(line) and tuple(line[:made]) == game.moves[:made]
    return line[made] if is_followed and line[made] in game.state.playable else None
