"""With every message in brackets, any word that bypasses the catalogue stands out."""

import re

import pytest

from clock_solitaire.cli.server import Answer
from support.player import DIALOGS
from tools.site import messages
from tools.site.assemble import assemble
from tools.site.languages import Language

pytestmark = pytest.mark.sweep

WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [document.title];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const isCode = parentElement.closest("script, style, py-config, mpy-config");
    if (!isCode && !parentElement.closest("#month, #chosen-day, option")) texts.push(data);
  }
  for (const element of document.querySelectorAll("[aria-label]")) texts.push(element.ariaLabel);
  return [...texts, document.getElementById("share-text")?.value.replace(/http.*/, "") ?? ""];
}"""


@pytest.fixture(scope="module")
def site():
    bracketed = messages.extract()
    for message in bracketed:
        if message.pluralizable:
            message.string = [f"⟦{form}⟧" for form in message.id]
        elif message.id:
            message.string = "⟧." if message.context == "full stops" else f"⟦{message.id}⟧"
    return assemble("micropython", [Language("en", bracketed)])


def stray_words(player):
    stray = set()
    for text in player.page.evaluate(WORDS):
        while "⟦" in text:
            text = re.sub(r"⟦[^⟦⟧]*⟧", "", text)
        stray |= set(re.findall(r"[A-Za-z]{2,}", text))
    return stray


def test_every_word_comes_from_the_catalogue(visit, server):
    player = visit("deal=617&variant=watch&learn=1&speed=warp")
    assert "⟦" in player["#headline"].inner_text()
    stray = stray_words(player) | stray_words(player.advance(34)) | stray_words(player.advance())
    player["#secondary"].click()
    player.press("t")
    for dialog in DIALOGS:
        player.menu(dialog)
        stray |= stray_words(player)
        player.press("Escape")
    player.menu("deals")
    player["#deck-details summary"].click()
    player["#deck-input"].fill("AS AS")
    player["#deck-form button"].click()
    stray |= stray_words(player) | stray_words(player.go("deal=12").advance())
    assert stray == set()


def test_the_loaders_words_do_too(visitor, server):
    server.faults[".wasm"] = lambda _: Answer(404)
    guest = visitor()
    guest.tolerated = ["404"]
    player = guest.open(wait=False)
    player["#retry"].wait_for()
    assert (".wasm" in player.problem, stray_words(player)) == (True, set())
