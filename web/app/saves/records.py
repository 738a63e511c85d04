"""The names that records are saved under, and the check that each kind must pass."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..settings.options import CHOICES, DEFAULTS
from .fields import expect, field, game_id
from .results import Results
from .sitting import PREFIX as GAME
from .sitting import Sitting

if TYPE_CHECKING:
    from typing import Any

SETTINGS = "settings"
RESULTS = "results"
# The game that a visit resumes. Every release reads this key, and so notices a newer format.
LATEST = "game"
LEFT = "left"  # The game that was walked away from last.
BOOKMARK = "place:"  # Followed by a variant's id: the game that choosing it goes back to.
UNDO = "undo"  # Names the Restore or Reset that can still be undone.

__all__ = ["GAME"]


def read_record(name: str, record: Any) -> Any:
    expect(type(record) is dict, name[:40])
    if name.startswith(GAME):
        expect(name == GAME + field(record, "id", str), "id")
        return Sitting.from_record(record)
    if name == RESULTS:
        return Results.from_record(record)
    if name == SETTINGS:
        return _read_settings(record)
    if name == LATEST:
        field(record, "variant", str)
    elif record.get("id") is None:
        return None
    return game_id(record.get("id"))


def latest_record(sitting: Sitting) -> dict[str, str]:
    # The variant is for the loader's first paint.
    return {"id": sitting.id, "variant": sitting.variant.id}


def _read_settings(record: dict[str, Any]) -> dict[str, Any]:
    """Settings that this release does not know are a later one's, and are kept."""
    for name, value in record.items():
        if name in DEFAULTS:
            expect(value in CHOICES[name] if name in CHOICES else type(value) is bool, name)
    return record
