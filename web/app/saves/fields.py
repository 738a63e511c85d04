"""Checks for the fields of a saved record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import SaveError

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MAX_COUNT = 10**9
DIGITS = "0123456789"


def expect(holds: bool, name: str) -> None:
    if not holds:
        raise SaveError(f"its field “{name}” cannot be read", code="bad-field", field=name)


def field(record: Any, name: str, kind: type) -> Any:
    expect(type(record) is dict and type(record.get(name)) is kind, name)
    return record[name]


def number(record: Any, name: str, least: int = 0, most: int = MAX_COUNT) -> int:
    expect(least <= field(record, name, int) <= most, name)
    return int(record[name])


def numbers(values: Any, name: str, most: int = MAX_COUNT) -> list[int]:
    expect(type(values) is list and all(type(v) is int and 0 <= v <= most for v in values), name)
    return list(values)


def has_only(characters: str, texts: Iterable[str]) -> bool:
    """In one pass over them all, which is far quicker on MicroPython than a loop."""
    return not "".join(texts).strip(characters)


def indexes(record: Any, name: str, most: int = MAX_COUNT) -> list[int]:
    """From text with spaces between, which may be absent."""
    if name not in record:
        return []
    texts = field(record, name, str).split(" ")
    expect(all(texts) and has_only(DIGITS, texts), name)
    expect(max(map(len, texts)) < 10, name)
    found = list(map(int, texts))
    expect(max(found) <= most, name)
    return found


def game_id(value: Any) -> str:
    expect(type(value) is str and 0 < len(value) <= 32, "id")
    return str(value)
