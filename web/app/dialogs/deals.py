"""Choose a deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import ClockError, Deal, read_deal_number, read_deck, read_variant
from clock_solitaire.sitting import CHOSEN, TYPED

from .. import dealer, words
from ..browser import choose, chosen, host, node
from ..play import SETTING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from clock_solitaire import Variant
    from clock_solitaire.sitting import Sitting

    from ..play import Play


class Dialog:
    def __init__(self, play: Play) -> None:
        self._play = play
        node("deals").on("change", lambda _: self._describe())
        node("deal-random").on_click(lambda: self._open(dealer.random(_variant())))
        node("deal-sure").on_click(lambda: self._open(dealer.sure_win(_variant())))
        node("deal-daily").on_click(self._daily)
        node("number-form").on("submit", lambda e: self._submit(e, "number", CHOSEN, _numbered))
        node("deck-form").on("submit", lambda e: self._submit(e, "deck", TYPED, read_deck))

    def fill(self) -> None:
        choose("deals-variant", self._play.state.variant.id)
        self._describe()
        _complain("number", "")
        _complain("deck", "")

    def _describe(self) -> None:
        node("variant-blurb").say(words.VARIANT_BLURBS[_variant().id])

    def _daily(self) -> None:
        sitting = dealer.daily(_variant())
        self._open(self._play.memory.find_like(sitting.ticket) or sitting)

    def _submit(self, event: Any, form: str, source: str, read: Callable[[str], Deal]) -> None:
        event.preventDefault()
        field = node(f"{form}-input")
        try:
            deal = read(host.typed(field.element))
        except ClockError as error:
            _complain(form, words.sentence(str(error)))
            field.element.focus()
            node(f"{form}-problem").element.scrollIntoView(False)
        else:
            self._open(dealer.sit(source, _variant(), deal))

    def _open(self, sitting: Sitting) -> None:
        play = self._play
        node("deals").element.close()
        if _variant().id != play.variant.id:
            play.settings.change("variant", _variant().id)
        play.open(sitting)
        play.commit(SETTING)


def _variant() -> Variant:
    return read_variant(chosen("deals-variant"))


def _numbered(text: str) -> Deal:
    return Deal.numbered(read_deal_number(text))


def _complain(form: str, problem: str) -> None:
    node(f"{form}-problem").say(problem)
    node(f"{form}-input").set("aria-invalid", "true" if problem else None)
