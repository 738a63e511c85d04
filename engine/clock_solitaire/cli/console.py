"""Standard output and error, which may be closed, full, or short of characters."""

import codecs
import io
import os
import sys

from ..cards import SUIT_SYMBOLS, SUITS
from .usage import UsageError

_STAND_INS = dict(zip(SUIT_SYMBOLS, SUITS)) | {"…": "..."}


def prepare_console() -> None:
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        raise UsageError("standard output is closed")
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")


def complain(kind: str, message: str) -> None:
    print(f"clock-solitaire: {kind}: {message}", file=sys.stderr)


def show_progress(line: str) -> None:
    """In a terminal only. An empty line rubs it out."""
    if sys.stderr.isatty():
        print(f"\r{line:79}\r", end="", file=sys.stderr, flush=True)


def drop_unwritten_output() -> None:
    """Python flushes again as it exits, and would report a failure a second time."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _STAND_INS.get(error.object[error.start], "?"), error.start + 1
