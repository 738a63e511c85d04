"""Streams decks from a file, 52 cards each, however the lines break."""

import codecs
import io
from collections.abc import Iterator
from contextlib import suppress

from ..cards import Card
from ..deals import Deal
from ..errors import DeckError, quote
from ..reader import scan_cards, split_words
from .usage import UsageError

MAX_LINE_LENGTH = 1_000_000
# UTF-32 first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_decks(stream: io.BufferedReader, name: str) -> Iterator[Deal]:
    cards: list[Card] = []
    first = last = 0  # The lines that the deck in hand spans.
    half = ""
    for number, line in enumerate(_lines(stream), 1):
        try:
            if len(line) > MAX_LINE_LENGTH:
                raise DeckError(
                    f"the line is longer than the limit of {MAX_LINE_LENGTH:,} characters"
                )
            whole, half = _scan(half + line.partition("#")[0], len(cards))
            for card in whole:
                first, last = first if cards else number, number
                cards.append(card)
                if len(cards) == 52:
                    yield _deck(cards, name, first, last)
                    cards = []
        except DeckError as error:
            raise UsageError(f"{name}, line {number}: {error}") from None
    if half:
        raise UsageError(f"{name}, line {number}: it ends in {quote(half)}, which is not a card")
    if cards:
        _deck(cards, name, first, last)
    if not last:
        raise UsageError(f"{name} has no cards in it")


def _scan(line: str, count: int) -> tuple[list[Card], str]:
    """The line's cards and, where a deck without separators was wrapped, its half card."""
    try:
        return list(scan_cards(line, count, many_decks=True)), ""
    except DeckError:
        words = split_words(line)
        for cut in (1, 2) if len(words) == 1 and len(words[0]) > 4 else ():
            with suppress(DeckError):
                return list(scan_cards(words[0][:-cut])), words[0][-cut:]
        raise


def _deck(cards: list[Card], name: str, first: int, last: int) -> Deal:
    try:
        return Deal.from_cards(cards)
    except DeckError as error:
        span = f"line {last}" if first == last else f"lines {first} to {last}"
        raise UsageError(f"{name}, {span}: {error}") from None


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
    if start[:64].count(0) > len(start[:64]) // 4:
        return "utf-16-be" if start[:64:2].count(0) > start[1:64:2].count(0) else "utf-16-le"
    return "utf-8"
