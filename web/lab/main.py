"""The lab's controls. PyScript runs `start`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from app.clock.family import CLOCK_FAMILY
from app.dom.language import speak_the_pages_language
from app.words.catalogue import _
from app.words.figures import whole
from app.words.names import sentences
from clock_solitaire import VARIANTS

from . import lesson, report, view
from .guess import GuessInput
from .reading import read_counts
from .trial import MOST_DEALS, Trial

if TYPE_CHECKING:
    from typing import Any

    from app.dom.page import Page
    from clock_solitaire import Variant

CLASS_SIZE = 30
# Short slices keep the page responsive, and let MicroPython collect its garbage.
SLICE_MS, DRAW_EVERY_MS = 25, 150


def start(runtime: str) -> None:
    from app.dom.page import Page

    page = Page()
    if page.host.claim(runtime):
        speak_the_pages_language(page.host)
        Lab(page)
        page.host.ready()


class Lab:
    def __init__(self, page: Page) -> None:
        self._page, self._host = page, page.host
        self._trials = {
            each.id: lesson.from_text(page.host.tabText(each.id), each) or self._new_trial(each)
            for each in VARIANTS
        }
        asked, mistaken = json.loads(page.host.address())
        chosen = asked.get(
            "variant", mistaken.get("variant", page.host.tabText("shown") or "clock")
        )
        self._trial = self._trials.get(chosen, self._trials["clock"])
        self._wanted = 0  # deals still to play
        self._drawn_at = 0.0
        self._timer = page.timer(self._play_slice)
        page["variants"].on("change", lambda _event: self._choose(page.chosen("variant")))
        page["deals"].on("click", lambda event: self._add(page.host.nearest(event, "data-add")))
        page["class-deal"].on_click(self._deal_to_a_class)
        page["stop"].on_click(self._stop)
        page["reveal"].on_click(self._reveal)
        page["download"].on_click(self._download)
        page["clear"].on_click(self._offer_to_clear)
        page["confirm-yes"].on_click(self._clear)
        page["dismiss"].on_click(lambda: page["notice"].flag("hidden", True))
        page["class-form"].on("submit", self._compare)
        page["class-form"].on("input", lambda _event: self._set_class(None, ""))
        page.window.on("pagehide", lambda _event: self._keep())
        page.document.on("visibilitychange", lambda _event: self._keep())
        self._guess_input = GuessInput(page, self._guess)
        self._fill_fields()
        page.choose("variant", self._trial.variant.id)
        page["controls"].flag("disabled", False)
        page.root.set("data-state", "playing")
        if chosen not in self._trials:
            page["notice"].flag("hidden", False)
            page["problem"].say(_("The lab is for Clock and the two Watches. This is Clock."))
        self._stop()

    def _new_trial(self, variant: Variant) -> Trial:
        return Trial(variant, self._host.random31Bits())

    def _keep(self) -> None:
        self._host.setTabText("shown", self._trial.variant.id)
        for name, trial in self._trials.items():
            self._host.setTabText(name, lesson.as_text(trial))

    def _choose(self, variant_id: str) -> None:
        self._trial = self._trials[variant_id]
        self._host.setParameter("variant", variant_id)
        self._fill_fields()
        self._stop()

    def _add(self, count: str) -> None:
        if not count:  # The tap was between the buttons.
            return
        room, self._trial.clocks = MOST_DEALS - self._trial.played, []
        if count == "1" and room and not self._wanted:
            result = CLOCK_FAMILY.outcome(self._trial.variant, self._trial.play().placed)
            self._stop(_("Deal %(number)s: %(result)s", number=self._trial.number, result=result))
        else:
            self._wanted = min(room, self._wanted + int(count))
            self._page["stop"].set("aria-disabled", None)
            self._page["status"].say(_("Dealing…"))
            self._timer.start(0)

    def _play_slice(self) -> None:
        started = self._host.now()
        while self._wanted and self._host.now() - started < SLICE_MS:
            self._trial.play()
            self._wanted -= 1
        if not self._wanted:
            self._stop()
            return
        if started - self._drawn_at > DRAW_EVERY_MS:
            self._drawn_at = started
            view.draw_progress(self._page, self._trial)
        self._timer.start(0)

    def _deal_to_a_class(self) -> None:
        trial, before = self._trial, self._trial.totals.won
        size = min(CLASS_SIZE, MOST_DEALS - trial.played)
        trial.clocks = [trial.play() for _pupil in range(size)]
        winners = _("Winners in this class: %(wins)s.", wins=trial.totals.won - before)
        self._stop(winners if 0 < size < trial.played else "")
        self._page["status"].scroll_to("start")

    def _stop(self, news: str = "") -> None:
        self._wanted = 0
        self._timer.stop()
        self._page["stop"].set("aria-disabled", "true")
        full = _("The lab holds %(most)s deals of a game at most.", most=whole(MOST_DEALS))
        is_full = self._trial.played == MOST_DEALS
        # The total begins with a figure, which would run into one that ended the news.
        self._page["status"].say(sentences(report.so_far(self._trial), news, full * is_full))
        view.draw(self._page, self._trial)

    def _reveal(self) -> None:
        self._trial.is_revealed = not self._trial.is_revealed
        self._redraw()

    def _redraw(self) -> None:
        if self._wanted:
            view.draw(self._page, self._trial)
        else:
            self._stop()

    def _guess(self, guess: float | None) -> None:
        self._trial.guess = guess
        view.draw_guess(self._page, self._trial)

    def _compare(self, event: Any) -> None:
        event.preventDefault()
        page = self._page
        try:
            counts, mistake = read_counts(page["class-played"].value, page["class-won"].value), ""
        except ValueError as error:
            counts, mistake = None, str(error)
        self._set_class(counts, mistake)

    def _set_class(self, counts: tuple[int, int] | None, mistake: str) -> None:
        self._trial.class_counts = counts
        self._page["class-problem"].say(mistake)
        view.draw(self._page, self._trial)

    def _download(self) -> None:
        if self._trial.played:
            text = self._trial.csv(self._host.listSeparator())
            self._host.download(f"clock-solitaire-{self._trial.variant.id}.csv", text)

    def _offer_to_clear(self) -> None:
        if self._trial.played:
            self._page["confirm"].element.showModal()

    def _clear(self) -> None:
        variant = self._trial.variant
        self._trial = self._trials[variant.id] = self._new_trial(variant)
        self._fill_fields()
        self._stop()

    def _fill_fields(self) -> None:
        """With what was last given for this game."""
        self._guess_input.show(self._trial.guess)
        played, won = self._trial.class_counts or ("", "")
        self._page["class-played"].value, self._page["class-won"].value = str(played), str(won)
        self._page["class-problem"].say("")
