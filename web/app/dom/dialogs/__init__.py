"""The dialogs. Each one's code is imported when it first opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from ...session.session import Session
    from ..page import Page

# Each is the id of a dialog, and has a class `Dialog` in the module NAME_dialog.
FILLED = (
    "calendar",
    "day",
    "deals",
    "games",
    "menu",
    "settings",
    "share",
    "snippet",
    "statistics",
)


def fill_dialogs_as_they_open(page: Page, session: Session) -> None:
    made: dict[str, Any] = {}

    def fill(name: str) -> None:
        session.stop_searching()
        if name in FILLED:
            if name not in made:
                module = __import__(f"app.dom.dialogs.{name}_dialog", None, None, ["Dialog"])
                made[name] = module.Dialog(page, session)
            made[name].fill()

    page.host.fillDialogsWith(page.callback(fill))
