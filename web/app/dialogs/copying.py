"""Sharing or copying a field's text, with selected text as the last resort."""

from .. import words
from ..browser import host, node, proxy


class Copier:
    def __init__(self, field: str, status: str) -> None:
        self._field = node(field).element
        self._status = node(status)
        self._done = proxy(self._report)

    def fill(self, text: str) -> None:
        self._field.value = text
        self._status.say("")

    def copy(self) -> None:
        host.copy(self._field.value, self._done)

    def share(self) -> None:
        host.share(self._field.value, self._done)

    def _report(self, outcome: str) -> None:
        self._status.say(words.COPY_OUTCOMES[outcome])
        if outcome == "denied":
            self._field.focus()
            self._field.select()
