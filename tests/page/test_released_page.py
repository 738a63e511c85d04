"""What the docs promise of the page, where that takes a real browser. tests/app has the rest.

Other people rely on it: add to it, and change it only with a step in CHANGELOG.md.
"""

import csv
import datetime
import re

import pytest
from playwright.sync_api import expect

from clock_solitaire import Game
from support.decks import DECK_617
from support.player import Player

pytestmark = pytest.mark.sweep

ENVELOPE = {"protocol": "clock-solitaire", "version": 1}
NO_ICON = '<link rel="icon" href="data:,">'
TAP_ON = """(taps) => {
  const live = () => document.querySelector("button[data-pile][data-live]");
  while (taps-- && live()) live().click();
}"""
ADDRESSES = [
    ("deal=617", 0, ("playing", 0, [13])),
    ("deal=12&theme=dark&speed=slow&unknown=1", 60, ("won", 52, [])),
    ("deal=%23617&control=turn&learn=0&autoplay=0", 60, ("lost", 34, [])),
    ("deal=#5329", 60, ("lost", 6, [])),
    ("deal=daily", 60, ("lost", 47, [])),
    (f"deck={DECK_617}&variant=twelve", 60, ("lost", 38, [])),
    ("deal=16&variant=watch", 51, ("second-chance", 51, [5])),
    ("deal=617&control=place&theme=light", 0, ("playing", 0, [4])),
    ("deal=617&learn=1&theme=contrast&embed=0", 1, ("playing", 1, [2])),
]
IS_PAINTED = """(colour) => [...document.querySelectorAll("body *")].some((element) =>
  new RegExp(colour).test(getComputedStyle(element).background))"""


def table(player, taps=0):
    player.page.evaluate(TAP_ON, taps)
    live = player["button[data-live]"].evaluate_all("(all) => all.map((e) => +e.dataset.pile)")
    return player.state, player.placed, live


def test_addresses_and_attributes(visitor):
    guest = visitor()
    guest.context.clock.set_fixed_time(datetime.datetime(2027, 1, 9, 12))
    player = guest.open()
    for query, taps, expected in ADDRESSES:
        assert table(player.go(query), taps) == expected, query
        expect(player["[role=alert]:visible"]).to_have_count(0)
    piles = player["button[data-pile]"].evaluate_all("(all) => all.map((e) => +e.dataset.pile)")
    assert (sorted(piles), player.data("runtime")) == (list(range(1, 14)), "micropython")
    expect(player.go("deal=abc")["[role=alert]:visible"]).to_contain_text("abc")
    player.go("deal=5329&autoplay=1&speed=fast")
    expect(player["html"]).to_have_attribute("data-state", "lost")


@pytest.mark.parametrize(("query", "links"), [("embed=1", 1), ("embed=1&link=0", 0)])
def test_an_embed_links_to_the_full_game(visit, query, links):
    expect(visit(query).page.get_by_role("link", name="Full game")).to_have_count(links)


def test_messages(visitor, server, runtime):
    listen = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>"
    frame = f'<iframe src="./?embed=1&deal=5329&runtime={runtime}" sandbox="allow-scripts">'
    host = f"{NO_ICON}{listen}{frame}</iframe>"
    server.site = server.site | {"host.html": host.encode()}
    page = visitor().context.new_page()
    page.goto(server.url + "host.html")

    def hear(kind, **fields):
        heard = page.wait_for_function("() => heard.shift()").json_value()
        assert heard.items() >= (ENVELOPE | {"type": kind} | fields).items()

    def send(kind, **fields):
        page.evaluate("(m) => frames[0].postMessage(m, '*')", ENVELOPE | {"type": kind} | fields)

    hear("ready", deal=5329, variant="clock", state="playing", placed=0, card=None, piles=[13])
    send("play", pile=13)
    hear("move", action="turn", placed=1, card="KS", piles=[13])
    send("undo")
    hear("move", action="undo", placed=0)
    send("play", pile=3)
    hear("error", message="pile 3 cannot be played: pile 13 is live")
    send("autoplay", on=True, speed="fast")
    for placed in range(1, 7):
        hear("move", action="turn", placed=placed)
    hear("end", won=False, state="lost", placed=6, card="KD", piles=[])
    send("deal", deck=DECK_617, variant="watch")
    hear("move", action="deal", deal=None, variant="watch")
    for placed in range(1, 35):
        send("play")
        hear("move", action="turn", placed=placed)
    send("play", pile=9)
    hear("move", action="pick", placed=33, state="playing", piles=[9])
    for _ in range(2):
        send("deal", deal="daily")
        hear("move", action="deal", variant="watch", placed=0)
        send("play")
        hear("move", action="turn", placed=1)
    send("deal", deal=12, variant="twelve")
    hear("move", action="deal", deal=12, piles=[12])


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("lang", re.compile(rf"^{code}\b"))


def test_a_mangled_link_with_parameters_for_the_look(visit):
    query = "deal=٦١٧&variant=pyramid&print=large&deals=winning&odds=0&felt=123&back=ffcc00."
    player = visit(query.replace("&", "&amp;"))
    assert player.problem == ""
    expect(player.pile(25)).to_have_attribute("data-top", "KD")
    expect(player["html"]).to_have_css("background-color", "rgb(17, 34, 51)")
    player.page.wait_for_function(IS_PAINTED, arg="ffcc00|255, 204, 0")
    player.menu("settings")
    for setting, on in {"Large print": True, "Winning deals": True, "Show the odds": False}.items():
        expect(player.page.get_by_label(setting)).to_be_checked(checked=on)


def test_which_language_a_visit_gets(visitor, server):
    page = visitor(locale="fr-CA").context.new_page()
    for address, code in (
        ("rules.html", "fr"),
        ("ja/rules.html", "ja"),
        ("ja/rules.html?lang=pt-BR", "pt"),
        ("ja/rules.html?lang=xx", "en"),
        ("rules.html?lang=ar", "ar"),
    ):
        page.goto(server.url + address, wait_until="commit")
        page.wait_for_selector("h1")
        speaks(page, code)
    expect(page.locator("html")).to_have_css("direction", "rtl")


def test_messages_and_attributes_in_a_game_with_choices(visitor, server):
    listen = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>"
    source = "./?embed=1&deal=617&variant=aces-up&lang=es&runtime=micropython"
    host = f'{NO_ICON}{listen}<iframe src="{source}" width=400 height=640 sandbox="allow-scripts">'
    server.site = server.site | {"host.html": f"{host}</iframe>".encode()}
    page = visitor().context.new_page()
    page.goto(server.url + "host.html")
    game = page.frame_locator("iframe")

    def hear(kind, **fields):
        heard = page.wait_for_function("() => heard.shift()").json_value()
        assert heard.items() >= (ENVELOPE | {"type": kind} | fields).items()
        return heard

    def send(*commands):
        messages = [ENVELOPE | command for command in commands]
        page.evaluate("(all) => all.forEach((m) => frames[0].postMessage(m, '*'))", messages)

    def piles(attribute):
        buttons = game.locator(f"button[data-pile][{attribute}]:not([hidden])")
        pairs = "(all, name) => all.map((e) => [+e.dataset.pile, e.getAttribute(name)])"
        return dict(buttons.evaluate_all(pairs, attribute))

    assert sorted(hear("ready", variant="aces-up", piles=[])["moves"]) == ["7D", "deal"]
    speaks(game, "es")
    assert piles("data-top") == {1: "7D", 2: "AD", 3: "5C", 4: "3S"}
    assert set(piles("data-live")) == {1, 5}
    send({"type": "play", "move": "KS"}, {"type": "play", "move": "7D"})
    assert "KS cannot be played" in hear("error")["message"]
    hear("move", action="turn", placed=1, card="7D")
    # The move is sent before its game can have loaded.
    send({"type": "deal", "deal": 617, "variant": "pyramid"}, {"type": "play", "move": "TC>3D"})
    hear("move", action="deal", variant="pyramid", placed=0)
    hear("move", action="turn", variant="pyramid", placed=2)
    expect(game.locator("html")).to_have_attribute("data-placed", "2")
    assert [piles("data-top").get(pile) for pile in (22, 23, 24, 29)] == ["8D", None, None, "8S"]


def test_the_labs_address_and_its_csv(visitor, server):
    guest = visitor()
    lab = Player(guest, guest.context.new_page())
    lab.page.goto(server.url + "lab.html?variant=watch&runtime=micropython")
    lab.ready()["[data-add='10']"].click()
    expect(lab["#played"]).to_have_text("10")
    with lab.page.expect_download() as download:
        lab["#download"].click()
    header, *rows = csv.reader(download.value.path().read_text().splitlines())
    assert (header, len(rows)) == (["game", "variant", "deal", "placed", "won", "wins_so_far"], 10)
    wins = 0
    for game, row in enumerate(rows, 1):
        placed = Game(int(row[2]), "watch").finish().placed
        wins += placed == 52
        assert row == [*map(str, (game, "watch", row[2], placed, int(placed == 52), wins))]
    assert lab.storage() == {}
