"""Back up, Restore and Reset, and the Undo of those two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...saves.backups import read_backup, write_backup
from ...saves.errors import SaveError
from ...session.restoring import reset, restore, take_snapshot, undo_last_change
from ...words.catalogue import _
from ...words.dates import day_name
from ...words.figures import whole
from ...words.names import sentences
from ...words.problems import explain

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...saves.snapshots import Snapshot
    from ...session.session import Session
    from ..page import Page


class BackupButtons:
    def __init__(self, page: Page, session: Session, refill: Callable[[], None]) -> None:
        self._page = page
        self._session = session
        self._refill = refill
        self._if_confirmed: Callable[[], None] = refill
        pick = page.callback(lambda pieces: self._offer_restore("".join(list(pieces))))
        page.host.pickFilesWith("restore", "restore-file", pick)
        page["backup"].on_click(self._back_up)
        page["reset"].on_click(self._offer_reset)
        page["undo-change"].on_click(self._undo)
        page["confirm-yes"].on_click(lambda: self._if_confirmed())
        page["statistics"].on("close", lambda _event: self.report(""))

    def report(self, status: str, problem: str = "") -> None:
        page, changes = self._page, self._session.changes
        page["backup-status"].say(status)
        page["backup-problem"].say(problem)
        page["undo-change"].flag("hidden", not changes)
        if changes:
            is_restore = changes[-1].moves_table
            page["undo-change"].say(_("Undo the restore") if is_restore else _("Undo the reset"))
        if problem:
            page["backup-problem"].scroll_to()
        elif status:
            page["undo-change" if changes else "backup-status"].scroll_to()

    def _back_up(self) -> None:
        name = f"clock-solitaire-{self._session.dealer.today()}.json"
        self._page.host.download(name, write_backup(take_snapshot(self._session)))
        self.report(_("Backup saved to your downloads."))

    def _offer_restore(self, text: str) -> None:
        try:
            snapshot = read_backup(text)
        except SaveError as error:
            self._refuse(_cannot_restore(), error)
            return
        session = self._session
        self._if_confirmed = lambda: self._carry_out(
            lambda: restore(session, snapshot), _("Backup restored."), _cannot_restore()
        )
        warning = _("It replaces your statistics, calendar, settings and game.")
        self._ask(_("Restore this backup?"), warning, _("Restore"), snapshot)

    def _offer_reset(self) -> None:
        success, failure = _("Statistics reset."), _("The statistics cannot be reset.")
        self._if_confirmed = lambda: self._carry_out(lambda: reset(self._session), success, failure)
        warning = _("This erases your statistics, calendar and recent games, in all nine games.")
        self._ask(_("Reset your statistics?"), warning, _("Reset"), None)

    def _ask(self, question: str, warning: str, answer: str, in_file: Snapshot | None) -> None:
        page = self._page
        self.report("")
        page["confirm-title"].say(question)
        undo = _("Today’s daily deals keep their results. You can undo it while this page is open.")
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

    def _undo(self) -> None:
        success, failure = _("Everything is back."), _("It cannot be undone now.")
        self._carry_out(lambda: undo_last_change(self._session), success, failure)
        if not self._session.changes:  # The button has gone.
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


def _cannot_restore() -> str:
    return _("That file cannot be restored, so nothing was changed.")
