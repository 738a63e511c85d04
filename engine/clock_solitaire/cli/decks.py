"""Streams decks from a file, 52 cards each, however the lines break."""

import codecs
import io
from collections.abc import Iterator

from ..cards import Card
from ..deals import Deal
from ..errors import DeckError
from ..reader import scan_cards, split_words
from .errors import UsageError

MAX_LINE_LENGTH = 1_000_000
# UTF-32 first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_decks(stream: io.BufferedReader, name: str) -> Iterator[Deal]:
    line_number = first_line = last_line = 0
    cards: list[Card] = []

    def words() -> Iterator[str]:
        nonlocal line_number, last_line
        for line_number, line in enumerate(_lines(stream), 1):
            if len(line) > MAX_LINE_LENGTH:
                limit = f"the limit of {MAX_LINE_LENGTH:,} characters"
                raise UsageError(f"{name}, line {line_number}: the line is longer than {limit}")
            for word in split_words(line.partition("#")[0]):
                last_line = line_number
                yield word

    def whole_deck() -> Deal:
        try:
            return Deal.from_cards(cards)
        except DeckError as error:
            span = f"line {last_line}"
            span = span if first_line == last_line else f"lines {first_line} to {last_line}"
            raise UsageError(f"{name}, {span}: {error}") from None

    try:
        for card in scan_cards(words()):
            first_line = first_line if cards else last_line
            cards.append(card)
            if len(cards) == 52:
                yield whole_deck()
                cards.clear()
    except DeckError as error:
        raise UsageError(f"{name}, line {last_line}: {error}") from None
    if cards:
        whole_deck()
    if not last_line:
        raise UsageError(f"{name} has no cards in it")


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    encoding = _encoding(stream.peek(4))
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    text = io.TextIOWrapper(stream, encoding, errors)
    while line := text.readline(MAX_LINE_LENGTH + 1):
        try:
            line.encode()
        except UnicodeEncodeError:
            line = line.encode(errors=errors).decode("cp1252", "replace")
        yield line


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if b"\0" in start[:64]:
        return "utf-16-be" if start[:64:2].count(0) > start[1:64:2].count(0) else "utf-16-le"
    return "utf-8"
