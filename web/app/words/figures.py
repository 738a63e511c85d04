"""Numbers as text. The page installs the browser's way of writing them, and the build Babel's."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    # Takes a number, its decimal places, and "decimal" or "percent".
    Format = Callable[[float, int, str], str]

_format: Format


def install(format_number: Format) -> None:
    global _format
    _format = format_number


def whole(number: int) -> str:
    return str(number) if number < 1000 else _format(number, 0, "decimal")


def decimal(value: float, places: int) -> str:
    return _format(value, places, "decimal")


def percent(share: float, places: int = 1) -> str:
    return _format(share, 0 if share in (0, 1) else places, "percent")


def rate(wins: int, games: int) -> str:
    return percent(wins / games) if games else "–"
