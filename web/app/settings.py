"""The player's settings. An address may override some, for this page only."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS
from clock_solitaire.saves import expect, one_of

if TYPE_CHECKING:
    from typing import Any

    from .store import Store

# The first choice is the default.
CHOICES = {
    "variant": tuple(variant.id for variant in VARIANTS),
    "control": ("turn", "place"),
    "speed": ("normal", "slow", "fast"),
    "theme": ("system", "light", "dark", "contrast"),
    "motion": ("system", "full", "reduced"),
    "runtime": ("auto", "pyodide", "micropython"),
}
SWITCHES = {"learn": False, "sound": False, "odds": True, "letters": True}


def read_settings(record: Any) -> dict[str, Any]:
    expect(type(record) is dict, "the settings")
    for name, value in record.items():
        if name in CHOICES:
            one_of(value, CHOICES[name], f"the {name} setting")
        elif name in SWITCHES:
            expect(type(value) is bool, f"the {name} setting")
    return {name: value for name, value in record.items() if name in CHOICES or name in SWITCHES}


class Settings:
    def __init__(self, store: Store, overrides: dict[str, Any]) -> None:
        self._store = store
        self.overrides = overrides
        self._values: dict[str, Any] = {}
        self.reload()

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def saved(self) -> dict[str, Any]:
        return dict(self._store.load("settings", read_settings) or {})

    def reload(self) -> None:
        self._values = {name: choices[0] for name, choices in CHOICES.items()}
        for layer in (SWITCHES, self.saved(), self.overrides):
            self._values.update(layer)

    def change(self, name: str, value: str | bool) -> None:
        saved = self.saved()
        saved[name] = value
        self.overrides.pop(name, None)
        self.replace(saved)

    def replace(self, saved: dict[str, Any]) -> None:
        self._store.save("settings", saved, saved)
        self.reload()
