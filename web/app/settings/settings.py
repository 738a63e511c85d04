"""The player's settings. An address may override some, for this page only."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .options import DEFAULTS, FOR_A_CHILD

if TYPE_CHECKING:
    from typing import Any, Protocol

    class Store(Protocol):
        def load(self, name: str) -> Any: ...
        def save(self, name: str, record: dict[str, Any]) -> None: ...


class Settings:
    def __init__(self, store: Store, overrides: dict[str, Any]) -> None:
        self._store = store
        self.overrides = overrides
        self._values: dict[str, Any] = {}
        self.reload()

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    @property
    def control(self) -> str:
        """Turn, Place or Learn."""
        is_learn = self["control"] == "place" and self["learn"]
        return "learn" if is_learn else str(self["control"])

    @property
    def is_for_a_child(self) -> bool:
        return all(
            (self.control if name == "control" else self[name]) == on for name, on in FOR_A_CHILD
        )

    @property
    def shows_odds(self) -> bool:
        return bool(self["odds"]) and not self.is_for_a_child

    def reload(self) -> None:
        for layer in (DEFAULTS, self._saved(), self.overrides):
            self._values.update(layer)

    def change(self, name: str, value: str | bool) -> None:
        changes = {name: value}
        if name == "control":  # Learn is stored as a way of placing.
            changes = {"control": "turn" if value == "turn" else "place", "learn": value == "learn"}
        # A felt colour in the address forces a theme, so choosing a theme drops that colour.
        for changed in list(changes) + (["felt"] if name == "theme" else []):
            self.overrides.pop(changed, None)
        self._store.save("settings", dict(self._saved(), **changes))
        self.reload()

    def _saved(self) -> dict[str, Any]:
        return self._store.load("settings") or {}
