"""A stream's lines of text as they arrive, in whichever encoding it was saved."""

import codecs
import io
import math
import string
from collections.abc import Iterator

from charset_normalizer import from_bytes

from ..cards import SUIT_SYMBOLS

MAX_LINE_LENGTH = 1_000_000
_CHUNK = 65_536
_ENCODINGS = [
    *("ascii", "utf_8", "cp1252"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    "latin_1",  # Any bytes are Latin-1, so a title in some other code page does no harm.
]
_USUAL = frozenset(string.printable + SUIT_SYMBOLS + "\xa0‘’“”–—")


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """The lines, without their ends. It stops at one that outgrows `MAX_LINE_LENGTH`."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    rest = ""
    for text in _texts(stream):
        *lines, rest = (rest + newlines.decode(text)).split("\n")
        yield from lines
        if len(rest) > MAX_LINE_LENGTH:
            break
    if rest:
        yield rest


def _texts(stream: io.BufferedReader) -> Iterator[str]:
    encoding = "ascii"
    for piece in _pieces(stream):
        if encoding == "ascii":  # Guess again: most encodings can begin as plain ASCII.
            encoding = _encoding(piece)
            decoder = codecs.getincrementaldecoder(encoding)("replace")
        yield decoder.decode(piece).lstrip("\ufeff")
    if encoding != "ascii":
        yield decoder.decode(b"", final=True)


def _pieces(stream: io.BufferedReader) -> Iterator[bytes]:
    """The bytes as they arrive, cut after line breaks."""
    held = b""
    while chunk := stream.read1(_CHUNK):
        held += chunk
        end = _last_break(held) + 1
        if end or len(held) > 4 * MAX_LINE_LENGTH + _CHUNK:
            # In UTF-16 and UTF-32, zeros may be part of the line break.
            rest = held[end:].lstrip(b"\0") if end else b""
            yield held[: len(held) - len(rest)]
            held = rest
    if held:
        yield held


def _last_break(data: bytes) -> int:
    return max(data.rfind(b"\n"), data.rfind(b"\r"))


def _encoding(piece: bytes) -> str:
    # End the sample at the even offset by a line break, which splits no character in any encoding.
    end = _last_break(piece)
    sample = piece[: end + end % 2] if end > 0 else piece
    readings = from_bytes(
        sample, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Take the reading with the fewest unusual characters. The library's own ranking expects prose,
    # and would take cards for Chinese.
    return min(readings, key=lambda text: sum(c not in _USUAL for c in str(text))).encoding
