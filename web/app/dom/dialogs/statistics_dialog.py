"""Statistics and recent games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...clock.curves import average
from ...families import family_of
from ...saves.calendar import streak
from ...saves.sitting import CHOSEN
from ...scene.naming import full_deal_name
from ...session import next_game
from ...words.catalogue import _
from ...words.figures import decimal, percent, rate, whole
from ...words.names import game_name
from ..views.histogram import draw_histogram, fill_histogram_table
from .backup_buttons import BackupButtons
from .leaving import back_to_the_table
from .redrawing import redraw_while_open

if TYPE_CHECKING:
    from typing import Any

    from ...saves.sitting import Sitting
    from ...session.session import Session
    from ..page import Page

FEWEST_CHARTED = 20  # Fewer games make stray spikes, and no shape.


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._listed: list[Sitting] = []
        self._backup = BackupButtons(page, session, self.fill)
        page["forgetful"].flag("hidden", not page.host.forgetsAfterAWeek())
        page["recent"].on("click", self._open)
        redraw_while_open(page, "statistics", self._draw)

    def fill(self) -> None:
        self._backup.report("")
        self._draw()

    def _draw(self) -> None:
        page, saves = self._page, self._session.saves
        variant = self._session.game.variant
        tally = saves.tally(variant)
        exact = family_of(variant).exact_odds(variant) if self._session.settings.shows_odds else []
        ended = sum(tally.placed)
        mean = average([games / ended for games in tally.placed]) if ended else 0
        for name, figure in (
            ("game", game_name(variant.id)),
            ("best", whole(tally.best) if ended else "–"),
            ("average", decimal(mean, 1) if ended else "–"),
            ("played", whole(tally.played)),
            ("won", whole(tally.won)),
            ("rate", rate(tally.won, tally.played)),
            ("exact", percent(exact[-1], 2) if exact else ""),
            ("wins", whole(tally.longest_wins)),
            ("days", whole(streak(saves.calendars(), self._session.dealer.today()))),
        ):
            page["statistics-" + name].say(figure)
        self._backup.draw_undo()
        page["statistics-charted"].flag("hidden", ended < FEWEST_CHARTED)
        draw_histogram(page, "statistics", tally, exact)
        fill_histogram_table(page, "statistics", tally, exact)
        own = self._session.sitting.id
        self._listed = [
            each for each in saves.recent() if each.id != own or each.placed is not None
        ]
        page["no-recent"].flag("hidden", bool(self._listed))
        page["recent"].clear()
        for index, sitting in enumerate(self._listed):
            self._list(index, sitting)

    def _list(self, index: int, sitting: Sitting) -> None:
        name = full_deal_name(sitting)
        if sitting.variant != self._session.game.variant:
            name = _("%(deal)s (%(game)s)", deal=name, game=game_name(sitting.variant.id))
        if sitting.placed is not None:
            result = family_of(sitting.variant).result_name(
                sitting.variant, sitting.placed, sitting.helps, sitting.solved
            )
        else:
            result = _("Not finished") if sitting.given_up else _("Still in play")
        if not sitting.is_counted:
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
        back_to_the_table(self._page, "statistics")
        session, sitting = self._session, self._listed[int(index)]
        if self._can_continue(sitting):
            next_game.resume(session, sitting.id)
        else:
            source = sitting.source if isinstance(sitting.deal, str) else CHOSEN
            session.open(session.dealer.sit(source, sitting.variant, sitting.dealt()))
