"""Reads a guess and a class's counts, as people type them. A mistake is a sentence for them."""

from __future__ import annotations

from app.words.catalogue import _
from app.words.figures import whole
from clock_solitaire import ClockError, read_deal_number
from clock_solitaire.reader import split_words

LONGEST = 40
CHANGE_THE_MEANING = "-−–十百千万割成"  # Signs, ranges, and Chinese and Japanese tens and tenths.
MOST_PLAYED = 1_000_000


def read_guess(text: str) -> float:
    """A share, from a percentage such as "7,5 %" or a fraction such as "1 in 4"."""
    plain = " ".join(split_words(text[: LONGEST + 1], ""))
    numbers = "".join([c if c in "0123456789.," else " " for c in plain]).replace(",", ".").split()
    numbers = [number.rstrip(".") for number in numbers if number.strip(".")]
    try:
        if len(text) > LONGEST or set(plain) & set(CHANGE_THE_MEANING):
            numbers = []
        if len(numbers) == 1 and float(numbers[0]) <= 100:
            return float(numbers[0]) / 100
        # In a fraction, a mark before three digits is between thousands.
        values = [float(n.replace(".", "") if n[-4:-3] == "." else n) for n in numbers]
        # In words, many languages put the whole before the part.
        part, total = values if "/" in plain else sorted(values)
        if "%" not in plain and part <= total != 0:
            return part / total
    except ValueError:
        pass
    raise ValueError(_("Type a percentage from 0 to 100, or a fraction such as 1 in 4."))


def read_counts(played_text: str, won_text: str) -> tuple[int, int]:
    played, won = _count(played_text), _count(won_text)
    if not played or played > MOST_PLAYED:
        most = whole(MOST_PLAYED)
        raise ValueError(_("Games played must be a whole number from 1 to %(most)s.", most=most))
    if won is None:
        raise ValueError(_("Games won must be a whole number, or 0."))
    if won > played:
        raise ValueError(_("There are more games won than played."))
    return played, won


def _count(text: str) -> int | None:
    plain = "".join(split_words(text[: LONGEST + 1], ""))
    if not "0" <= plain[:1] <= "9" or len(text) > LONGEST:
        return None
    try:
        return read_deal_number(text) if plain.strip("0") else 0
    except ClockError:
        return None
