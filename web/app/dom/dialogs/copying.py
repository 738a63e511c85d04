"""Sharing or copying a field's text, with selected text as the last resort."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words.catalogue import _

if TYPE_CHECKING:
    from ..page import Page


class Copier:
    def __init__(self, page: Page, field: str, status: str) -> None:
        self._host = page.host
        self._field = page[field]
        self._status = page[status]
        self._done = page.callback(self._report)

    def fill(self, text: str) -> None:
        self._field.value = text
        self._status.say("")

    def copy(self) -> None:
        self._host.copy(self._field.value, self._done)

    def share(self) -> None:
        self._host.share(self._field.value, self._done)

    def _report(self, outcome: str) -> None:
        reports = {
            "shared": _("Shared."),
            "copied": _("Copied."),
            "cancelled": "",
            "denied": _("This browser would not copy it. It is selected, for you to copy."),
        }
        self._status.say(reports[outcome])
        if outcome == "denied":
            self._field.select()
