"""Reads decks and deal numbers as people type them.

It avoids `re`, `upper` and `strip`, which differ between the interpreters outside ASCII.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import PACK, RANKS, SUIT_SYMBOLS, SUITS, Card
from .deals import MAX_DEAL, Deal, check_deal_number
from .errors import DealNumberError, DeckError, quote, wrong_type

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .errors import ClockError

MAX_DECK_LENGTH = 2000
MAX_NUMBER_LENGTH = 100

# A byte-order mark, emoji selectors, joiners, a soft hyphen and direction marks.
_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u2060\xad\u200e\u200f\u202a\u202b\u202c"
_INVISIBLE += "\u061c\u2066\u2067\u2068\u2069"
_SPACES = " \t\n\r\x0b\x0c\x1a\x85\xa0\u2002\u2003\u2007\u2009\u200a\u2028\u2029\u202f\u205f\u3000"
_SEPARATORS = ",;|/.-–—·、\"'‘’“”[]()"
_GROUP_MARKS = ",.'’_"
_LONGEST_TYPO = 12

_RANK_OF = {"10": 10}
_SUIT_OF = {}
for _index, _letter in enumerate(RANKS):
    _RANK_OF[_letter] = _RANK_OF[_letter.lower()] = _index + 1
for _spelling in (SUITS, SUITS.lower(), SUIT_SYMBOLS, "♧♢♡♤"):
    for _index, _letter in enumerate(_spelling):
        _SUIT_OF[_letter] = _index
_SUIT_OF["❤"] = _SUIT_OF["♥"]

# Unicode's playing cards: a row of 16 for each suit, with a Knight between the Jack and the Queen.
_FIRST_PICTURE, _LAST_PICTURE = 0x1F0A0, 0x1F0FF
_CARD_OF_PICTURE = {
    chr(_FIRST_PICTURE + 16 * "SHDC".index(card.suit) + card.rank + int(card.rank > 11)): card
    for card in PACK
}


def read_deck(text: str) -> Deal:
    """The deal that 52 typed cards make, first dealt first."""
    _check_text(text, MAX_DECK_LENGTH, DeckError)
    return Deal.from_cards(scan_cards(text))


def read_deal_number(text: str) -> int:
    """A deal number such as "617", "#617" or "1,234,567"."""
    _check_text(text, MAX_NUMBER_LENGTH, DealNumberError)
    typed = " ".join(split_words(text, ""))
    if not typed:
        raise DealNumberError("the deal number is empty", code="no-number")
    bare = (typed[4:] if typed[:4].lower() == "deal" else typed).lstrip(" #")
    groups = split_words(bare, _GROUP_MARKS)
    digits = "".join(groups)
    if not bare or not all("0" <= c <= "9" for c in bare[0] + digits) or not _grouped(groups):
        message = f"{quote(typed)} is not a deal number"
        raise DealNumberError(message, code="not-a-number", typed=quote(typed))
    try:
        return check_deal_number(int(digits, 10))
    except DealNumberError as error:
        message = f"{quote(typed)} is out of range: {error}"
    raise DealNumberError(message, code="out-of-range", typed=quote(typed), most=MAX_DEAL)


def read_name(text: str) -> str:
    """A name such as " Watch ", made fit to compare."""
    return " ".join(split_words(text[:100], "")).lower()


def split_words(text: str, separators: str = _SEPARATORS) -> list[str]:
    """The text between spaces and separators, with full-width letters and any digits made plain."""
    plain = []
    for character in text:
        if "\uff01" <= character <= "\uff5e":
            character = chr(ord(character) - 0xFEE0)
        elif character >= "\u060c":
            from .digits import plain_digit  # Most text never needs its table.

            character = plain_digit(character)
        if character in _SPACES or character in separators:
            plain.append(" ")
        elif character not in _INVISIBLE:
            plain.append(character)
    return [word for word in "".join(plain).split(" ") if word]


def scan_cards(text: str, count: int = 0, many_decks: bool = False) -> Iterator[Card]:
    """The cards in the text. An error gives a card's place, counting on from `count`."""
    half = ""  # A lone rank or suit, as in "10 ♥", waits for the next word.
    for word in split_words(text):
        if half:
            if not is_half_card(word) or _card_at(half + word, 0)[0] is None:
                break
            word, half = half + word, ""
        elif is_half_card(word):
            half = word
            continue
        start = 0
        while start < len(word):
            card, end = _card_at(word, start)
            if card is None:
                raise _not_a_card(count, word, start, end)
            count = (count + 1) % 52 if many_decks else count + 1
            start = end
            yield card
    if half:
        raise _not_a_card(count, half, 0, len(half))


def is_half_card(word: str) -> bool:
    return word in _RANK_OF or word in _SUIT_OF


def _check_text(text: str, limit: int, error: type[ClockError]) -> None:
    if not isinstance(text, str):
        raise wrong_type(error, "text", text)
    if len(text) > limit:
        message = f"the text is longer than the limit of {limit:,} characters"
        raise error(message, code="too-long", limit=limit)


def _grouped(groups: list[str]) -> bool:
    """Whether digits are in one piece, in thousands or in lakhs, and so not a fraction."""
    sizes = [len(group) for group in groups]
    return len(sizes) == 1 or (sizes[0] <= 3 and sizes[-1] == 3 and set(sizes[1:]) <= {2, 3})


def _is_picture(character: str) -> bool:
    return _FIRST_PICTURE <= ord(character) <= _LAST_PICTURE


def _card_at(word: str, start: int) -> tuple[Card | None, int]:
    if _is_picture(word[start]):
        return _CARD_OF_PICTURE.get(word[start]), start + 1
    suit_first = word[start] in _SUIT_OF
    rank_start = start + 1 if suit_first else start
    end = start + (3 if word[rank_start : rank_start + 2] == "10" else 2)
    rank = _RANK_OF.get(word[rank_start : end if suit_first else end - 1])
    suit = _SUIT_OF.get(word[start] if suit_first else word[end - 1 : end])
    if rank is None or suit is None:
        return None, end
    return PACK[(rank - 1) * 4 + suit], end


def _not_a_card(count: int, word: str, start: int, end: int) -> DeckError:
    if _is_picture(word[start]):
        typo = word[start]
    elif start == 0 and len(word) <= _LONGEST_TYPO:
        typo = word
    elif len(word) <= 4:
        typo, count = word, count - 1 if count else 51
    else:
        typo = word[start:end]
    message = f"card {count + 1}, {quote(typo)}, is not a card"
    return DeckError(message, code="not-a-card", place=count + 1, typed=quote(typo))
