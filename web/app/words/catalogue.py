"""gettext's look-ups, which MicroPython lacks, over a catalogue that the build has compiled.

A message is a whole sentence or a whole label. Its English text is its key.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .figures import whole

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

RIGHT_TO_LEFT = "\x04rtl"  # No message can have this key.

_catalogue: dict[str, Any] = {}
_remembered: dict[object, str] = {}


def install(catalogue: dict[str, Any]) -> None:
    """See tools/site/messages.py. An empty catalogue is English."""
    _remembered.clear()
    _catalogue.clear()
    _catalogue.update(catalogue)


def _(message: str, **values: object) -> str:
    return _find(message, 0, message, values)


def pgettext(context: str, message: str, **values: object) -> str:
    return _find(context + "\x04" + message, 0, message, values)


def ngettext(one: str, many: str, number: int, **values: object) -> str:
    """`%(count)s` stands for the number."""
    values["count"] = whole(number)
    return _find(one, _form(number), one if number == 1 else many, values)


def hourly(message: str, hour: int, **values: object) -> str:
    """`%(hour)s` stands for the hour, which many languages inflect as they do a plural."""
    values["hour"] = hour
    return _find(message, _form(hour), message, values)


def left_to_right(text: str) -> str:
    """For a picture in text, which must not be mirrored with the words round it."""
    return f"\u2066{text}\u2069" if RIGHT_TO_LEFT in _catalogue else text


def remembered(words: Callable[..., str]) -> Callable[..., str]:
    """For words that every scene asks for, and that depend on their arguments alone."""

    def recall(*arguments: object) -> str:
        key = (words, arguments)
        if key not in _remembered:
            _remembered[key] = words(*arguments)
        return _remembered[key]

    return recall


def _form(number: int) -> int:
    # Past 100, plural rules repeat every hundred, but whole millions may have a form of their own.
    place = number if number < 100 else 100 + number % 100 if number % 1_000_000 else 200
    forms = _catalogue.get("")
    return int(forms[place]) if forms else 0


def _find(key: str, form: int, english: str, values: dict[str, object]) -> str:
    text: str = _catalogue[key][form] if key in _catalogue else english
    if RIGHT_TO_LEFT in _catalogue:
        # Isolated, so that a card such as 7♣, or a file's name, keeps its own order.
        values = {name: f"\u2068{value}\u2069" for name, value in values.items()}
    return text % values if values else text
