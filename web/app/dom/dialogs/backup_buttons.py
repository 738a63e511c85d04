"""Back up, Restore and Reset, and the Undo of those two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...saves.backups import read_backup, write_backup
from ...saves.errors import SaveError
from ...session.restoring import reset, restore, take_snapshot
from ...words.catalogue import _
from ...words.dates import day_name
from ...words.figures import whole
from ...words.names import sentences
from ...words.problems import explain

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ...saves.snapshots import Snapshot
    from ...session.restoring import Undo
    from ...session.session import Session
    from ..page import Page


class BackupButtons:
    def __init__(self, page: Page, session: Session, refill: Callable[[], None]) -> None:
        self._page = page
        self._session = session
        self._refill = refill
        self._if_confirmed: Callable[[], None] = refill
        self._undo: Undo | None = None  # of the last Restore or Reset
        pick = page.callback(self._offer_restore)
        page.host.pickFilesWith("restore", "restore-file", pick)
        page["backup"].on_click(self._back_up)
        page["reset"].on_click(self._offer_reset)
        page["undo-change"].on_click(self._put_back)
        page["confirm-yes"].on_click(lambda: self._if_confirmed())
        page["statistics"].on("close", lambda _event: self.report(""))

    def report(self, status: str, problem: str = "") -> None:
        page = self._page
        page["backup-status"].say(status)
        page["backup-problem"].say(problem)
        self.draw_undo()
        if problem:
            page["backup-problem"].scroll_to()
        elif status:
            page["undo-change" if self._can_undo() else "backup-status"].scroll_to()

    def draw_undo(self) -> None:
        self._page["undo-change"].flag("hidden", not self._can_undo())

    def _can_undo(self) -> bool:
        return bool(self._undo and self._undo.is_offered)

    def _back_up(self) -> None:
        name = f"clock-solitaire-{self._session.dealer.today()}.json"
        self._page.host.download(name, write_backup(take_snapshot(self._session)))
        self.report(_("Backup saved to your downloads."))

    def _offer_restore(self, pieces: Iterable[str], is_cut_short: bool) -> None:
        failure = _("That file cannot be restored, so nothing was changed.")
        try:
            snapshot = read_backup("".join(list(pieces)), is_cut_short)
        except SaveError as error:
            self._refuse(failure, error)
            return

        def change() -> None:
            self._undo = restore(self._session, snapshot)
            self._page["undo-change"].say(_("Undo the restore"))

        self._if_confirmed = lambda: self._carry_out(change, _("Backup restored."), failure)
        warning = sentences(
            _("It replaces your statistics, games and settings."),
            _("The calendars are joined. Where both have a day, the result here stands."),
        )
        self._ask(_("Restore this backup?"), warning, _("Restore"), snapshot)

    def _offer_reset(self) -> None:
        def change() -> None:
            self._undo = reset(self._session)
            self._page["undo-change"].say(_("Undo the reset"))

        success, failure = _("Statistics reset."), _("The statistics cannot be reset.")
        self._if_confirmed = lambda: self._carry_out(change, success, failure)
        warning = _("This erases all your statistics, calendars and games, today’s included.")
        self._ask(_("Reset your statistics?"), warning, _("Reset"), None)

    def _ask(self, question: str, warning: str, answer: str, in_file: Snapshot | None) -> None:
        page = self._page
        self.report("")
        page["confirm-title"].say(question)
        undo = _("You can undo it here, until your next move.")
        page["confirm-text"].say(sentences(warning, undo))
        page["confirm-yes"].say(answer)
        page["comparison"].flag("data-file", bool(in_file))
        self._summarise("here", take_snapshot(self._session))
        if in_file:
            self._summarise("file", in_file)
        page.host.openDialog("confirm")

    def _summarise(self, column: str, snapshot: Snapshot) -> None:
        page, summary = self._page, snapshot.summary(self._session.dealer.today())
        page[column + "-games"].say(whole(summary.games))
        page[column + "-streak"].say(whole(summary.streak))
        day = summary.last_day
        page[column + "-day"].say(day_name(day) if day else "–")

    def _put_back(self) -> None:
        failure = _("It cannot be undone now.")
        if self._undo and self._undo.is_offered:
            self._carry_out(self._undo.put_back, _("Everything is back."), failure)
        else:  # Another tab has just moved.
            self.report("", failure)
        if not self._can_undo():  # The button has gone.
            self._page["restore"].focus()

    def _carry_out(self, action: Callable[[], None], success: str, failure: str) -> None:
        try:
            action()
        except SaveError as error:
            self._refuse(failure, error)
        else:
            self._refill()
            self.report(success)

    def _refuse(self, failure: str, error: SaveError) -> None:
        self.report("", sentences(failure, explain(error)))
