"""Statistics and recent games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import read_variant, win_rate
from clock_solitaire.records.sitting import CHOSEN

from ..words.catalogue import _, ngettext
from ..words.figures import percent, rate, whole
from ..words.names import deal_name
from .backup_buttons import BackupButtons
from .blurbs import outcome
from .chart import draw_chart, fill_table

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.records.sitting import Sitting

    from ..browser.dom import Page
    from ..session.session import Session


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._listed: list[Sitting] = []
        self._backup = BackupButtons(page, session, self.fill)
        page["statistics"].on("change", lambda _event: self._draw())
        page["recent"].on("click", self._open)
        page.window.on("storage", lambda _event: self._draw_if_open())

    def fill(self) -> None:
        self._page.choose("statistics-variant", self._session.game.variant.id)
        self._backup.report("")
        self._draw()

    def _draw_if_open(self) -> None:
        if self._page["statistics"].element.open:
            self._draw()

    def _draw(self) -> None:
        page, saves = self._page, self._session.saves
        variant = read_variant(page.chosen("statistics-variant"))
        tally = saves.tally(variant)
        for name, figure in (
            ("played", whole(tally.played)),
            ("won", whole(tally.won)),
            ("rate", rate(tally.won, tally.played)),
            ("exact", percent(win_rate(variant), 2)),
            ("run", _run(tally.run)),
            ("wins", whole(tally.longest_wins)),
            ("losses", whole(tally.longest_losses)),
            ("days", whole(tally.daily_streak(self._session.dealer.today()))),
        ):
            page["statistics-" + name].say(figure)
        draw_chart(page, "statistics", tally)
        fill_table(page, "statistics", tally)
        own, in_play = self._session.sitting.id, saves.in_play()
        self._listed = [
            each
            for each in saves.recent()
            if each.variant == variant and (each.id != own or each.placed is not None)
        ]
        page["no-recent"].flag("hidden", bool(self._listed))
        page["recent"].element.replaceChildren()
        for index, sitting in enumerate(self._listed):
            self._list(index, sitting, sitting.id in in_play)

    def _list(self, index: int, sitting: Sitting, is_in_play: bool) -> None:
        name = deal_name(sitting)
        if sitting.placed is not None:
            result = outcome(sitting.variant, sitting.placed)
        else:
            result = _("Still in play") if is_in_play else _("Not finished")
        if not sitting.is_luck:
            result = _("%(result)s, not counted", result=result)
        row = self._page["recent"].append("li")
        row.append("span", f"{name}\n{result}")
        if self._can_continue(sitting):
            label, full_label = _("Continue"), _("Continue: %(deal)s", deal=name)
        else:
            label, full_label = _("Replay"), _("Replay: %(deal)s", deal=name)
        button = row.append("button", label)
        button.set("class", "button")
        button.set("data-recent", str(index))
        button.set("aria-label", full_label)

    def _can_continue(self, sitting: Sitting) -> bool:
        return sitting.in_progress and sitting.id != self._session.sitting.id

    def _open(self, event: Any) -> None:
        index = self._page.host.nearest(event, "data-recent")
        if not index:
            return
        self._page["statistics"].element.close()
        session, sitting = self._session, self._listed[int(index)]
        if self._can_continue(sitting):
            session.resume(sitting.id)
        else:
            session.open(session.dealer.sit(CHOSEN, sitting.variant, sitting.dealt()))


def _run(length: int) -> str:
    if length > 0:
        return ngettext("%(count)s win", "%(count)s wins", length)
    return ngettext("%(count)s loss", "%(count)s losses", -length) if length else "–"
