"""The envelope round saved data, and checks for its fields. docs/storage.md has the format."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .errors import NewerSaveError, SaveError

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

FORMAT = 1
MAX_SAVE_LENGTH = 200_000
_MOST_BRACKETS = 1000
_OPENING = '{"format":'


def seal(record: dict[str, Any]) -> str:
    """The text to store. The format comes first, so that any release can find it."""
    fields = json.dumps(record, separators=(",", ":"))[1:]
    return _OPENING + str(FORMAT) + ("," if record else "") + fields


def unseal(text: str) -> dict[str, Any]:
    """The record in stored text. Its fields are still to be checked."""
    text = text[1:] if text[:1] == "\ufeff" else text
    # Before the limits, which a later release may have raised.
    if text.startswith(_OPENING):
        _refuse_newer(parse_json(text[len(_OPENING) : 20].split(",")[0]))
    if len(text) > MAX_SAVE_LENGTH:
        raise SaveError(f"it is longer than the limit of {MAX_SAVE_LENGTH:,} characters")
    record = parse_json(text)
    if not isinstance(record, dict) or type(record.get("format")) is not int:
        raise SaveError("it is not Clock Solitaire data, or it is cut short")
    _refuse_newer(record["format"])
    expect(record.pop("format") == FORMAT, "the format number")
    return record


def _refuse_newer(number: Any) -> None:
    if type(number) is int and number > FORMAT:
        raise NewerSaveError("it comes from a newer version of the game")


def parse_json(text: str) -> Any:
    """None for text that is not JSON, or that could nest deeply enough to crash an interpreter."""
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        return None
    try:
        return json.loads(text)
    except Exception:  # The interpreters raise different errors here.
        return None


def expect(holds: bool, field: str) -> None:
    if not holds:
        raise SaveError(f"{field} cannot be read")


def whole_number(value: Any, least: int, most: int, field: str) -> int:
    expect(type(value) is int and least <= value <= most, field)
    return int(value)


def whole_numbers(values: Any, most: int, field: str) -> list[int]:
    expect(type(values) is list and all(type(v) is int and 0 <= v <= most for v in values), field)
    return list(values)


def one_of(value: Any, choices: Sequence[str], field: str) -> str:
    expect(type(value) is str and value in choices, field)
    return str(value)
