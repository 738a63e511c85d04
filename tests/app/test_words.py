"""The catalogue, and the engine's errors in a player's words."""

import re

import pytest
from babel.messages.catalog import Catalog

from app.words.catalogue import hourly, ngettext, pgettext
from app.words.problems import SENTENCES, explain
from clock_solitaire import DeckError, read_deck
from support.decks import DECK_617
from tools.programs import ENGINE, WEB
from tools.site import messages
from tools.site.languages import Language


def test_the_catalogue_is_up_to_date():
    assert messages.TEMPLATE.read_bytes() == messages.template(), "run `python3 build.py words`"


def test_every_code_has_a_sentence_and_every_error_of_the_engine_a_code():
    engine = "".join(path.read_text("utf-8") for path in ENGINE.rglob("*.py"))
    app = "".join(path.read_text("utf-8") for path in WEB.glob("app/**/*.py"))
    assert set(re.findall(r'code="(.+?)"', engine + app)) == {*SENTENCES, "not-a-pack"}
    shared = [path for path in ENGINE.rglob("*.py") if path.parent.name != "cli"]
    source = "".join(path.read_text("utf-8") for path in shared)
    made = re.findall(r"(?:raise|return) (?:\w+Error|error)\(", source)
    assert len(made) == source.count('code="')


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (DECK_617.replace("7S", "7C"), "7♣ appears twice and 7♠ is missing."),
        (DECK_617.replace("8H", "1X"), "Card 14, '1X', is not a card."),
        (DECK_617 + " AS AS", "There are 54 cards, not 52. A♠ appears 3 times."),
        (DECK_617[6:], "There are 50 cards, not 52. A♦ and 7♦ are missing."),
        ("AS", "There is 1 card, not 52. 51 cards are missing, such as A♣, A♦, A♥ and 2♣."),
        (f"{DECK_617} {DECK_617}", "There are 104 cards, not 52. 52 cards appear more than once."),
        ("", "There are 0 cards, not 52."),
    ],
    ids=range(7),
)
def test_a_bad_pack_is_told_in_whole_sentences(text, sentences):
    with pytest.raises(DeckError) as raised:
        read_deck(text)
    assert explain(raised.value) == sentences


def test_plurals_hours_and_contexts_are_looked_up_as_gettext_does():
    russian, here = Catalog("ru"), [("app/x.py", 0)]
    russian.add(("card", "cards"), [f"%(count)s {end}" for end in "abc"], here)
    russian.add(("at", "at"), [f"%(hour)s {end}" for end in "abc"], here)
    russian.add("Full", "d", here, context="motion")
    with messages.speaking(Language("ru", russian)):
        counted = [ngettext("card", "cards", n) for n in (1, 3, 11, 111, 1021)]
        assert counted == ["1 a", "3 b", "11 c", "111 c", "1\xa0021 a"]
        assert [hourly("at", hour) for hour in (1, 2, 5)] == ["1 a", "2 b", "5 c"]
        assert (pgettext("motion", "Full"), pgettext("other", "Full")) == ("d", "Full")
    assert ngettext("card", "cards", 2) == "cards"
