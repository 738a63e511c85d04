"""How much saved data is read. Each limit is about ten times what years of play come to."""

from .errors import SaveError

MOST_CHARACTERS = 5_000_000
MOST_BRACKETS = 1000  # More could nest deeply enough to crash an interpreter.
MOST_VALUES = 150_000
MOST_MOVES = 100_000
# MicroPython takes minutes to parse one huge string, or one huge object.
LONGEST_RECORD = 500_000
_MOST_FIELDS = 12_000


def brackets(text: str) -> int:
    return text.count("[") + text.count("{")


def refuse_huge(text: str, is_cut_short: bool) -> None:
    """Quick, since it parses nothing."""
    if is_cut_short:
        expect_at_most(MOST_CHARACTERS, MOST_CHARACTERS + 1, "characters")
    if len(text) <= MOST_BRACKETS:  # Most records are too short to pass any limit.
        return
    expect_at_most(MOST_CHARACTERS, len(text), "characters")
    expect_at_most(MOST_BRACKETS, brackets(text), "entries")
    expect_at_most(MOST_VALUES, max(text.count(","), text.count('"') // 4), "entries")
    expect_at_most(_MOST_FIELDS, max([part.count(":") for part in text.split("{")]), "entries")
    if len(text) > LONGEST_RECORD:
        strings = text.split('"')[1::2]
        expect_at_most(LONGEST_RECORD, max([0] + list(map(len, strings))), "characters")


def expect_at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        message = f"it is past the limit of {limit:,} {things}"
        if things == "characters":
            raise SaveError(message, code="too-long", limit=limit)
        if things == "moves":
            raise SaveError(message, code="too-many-moves", limit=limit)
        raise SaveError(message, code="too-many-entries", limit=limit)
