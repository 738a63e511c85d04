"""Dates in words. The browser knows them, so the page installs its way of writing one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .catalogue import remembered

if TYPE_CHECKING:
    from collections.abc import Callable

_format: Callable[[int, str], str]


def install(format_date: Callable[[int, str], str]) -> None:
    global _format
    _format = format_date


@remembered
def day_name(date: int) -> str:
    return _format(date, "day")
