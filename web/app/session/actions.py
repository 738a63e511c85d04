"""An action is a call for later: what a tap, a key or a timer will do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..frozen import frozen

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple, Unpack

    Ts = TypeVarTuple("Ts")


@frozen("method arguments")
class Action:
    method: Callable[..., None]
    arguments: tuple[object, ...]


def action(method: Callable[[Unpack[Ts]], None], *arguments: Unpack[Ts]) -> Action:  # noqa: UP044
    """Made here so that mypy checks the arguments against the method."""
    return Action(method, arguments)
