"""The menu. A dialog's code is loaded when it first opens, which keeps it out of the start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words.catalogue import _
from ..words.names import deal_name

if TYPE_CHECKING:
    from typing import Any

    from ..browser.dom import Page
    from ..session.session import Session

# Each is the id of a dialog, and has a class `Dialog` in the module NAME_dialog.
DIALOGS = ("deals", "experiment", "settings", "share", "snippet", "statistics")


class Menu:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        self._dialogs: dict[str, Any] = {}
        self._way_back = ""
        page["open-menu"].on_click(self._offer_way_back)
        # The loader shows the dialog, straight after this.
        page["menu"].on("click", lambda event: self._fill(page.host.nearest(event, "data-open")))
        page["menu-back"].on_click(lambda: session.resume(self._way_back))
        page["needs-python"].flag("disabled", False)

    def open(self, name: str) -> None:
        self._fill(name)
        self._page[name].element.showModal()

    def _offer_way_back(self) -> None:
        saves = self._session.saves
        games = [saves.left_last()] + saves.recent()
        others = [g for g in games if g and g.in_progress and g.id != self._session.sitting.id]
        self._page["menu-back"].flag("hidden", not others)
        if others:
            self._way_back = others[0].id
            label = _("Back to last game (%(deal)s)", deal=deal_name(others[0]))
            self._page["menu-back-label"].say(label)
        self._session.refresh()  # Reading every game may have brought a notice.

    def _fill(self, name: str) -> None:
        if name in DIALOGS:
            if name not in self._dialogs:
                module = __import__(f"app.dialogs.{name}_dialog", None, None, ["Dialog"])
                self._dialogs[name] = module.Dialog(self._page, self._session)
            self._dialogs[name].fill()
