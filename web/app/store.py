"""Records in the browser's storage, which may be damaged, newer than us, blocked or full."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.errors import NewerSaveError, SaveError
from clock_solitaire.saves import seal, unseal

from . import words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    T = TypeVar("T")

PREFIX = "clock-solitaire:"
MOST_SET_ASIDE = 9


class NoStorage:
    """An embedded game leaves the player's saves alone."""

    def read(self, key: str) -> str:
        return ""

    def write(self, key: str, text: str) -> bool:
        return False


class Store:
    """Whatever cannot be written lives on in memory. Load a record just before saving it."""

    def __init__(self, storage: Any, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._texts: dict[str, str] = {}  # what storage held when we last looked
        self._values: dict[str, Any] = {}
        self._untouchable: set[str] = set()

    def load(self, name: str, read: Callable[[Any], T]) -> T | None:
        text = self._storage.read(PREFIX + name)
        if text != self._texts.get(name, ""):
            self._texts[name] = text
            self._untouchable.discard(name)
            try:
                self._values[name] = read(unseal(text)) if text else None
            except NewerSaveError:
                self._untouchable.add(name)
                self._warn(words.newer(name))
            except SaveError as error:
                self._warn(words.damaged(name, str(error)))
                self._set_aside(name)
        return self._values.get(name)

    def save(self, name: str, value: object, record: dict[str, Any]) -> None:
        self._values[name] = value
        if name in self._untouchable:
            return
        text = seal(record)
        if self._storage.write(PREFIX + name, text):
            self._texts[name] = text
        else:
            self._warn(words.CANNOT_REMEMBER)

    def _set_aside(self, name: str) -> None:
        keys = [f"{PREFIX}damaged:{name}:{slot + 1}" for slot in range(MOST_SET_ASIDE)]
        free = [key for key in keys if not self._storage.read(key)]
        if free and self._storage.move(PREFIX + name, free[0]):
            self._texts[name] = ""
        else:
            self._untouchable.add(name)
            self._warn(words.CANNOT_REMEMBER)
