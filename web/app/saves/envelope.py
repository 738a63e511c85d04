"""The envelope round saved data: JSON that starts with its format's number."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .errors import NewerSaveError, SaveError
from .fields import expect
from .limits import MOST_BRACKETS, brackets, refuse_huge

if TYPE_CHECKING:
    from typing import Any

FORMAT = 4
_OPENING = '{"format":'


def seal(record: dict[str, Any], plain: tuple[str, ...] = ()) -> str:
    """The text to store. The format comes first, so that any release can find it.

    `plain` names fields of text that is known to need no escapes. They are copied as they are,
    because MicroPython's `json.dumps` is slow over a long text.
    """
    rest = {name: record[name] for name in record if name not in plain}
    opening = _OPENING + str(FORMAT) + ("," if rest else "")
    parts = [opening, json.dumps(rest, separators=(",", ":"))[1:-1]]
    for name in plain:
        if name in record:
            parts += [',"', name, '":"', record[name], '"']
    return "".join(parts + ["}"])


def unseal(text: str, is_cut_short: bool = False) -> tuple[int, dict[str, Any]]:
    """The format and the record in stored text. Its fields are still to be checked.

    `is_cut_short` says that this is only the start of a file that was too long to read.
    """
    text = text[1:] if text[:1] == "\ufeff" else text
    if text.lstrip()[:1] not in ("{", ""):  # Such as a picture, whose size is beside the point.
        raise _not_ours()
    # Before the limits, which a later release may have raised.
    if text.startswith(_OPENING):
        _refuse_newer(parse_json(text[len(_OPENING) : 20].split(",")[0]))
    refuse_huge(text, is_cut_short)
    record = parse_json(text)
    if not isinstance(record, dict) or type(record.get("format")) is not int:
        raise _not_ours()
    _refuse_newer(record["format"])
    expect(record["format"] >= 1, "format")
    return record.pop("format"), record


def _not_ours() -> SaveError:
    return SaveError("it is not Clock Solitaire data, or it is cut short", code="not-ours")


def _refuse_newer(number: Any) -> None:
    if type(number) is int and number > FORMAT:
        raise NewerSaveError("it comes from a newer version of the game", code="newer")


def parse_json(text: str) -> Any:
    """None for text that is not JSON, or that has too many brackets."""
    if brackets(text) > MOST_BRACKETS:
        return None
    try:
        return json.loads(text)
    except Exception:  # The interpreters raise different errors here.
        return None
