"""The player's settings. An address may override some, for this page only."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .options import DEFAULTS

if TYPE_CHECKING:
    from typing import Any

    from .store import Store


class Settings:
    def __init__(self, store: Store, overrides: dict[str, Any]) -> None:
        self._store = store
        self.overrides = overrides
        self._values: dict[str, Any] = {}
        self.reload()

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def reload(self) -> None:
        for layer in (DEFAULTS, self._saved(), self.overrides):
            self._values.update(layer)

    def change(self, name: str, value: str | bool) -> None:
        changes = {name: value}
        # Learn is a way of placing, so the two go on and off together.
        if name == "learn" and value:
            changes["control"] = "place"
        if name == "control" and value == "turn":
            changes["learn"] = False
        for changed in changes:
            self.overrides.pop(changed, None)
        self._store.save("settings", dict(self._saved(), **changes))
        self.reload()

    def _saved(self) -> dict[str, Any]:
        return self._store.load("settings") or {}
