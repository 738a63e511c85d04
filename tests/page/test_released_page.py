"""The page as released in 1.0.0: its addresses, attributes, messages and saves.

Links, host pages and players rely on all of this: add to it, and never edit it.
"""

import datetime
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.decks import DECK_617

LEFT_BEHIND = json.loads((Path(__file__).parents[1] / "samples/format-1-browser.json").read_text())
ENVELOPE = {"protocol": "clock-solitaire", "version": 1}
NO_ICON = '<link rel="icon" href="data:,">'
TAP_ON = """(taps) => {
  const live = () => document.querySelector("button[data-pile][data-live]");
  while (taps-- && live()) live().click();
}"""


def table(player, taps=0):
    player.page.evaluate(TAP_ON, taps)
    live = player["button[data-live]"].evaluate_all("(all) => all.map((e) => +e.dataset.pile)")
    return player.state, player.placed, live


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


def test_what_it_left_in_the_browser_opens_whole(visitor, server, runtime):
    guest = visitor()
    guest.context.clock.set_fixed_time(datetime.datetime(2026, 12, 25, 18))
    page = guest.context.new_page()
    server.site = server.site | {"blank.html": NO_ICON.encode()}
    page.goto(server.url + "blank.html")
    page.evaluate("(saved) => Object.assign(localStorage, saved)", LEFT_BEHIND["localStorage"])
    player = guest.open()
    for _ in range(2):
        assert (player.problem, player.placed, player.data("theme")) == ("", 7, "dark")
        assert (player.data("variant"), player.data("control")) == ("watch", "place")
        player.menu("statistics")
        expect(player["#recent li"]).to_have_count(5)
        player.page.evaluate("(n) => history.replaceState(n, '')", LEFT_BEHIND["history.state"])
        player.reload()
    player.press("Shift+U", "Shift+U")
    assert player.placed == 9
    player["#open-menu"].click()
    player["#menu-back"].click()
    assert (player.data("variant"), player.placed) == ("clock", 3)
    assert player.figures("played", "days") == ["3", "2"]
