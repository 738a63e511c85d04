"""Choose a deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import ClockError, Deal, read_deal_number, read_deck

from ...dealing.dailies import day_of
from ...saves.sitting import CHOSEN, TYPED
from ...session import next_game
from ...words.problems import explain
from .leaving import back_to_the_table

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...saves.sitting import Sitting
    from ...session.session import Session
    from ..page import Page


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        page["deal-random"].on_click(
            lambda: self._open(session.dealer.random(session.game.variant))
        )
        page["deal-sure"].on_click(self._seek)
        page["number-form"].on("submit", lambda e: self._submit(e, "number", CHOSEN, _numbered))
        page["deck-form"].on("submit", lambda e: self._submit(e, "deck", TYPED, read_deck))

    def fill(self) -> None:
        self._complain("number", "")
        self._complain("deck", "")

    def _seek(self) -> None:
        back_to_the_table(self._page, "deals")
        next_game.seek_sure_win(self._session, self._session.game.variant)

    def _submit(self, event: Any, form: str, source: str, read: Callable[[str], Deal]) -> None:
        event.preventDefault()
        field = self._page[f"{form}-input"]
        try:
            deal = read(field.value)
        except ClockError as error:
            self._complain(form, explain(error))
            field.focus()
            self._page[f"{form}-problem"].scroll_to()
            return
        session = self._session
        if date := day_of(deal, session.game.variant, session.dealer.today()):
            back_to_the_table(self._page, "deals")
            next_game.open_day(session, date)
        else:
            self._open(session.dealer.sit(source, session.game.variant, deal))

    def _open(self, sitting: Sitting) -> None:
        back_to_the_table(self._page, "deals")
        self._session.open(sitting)

    def _complain(self, form: str, problem: str) -> None:
        self._page[f"{form}-problem"].say(problem)
        self._page[f"{form}-input"].set("aria-invalid", "true" if problem else None)


def _numbered(text: str) -> Deal:
    return Deal.numbered(read_deal_number(text))
