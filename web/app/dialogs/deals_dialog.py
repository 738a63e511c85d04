"""Choose a deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import ClockError, Deal, read_deal_number, read_deck, read_variant
from clock_solitaire.records.sitting import CHOSEN, TYPED

from ..words.problems import explain
from .blurbs import blurb

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from clock_solitaire import Variant
    from clock_solitaire.records.sitting import Sitting

    from ..browser.dom import Page
    from ..session.session import Session


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        dealer = session.dealer
        page["deals"].on("change", lambda _event: self._describe())
        page["deal-random"].on_click(lambda: self._open(dealer.random(self._variant())))
        page["deal-sure"].on_click(lambda: self._open(dealer.sure_win(self._variant())))
        page["deal-daily"].on_click(self._daily)
        page["number-form"].on("submit", lambda e: self._submit(e, "number", CHOSEN, _numbered))
        page["deck-form"].on("submit", lambda e: self._submit(e, "deck", TYPED, read_deck))

    def fill(self) -> None:
        self._page.choose("deals-variant", self._session.game.variant.id)
        self._describe()
        self._complain("number", "")
        self._complain("deck", "")

    def _variant(self) -> Variant:
        return read_variant(self._page.chosen("deals-variant"))

    def _describe(self) -> None:
        self._page["variant-blurb"].say(blurb(self._variant()))

    def _daily(self) -> None:
        sitting = self._session.dealer.daily(self._variant())
        self._open(self._session.saves.find(sitting.id) or sitting)

    def _submit(self, event: Any, form: str, source: str, read: Callable[[str], Deal]) -> None:
        event.preventDefault()
        field = self._page[f"{form}-input"].element
        try:
            deal = read(self._page.host.typed(field))
        except ClockError as error:
            self._complain(form, explain(error))
            field.focus()
            self._page[f"{form}-problem"].element.scrollIntoView(False)
        else:
            self._open(self._session.dealer.sit(source, self._variant(), deal))

    def _open(self, sitting: Sitting) -> None:
        self._page["deals"].element.close()
        if sitting.variant.id != self._session.settings["variant"]:
            self._session.settings.change("variant", sitting.variant.id)
        self._session.open(sitting)

    def _complain(self, form: str, problem: str) -> None:
        self._page[f"{form}-problem"].say(problem)
        self._page[f"{form}-input"].set("aria-invalid", "true" if problem else None)


def _numbered(text: str) -> Deal:
    return Deal.numbered(read_deal_number(text))
