"""Back up, Restore and Reset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import GAMES
from clock_solitaire.errors import SaveError

from ..session.backups import Backup, back_up, reset
from ..words.catalogue import _, ngettext
from ..words.names import sentences
from ..words.problems import explain

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..browser.dom import Page
    from ..session.session import Session


class BackupButtons:
    def __init__(self, page: Page, session: Session, refill: Callable[[], None]) -> None:
        self._page = page
        self._session = session
        self._refill = refill
        self._if_confirmed: Callable[[], None] = refill
        page.host.pickFilesWith("restore", "restore-file", page.callback(self._fetch_games))
        page["backup"].on_click(self._back_up)
        page["reset"].on_click(self._offer_reset)
        page["confirm-yes"].on_click(lambda: self._if_confirmed())

    def report(self, status: str, problem: str = "") -> None:
        self._page["backup-status"].say(status)
        self._page["backup-problem"].say(problem)
        if status or problem:
            self._page["backup-problem" if problem else "backup-status"].scroll_to()

    def _back_up(self) -> None:
        name = f"clock-solitaire-{self._session.dealer.today()}.json"
        self._page.host.download(name, back_up(self._session))
        self.report(_("Backup saved to your downloads."))

    def _fetch_games(self, text: str) -> None:
        """A backup's moves are checked by replaying them, which needs those games' code."""

        def arrived(problem: str) -> None:
            if problem:
                self.report("", problem)
            else:
                self._offer_restore(text)

        pack = self._session.pack
        if all(pack.can_play(variant) for variant in GAMES if variant.id in text):
            self._offer_restore(text)
        else:
            pack.fetch(arrived)

    def _offer_restore(self, text: str) -> None:
        failure = _("That file cannot be restored, so nothing was changed.")
        try:
            backup = Backup(text)
        except SaveError as error:
            self._refuse(failure, error)
            return
        warning = ngettext(
            "It holds %(count)s counted game, and replaces your statistics, settings and game.",
            "It holds %(count)s counted games, and replaces your statistics, settings and game.",
            backup.counted(),
        )
        self._if_confirmed = lambda: self._carry_out(backup.restore, _("Backup restored."), failure)
        self._ask(_("Restore this backup?"), warning, _("Restore"))

    def _offer_reset(self) -> None:
        success, failure = _("Statistics reset."), _("The statistics cannot be reset.")
        self._if_confirmed = lambda: self._carry_out(reset, success, failure)
        warning = _(
            "This erases your figures and recent games, for every variant. It cannot be undone."
        )
        self._ask(_("Reset your statistics?"), warning, _("Reset"))

    def _ask(self, question: str, warning: str, answer: str) -> None:
        self.report("")
        self._page["confirm-title"].say(question)
        self._page["confirm-text"].say(warning)
        self._page["confirm-yes"].say(answer)
        self._page.host.openDialog("confirm")

    def _carry_out(self, action: Callable[[Session], None], success: str, failure: str) -> None:
        try:
            action(self._session)
        except SaveError as error:
            self._refuse(failure, error)
        else:
            self._refill()
            self.report(success)

    def _refuse(self, failure: str, error: SaveError) -> None:
        self.report("", sentences(failure, explain(error)))
