"""Records in the browser's storage, which may be old, damaged, newer than us, blocked or full."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from clock_solitaire.errors import NewerSaveError, SaveError
from clock_solitaire.records.envelope import FORMAT, seal, unseal

from ..words.catalogue import _
from ..words.names import sentences
from .record_kinds import GAME, OPEN, RESULTS, SETTINGS, read_record

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

PREFIX = "clock-solitaire:"


class MemoryStorage:
    """What a store needs of a storage. An embedded game uses this, and leaves the saves alone."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str:
        return self.texts.get(key, "")

    def write(self, key: str, text: str) -> bool:
        """Empty text removes the key. Says whether it worked."""
        self.texts[key] = text
        if not text:
            del self.texts[key]
        return True

    def listing(self) -> str:
        return json.dumps(list(self.texts))


class Store:
    """Whatever cannot be written lives on in memory, and is tried again with the next write."""

    def __init__(self, storage: Any, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._values: dict[str, tuple[str, Any]] = {}  # each with the text that it came from
        self._unsaved: dict[str, tuple[str, str]] = {}  # what storage held, and our own text
        self._stuck: set[str] = set()  # damaged, with no room to be set aside
        self._frozen: SaveError | None = None  # why nothing at all may be written

    def names(self, kind: str) -> list[str]:
        keys = json.loads(self._storage.listing())
        stored = {key[len(PREFIX) :] for key in keys if key.startswith(PREFIX + kind)}
        return list(stored | {name for name in self._unsaved if name.startswith(kind)})

    def load(self, name: str) -> Any:
        """None if there is no such record. The value is shared, so never change it."""
        text = self._text(name)
        if not text:
            return None
        if self._values.get(name, ("",))[0] != text:
            self._values[name] = (text, self._read(name, text))
        return self._values[name][1]

    def save(self, name: str, record: dict[str, Any], value: Any = None) -> None:
        """`value`, if given, is what loading the record would make."""
        text = seal(record)
        self._write(name, text)
        if value is not None:
            self._values[name] = (text, value)

    def remove(self, name: str) -> None:
        self._values.pop(name, None)
        self._write(name, "")

    def replace(self, records: dict[str, Any]) -> None:
        """Write them all, None being a removal, or raise and change nothing."""
        if self._frozen:
            raise self._frozen
        changes = []
        for name, record in records.items():
            old, text = self._storage.read(PREFIX + name), "" if record is None else seal(record)
            changes.append((len(old) - len(text), name, old, text))
        # What grows goes first: it is what may fail, and it can always be taken back.
        changes.sort()
        for done, (_shrinkage, name, _old, text) in enumerate(changes):
            if not self._put(name, text):
                for _shrinkage, written, old, _text in changes[:done]:
                    self._put(written, old)
                raise SaveError("the storage is blocked or full", code="no-room")
        for name in records:
            self._unsaved.pop(name, None)

    def set_aside(self, name: str, error: SaveError) -> None:
        """Move a damaged record out of the way, whole."""
        from ..words.problems import explain

        slot = 1
        while self._storage.read(f"{PREFIX}damaged:{name}:{slot}"):
            slot += 1
        text = self._storage.read(PREFIX + name)
        outcome = _("The damaged data is set aside.")
        if not (self._put(f"damaged:{name}:{slot}", text) and self._put(name, "")):
            self._stuck.add(name)
            self._unsaved[name] = (text, "")
            outcome = _("The damaged data cannot be set aside, so it is left as it is.")
        if not name.startswith(OPEN):
            self._warn(sentences(_cannot_open(name), explain(error), outcome))

    def _text(self, name: str) -> str:
        stored: str = self._storage.read(PREFIX + name)
        if name in self._unsaved and self._unsaved[name][0] != stored:
            del self._unsaved[name]  # Another tab has written since.
            self._stuck.discard(name)
        return self._unsaved[name][1] if name in self._unsaved else stored

    def _read(self, name: str, text: str) -> Any:
        number = None
        try:
            number, record = unseal(text)
            if number < FORMAT:
                record = self._migrate(name, number, record)
            return read_record(name, record)
        except NewerSaveError:
            # In our own format, it is only a game that a later release has added.
            if number is None:
                self._frozen = SaveError("the saves are newer", code="saves-are-newer")
                self._warn(
                    _(
                        "A newer version has saved in this browser. That data is left untouched, "
                        "so this version won’t remember. Reload to update."
                    )
                )
        except SaveError as error:
            self.set_aside(name, error)
        return None

    def _migrate(self, name: str, number: int, old: dict[str, Any]) -> Any:
        from clock_solitaire.records.migrations import upgrade

        records = upgrade({name: old}, number)
        for each, record in list(records.items()):
            value = read_record(each, record)
            if each.startswith(GAME) and (stored := self.load(each)):
                records[each] = stored.merged(value).to_record()
        try:
            self.replace(records)
        except SaveError as error:
            # Writing only some would lose the rest, so the old record stays as it is.
            self._frozen = error
            for each, record in records.items():
                self.save(each, record)
        return records[name]

    def _write(self, name: str, text: str) -> None:
        if name not in self._unsaved and self._put(name, text):
            self._retry()
            return
        self._unsaved[name] = (self._storage.read(PREFIX + name), text)
        self._retry()
        newer = self._frozen and self._frozen.code != "no-room"
        if text and name in self._unsaved and not newer:
            self._warn(
                _(
                    "This browser’s storage is blocked or full, so the game won’t remember. "
                    "You can still play."
                )
            )

    def _retry(self) -> None:
        for name in list(self._unsaved):
            text = self._text(name)
            if name in self._unsaved and self._put(name, text):
                del self._unsaved[name]

    def _put(self, name: str, text: str) -> bool:
        may_write = not self._frozen and name not in self._stuck
        return may_write and bool(self._storage.write(PREFIX + name, text))


def _cannot_open(name: str) -> str:
    if name == SETTINGS:
        return _("Your saved settings could not be opened.")
    if name == RESULTS:
        return _("Your saved statistics could not be opened.")
    return _("A saved game could not be opened.")
