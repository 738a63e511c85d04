"""Keeping an open dialog up to date."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..page import Page


def redraw_while_open(page: Page, dialog: str, draw: Callable[[], None]) -> None:
    """At midnight, and when another tab has played."""
    for event in ("newday", "storage"):
        page.window.on(event, lambda _event: draw() if page.host.shownDialog() == dialog else None)
