"""Records in the browser's storage, which may be old, damaged, newer than us, blocked or full."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..words.catalogue import _
from ..words.names import sentences
from .envelope import FORMAT, seal, unseal
from .errors import NewerSaveError, SaveError
from .records import RESULTS, SETTINGS, read_record

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    class Storage(Protocol):
        def read(self, key: str) -> str: ...
        def write(self, key: str, text: str) -> bool:
            """Empty text removes the key. Says whether it worked."""

        def listing(self) -> str:
            """The keys, as JSON."""


PREFIX = "clock-solitaire:"
DAMAGED = "damaged:"


class MemoryStorage:
    """For an embedded game, which leaves the browser's saves alone."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str:
        return self.texts.get(key, "")

    def write(self, key: str, text: str) -> bool:
        self.texts[key] = text
        if not text:
            del self.texts[key]
        return True

    def listing(self) -> str:
        return json.dumps(list(self.texts))


class Store:
    """Whatever cannot be written lives on in memory, and is tried again with the next write."""

    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._values: dict[str, tuple[str, Any]] = {}  # each with the text that it came from
        self._unsaved: dict[str, tuple[str, str]] = {}  # what storage held, and what we want
        self._stuck: set[str] = set()  # damaged, with no room to be set aside
        self._found_newer = False  # Then nothing at all is written.

    @property
    def is_in_step(self) -> bool:
        """Whether the storage is ours to write to, and has taken all that was written."""
        return not (self._found_newer or self._unsaved)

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

    def save(
        self, name: str, record: dict[str, Any], value: Any = None, plain: tuple[str, ...] = ()
    ) -> None:
        """`value`, if given, is what loading the record would make. `plain` is for `seal`."""
        text = seal(record, plain)
        self._write({name: text})
        if value is not None:
            self._values[name] = (text, value)

    def remove(self, name: str) -> None:
        self._values.pop(name, None)
        self._write({name: ""})

    def texts(self) -> dict[str, str]:
        """Every record as it is stored, by name, but for those set aside as damaged."""
        return {name: self._text(name) for name in self.names("") if not name.startswith(DAMAGED)}

    def replace(self, texts: dict[str, str]) -> None:
        """Write them all, "" being a removal, or raise and change nothing."""
        if self._found_newer:
            raise SaveError("the saves are newer", code="saves-are-newer")
        changes = {name: (self._storage.read(PREFIX + name), texts[name]) for name in texts}
        if self._stuck & set(changes) or not self._flush(changes):
            raise SaveError("the storage is blocked or full", code="no-room")

    def set_aside(self, name: str, error: SaveError) -> None:
        """Move a damaged record out of the way, whole."""
        from ..words.problems import explain

        slot = 1
        while self._storage.read(f"{PREFIX}{DAMAGED}{name}:{slot}"):
            slot += 1
        text = self._storage.read(PREFIX + name)
        outcome = _("The damaged data is set aside.")
        if not (self._put(f"{DAMAGED}{name}:{slot}", text) and self._put(name, "")):
            self._stuck.add(name)
            self._unsaved[name] = (text, "")
            outcome = _("The damaged data cannot be set aside, so it is left as it is.")
        self._warn(sentences(_cannot_open(name), explain(error), outcome))

    def _text(self, name: str) -> str:
        stored: str = self._storage.read(PREFIX + name)
        if name in self._unsaved and self._unsaved[name][0] != stored:
            del self._unsaved[name]  # Another tab has written since.
            self._stuck.discard(name)
        return self._unsaved[name][1] if name in self._unsaved else stored

    def _read(self, name: str, text: str) -> Any:
        number, record = self._unseal(name, text)
        if 0 < number < FORMAT:
            self._migrate()
            number, record = self._unseal(name, self._text(name))
        return self._checked(name, read_record, name, record) if number == FORMAT else None

    def _unseal(self, name: str, text: str) -> tuple[int, Any]:
        """The format is 0 if there is nothing that can be read."""
        try:
            return unseal(text) if text else (0, None)
        except NewerSaveError:
            self._found_newer = True
            self._warn(
                _(
                    "A newer version has saved in this browser. That data is left untouched, "
                    "so this version won’t remember. Reload to update."
                )
            )
        except SaveError as error:
            self.set_aside(name, error)
        return 0, None

    def _checked(self, name: str, read: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return read(*arguments)
        except NewerSaveError:
            pass  # The format is ours, so this is just a game that we don't know. Leave it alone.
        except SaveError as error:
            self.set_aside(name, error)
        return None

    def _migrate(self) -> None:
        """All the old records at once, since whether a game counts depends on the others."""
        from .old_saves import check_old, upgrade_together

        old, current = {}, []
        for name in self.texts():
            number, record = self._unseal(name, self._text(name))
            if number == FORMAT:
                current.append(name)
            elif number and self._checked(name, check_old, name, number, record):
                old[name] = (number, record)
        records = upgrade_together(old)
        texts = dict.fromkeys(old, "")
        texts.update({name: seal(records[name]) for name in records if name not in current})
        self._write(texts)

    def _write(self, texts: dict[str, str]) -> None:
        if len(texts) == 1 and not self._unsaved and self._put(*next(iter(texts.items()))):
            return
        for name, text in texts.items():
            self._unsaved[name] = (self._storage.read(PREFIX + name), text)
            if self._unsaved[name] == ("", ""):
                del self._unsaved[name]
        if not self._flush({}) and not self._found_newer:
            self._warn(
                _(
                    "This browser’s storage is blocked or full, so the game won’t remember. "
                    "You can still play."
                )
            )

    def _flush(self, more: dict[str, tuple[str, str]]) -> bool:
        """Write all that is unsaved, and these changes, or none: half a migration loses games."""
        changes = {
            name: change for name, change in self._unsaved.items() if name not in self._stuck
        }
        changes.update(more)
        written: list[str] = []
        for name in sorted(changes, key=lambda name: _turn_to_write(*changes[name])):
            old, text = changes[name]
            if self._storage.read(PREFIX + name) != old:
                continue  # Another tab has written since.
            if not self._put(name, text):
                for each in reversed(written):
                    self._put(each, changes[each][0])
                return False
            written.append(name)
        for name in changes:
            self._unsaved.pop(name, None)
        return True

    def _put(self, name: str, text: str) -> bool:
        return not self._found_newer and bool(self._storage.write(PREFIX + name, text))


def _turn_to_write(old: str, text: str) -> tuple[bool, int]:
    """What grows goes first and removals last, so that a failure can always be taken back."""
    return not text, len(old) - len(text)


def _cannot_open(name: str) -> str:
    if name == SETTINGS:
        return _("Your saved settings could not be opened.")
    if name == RESULTS:
        return _("Your saved statistics could not be opened.")
    return _("A saved game could not be opened.")
