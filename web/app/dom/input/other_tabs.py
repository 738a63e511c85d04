"""Keeps this tab in step with the others, and with the date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...session import next_game

if TYPE_CHECKING:
    from ...session.session import Session
    from ..page import Page


def follow_other_tabs(page: Page, session: Session) -> None:
    def look_again() -> None:
        if not page.host.isHidden():
            next_game.come_back(session)

    for event in ("storage", "newday"):
        page.window.on(event, lambda _event: session.refresh())
    # A tab that was asleep, or in the back-forward cache, has missed the `storage` events.
    page.document.on("visibilitychange", lambda _event: look_again())
    page.window.on("focus", lambda _event: look_again())
