"""An action is a call for later: what a tap, a key or a timer will do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..record import record

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import ParamSpec

    P = ParamSpec("P")


@record("method arguments")
class Action:
    method: Callable[..., None]
    arguments: tuple[object, ...]


def action(method: Callable[P, None], *arguments: P.args, **_unused: P.kwargs) -> Action:
    """Made here so that mypy checks the arguments against the method. Give them by position."""
    assert not _unused
    return Action(method, arguments)
