"""The menu. A dialog's code is loaded when it first opens, which keeps it out of the start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import words
from .browser import host, node

if TYPE_CHECKING:
    from typing import Any

    from .play import Play

# Each is the id of a dialog, and a module in app/dialogs with a class `Dialog`.
DIALOGS = ("deals", "experiment", "settings", "share", "snippet", "statistics")


class Menu:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._dialogs: dict[str, Any] = {}
        node("open-menu").on_click(self._offer_way_back)
        node("menu").on("click", self._click)
        node("menu-back").on_click(play.go_back)
        node("needs-python").flag("disabled", False)

    def share(self) -> None:
        self._fill("share")
        node("share").element.showModal()

    def _click(self, event: Any) -> None:
        # The loader shows the dialog, straight after this.
        name = host.nearest(event, "data-open")
        if name in DIALOGS:
            self._fill(name)

    def _offer_way_back(self) -> None:
        left = self._play.memory.way_back()
        node("menu-back").flag("hidden", not left)
        if left:
            node("menu-back-label").say(words.back_to(words.deal_name(left.ticket.deal)))

    def _fill(self, name: str) -> None:
        if name not in self._dialogs:
            module = __import__("app.dialogs." + name, None, None, ["Dialog"])
            self._dialogs[name] = module.Dialog(self._play)
        self._dialogs[name].fill()
