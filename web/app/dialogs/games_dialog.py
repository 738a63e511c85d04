"""Choose a game. Every other dialog follows the game on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import GAMES, read_variant

from .leaving import back_to_the_table

if TYPE_CHECKING:
    from typing import Any

    from ..browser.dom import Page
    from ..session.session import Session


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        page["games"].on("click", self._choose)

    def fill(self) -> None:
        for variant in GAMES:
            is_current = variant == self._session.game.variant
            self._page[f"game-{variant.id}"].set("aria-current", "true" if is_current else None)

    def _choose(self, event: Any) -> None:
        if chosen := self._page.host.nearest(event, "data-game"):
            back_to_the_table(self._page, "games")
            self._session.next_game.choose_game(read_variant(chosen))
