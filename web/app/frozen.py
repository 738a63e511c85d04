"""Named tuples with typed fields, for interpreters that lack dataclasses."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING, dataclass_transform

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frozen(fields: str) -> Callable[[type[T]], type[T]]:
    """Makes a named tuple of a class that only lists its fields, and has mypy check its uses.

    The names are given again in `fields`, because MicroPython throws annotations away.
    """
    make: Any = namedtuple
    return lambda described: make(described.__name__, fields)
