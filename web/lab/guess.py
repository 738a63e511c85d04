"""The slider and the field of a guess, which follow each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app.words.catalogue import _
from app.words.figures import decimal

from . import report
from .reading import read_percentage

if TYPE_CHECKING:
    from collections.abc import Callable

    from app.dom.page import Page


class GuessInput:
    """`take` gets each guess as a share, or None when there is none."""

    def __init__(self, page: Page, take: Callable[[float | None], None]) -> None:
        self._page, self._take = page, take
        self._slider, self._field = page["guess-slider"], page["guess"]
        self._slider.on("input", lambda _event: self._slide())
        self._field.on("input", lambda _event: self._type())

    def show(self, guess: float | None) -> None:
        self._field.value = decimal(100 * guess, report.guess_places(guess)) if guess else ""
        self._follow(guess, "")

    def _slide(self) -> None:
        guess = int(self._slider.value) / 100 or None  # It rests at 0, which is no guess.
        self.show(guess)
        self._take(guess)

    def _type(self) -> None:
        try:
            guess, mistake = read_percentage(self._field.value), ""
        except ValueError as error:
            guess, mistake = None, str(error)
        self._follow(guess, mistake)
        self._take(guess)

    def _follow(self, guess: float | None, mistake: str) -> None:
        self._slider.value = str(round(100 * (guess or 0)))
        self._slider.flag("data-unset", not guess)
        self._slider.set("aria-valuetext", report.guessed(guess))
        self._field.set("aria-invalid", "true" if mistake else None)
        self._page["guess-problem"].say(mistake)
        prompt = "" if mistake else _("How many games in 100 come out?")
        self._page["guess-meaning"].say(report.one_in(guess) if guess else prompt)
