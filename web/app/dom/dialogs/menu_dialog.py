"""The menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...session import next_game
from ...words.catalogue import _
from ...words.names import game_name
from .leaving import back_to_the_table

if TYPE_CHECKING:
    from ...session.session import Session
    from ..page import Page


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._way_back = ""
        page["menu-back"].on_click(self._go_back)
        page["needs-python"].flag("disabled", False)

    def fill(self) -> None:
        saves, variant = self._session.saves, self._session.game.variant
        self._page["menu-lab"].set("href", f"lab.html?variant={variant.id}")
        games = [saves.left_last()] + saves.recent()
        others = [g for g in games if g and g.in_progress and g.id != self._session.sitting.id]
        self._page["menu-back"].flag("hidden", not others)
        if others:
            self._way_back = others[0].id
            label = _("Back to last game (%(game)s)", game=game_name(others[0].variant.id))
            self._page["menu-back-label"].say(label)
        self._session.refresh()  # Reading every game may have brought a notice.

    def _go_back(self) -> None:
        back_to_the_table(self._page, "menu")
        next_game.resume(self._session, self._way_back)
