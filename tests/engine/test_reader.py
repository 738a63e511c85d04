import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clock_solitaire import PACK, Deal, DealNumberError, DeckError, read_deal_number, read_deck
from support.decks import DECK_617, shuffles
from support.inputs import deck_texts

RANK_NAMES = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
SUIT_NAMES = {"C": "CLUBS", "D": "DIAMONDS", "H": "HEARTS", "S": "SPADES"}


def picture(card):
    rank = RANK_NAMES.split()[card.rank - 1]
    return unicodedata.lookup(f"PLAYING CARD {rank} OF {SUIT_NAMES[card.suit]}")


SPELLINGS = [
    str,
    picture,
    lambda card: str(card).lower(),
    lambda card: str(card).replace("T", "10").lower(),
    lambda card: card.symbol,
    lambda card: card.symbol + "\ufe0f",
    lambda card: card.symbol[-1] + card.symbol[:-1],
    lambda card: card.symbol.replace("♥", "❤️").replace("♠", "♤"),
    lambda card: "".join(chr(ord(c) + 0xFEE0) for c in str(card)),
]
SEPARATORS = ["", " ", ",", ", ", ";", "\t", "\n", "\r", "\r\n", "\xa0", '","']


@given(shuffles, st.randoms(use_true_random=False), st.sampled_from(["", "\ufeff", " \n"]))
def test_any_mix_of_spellings_is_the_same_deck(deal, random, start):
    typed = [random.choice(SPELLINGS)(card) + random.choice(SEPARATORS) for card in deal.cards]
    assert read_deck(start + "".join(typed)) == deal


@pytest.mark.parametrize("stranger", "🂬🂼🃌🃜🂿🃏🃟🂠🃠")
@pytest.mark.parametrize("before", [0, 1, 20])
def test_knights_jokers_backs_and_trumps_are_not_cards(stranger, before):
    with pytest.raises(DeckError, match=f"card {before + 1}, '{stranger}', is not a card"):
        read_deck("".join(map(picture, PACK[:before])) + stranger + "🂡")


def test_a_space_may_part_rank_and_suit():
    spaced = " ".join(f"{card.symbol[:-1]} {card.symbol[-1]}" for card in PACK)
    assert read_deck(spaced).cards == PACK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (DECK_617.replace("7S", "7C"), "7♣ appears twice and 7♠ is missing"),
        (DECK_617.replace("8H", "1X"), "card 14, '1X', is not a card"),
        (DECK_617.replace("8H", "1X").replace(" ", ""), "card 14, '1X', is not a card"),
        (DECK_617.replace("8H", "11H"), "card 14, '11H', is not a card"),
        (DECK_617.replace("8H", "8HH"), "card 14, '8HH', is not a card"),
        (DECK_617.replace("8H", "8"), "card 14, '8', is not a card"),
        (DECK_617[:-3], "there are 51 cards, not 52: 4♥ is missing"),
        (DECK_617 + " AS", "there are 53 cards, not 52: A♠ appears twice"),
        (DECK_617 + " Joker", "card 53, 'Joker', is not a card"),
        ("AS", "there is 1 card, not 52: A♣, A♦, A♥, 2♣ and 47 more are missing"),
        (" ", "there are 0 cards, not 52"),
        (" " * 2001, "the text is longer than the limit of 2,000 characters"),
    ],
)
def test_mistakes_are_named_exactly(text, message):
    with pytest.raises(DeckError) as raised:
        read_deck(text)
    assert str(raised.value) == message


@given(deck_texts)
def test_any_text_is_a_whole_pack_or_our_own_error(text):
    try:
        deal = read_deck(text)
    except DeckError:
        deal = Deal.from_cards(PACK)
    assert sorted(deal.cards) == list(PACK)


@pytest.mark.parametrize(
    "text", ["617", "#617", " 617 ", "Deal # 617", "0617", "６１７", "\ufeff617\n"]
)
def test_deal_numbers(text):
    assert read_deal_number(text) == 617


@pytest.mark.parametrize("text", ["1,234,567", "1 234\u202f567", "1.234.567", "12,34,567"])
def test_grouped_deal_numbers(text):
    assert read_deal_number(text) == 1_234_567


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("#", "not a deal number"),
        ("abc", "'abc' is not a deal number"),
        ("-5", "not a deal number"),
        ("6.17", "not a deal number"),
        (".617", "not a deal number"),
        ("1e3", "not a deal number"),
        ("²", "not a deal number"),
        ("0", "'0' is out of range"),
        ("2147483648", "out of range"),
        ("9" * 30, "out of range"),
        ("9" * 101, "limit of 100"),
    ],
)
def test_bad_deal_numbers(text, cause):
    with pytest.raises(DealNumberError, match=cause):
        read_deal_number(text)


def test_a_deal_number_may_be_in_any_scripts_digits():
    zeros = [c for c in range(sys.maxunicode) if unicodedata.decimal(chr(c), None) == 0]
    typed = ["".join(chr(zero + digit) for digit in (6, 1, 7)) for zero in zeros]
    assert {read_deal_number(text) for text in [*typed, "六一七", "\u2068٦١٧\u2069"]} == {617}
    assert read_deal_number("١٬٢٣٤") == 1234
    with pytest.raises(DealNumberError, match="not a deal number"):
        read_deal_number("٦٫٥")
