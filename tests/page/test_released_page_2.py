"""What 2.0.0 added to the page, where it takes a real browser. tests/app has the rest.

Links, host pages and players rely on all of this: add to it, and never edit it.
"""

import csv
import datetime
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from clock_solitaire import Game
from support.player import Player

SAMPLES = Path(__file__).parents[1] / "samples"
LEFT_BEHIND = json.loads((SAMPLES / "format-2-browser.json").read_text())
LAST_DAY = datetime.datetime(2027, 1, 9, 18)
ENVELOPE = {"protocol": "clock-solitaire", "version": 1}
NO_ICON = '<link rel="icon" href="data:,">'
IS_PAINTED = """(colour) => [...document.querySelectorAll("body *")].some((element) =>
  new RegExp(colour).test(getComputedStyle(element).background))"""
# Cards placed in each game that the samples hold. No two in a row are the same.
PLACES = {
    "clock": 6,
    "accordion": 8,
    "watch": 34,
    "twelve": 5,
    "german-clock": 52,
    "four-seasons": 2,
    "perpetual-motion": 0,
    "aces-up": 4,
    "pyramid": 8,
}


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("lang", re.compile(rf"^{code}\b"))


def test_a_mangled_link_with_the_new_parameters(visit):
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


def test_what_it_left_in_the_browser_opens_whole(visitor, server, runtime):
    guest = visitor()
    guest.context.clock.set_system_time(LAST_DAY)
    page = guest.context.new_page()
    server.site = server.site | {"blank.html": NO_ICON.encode()}
    page.goto(server.url + "blank.html")
    page.evaluate("(saved) => Object.assign(localStorage, saved)", LEFT_BEHIND["localStorage"])
    tab = [LEFT_BEHIND["history.state"], f"de/?runtime={runtime}"]
    page.evaluate("([note, address]) => history.replaceState(note, '', address)", tab)
    player = Player(guest, page).reload()
    assert (player.problem, player.placed, player.data("runtime")) == ("", 8, runtime)
    assert player.figures("played", "won") == ["2", "0"]
    for variant, placed in PLACES.items():
        expect(player.choose(variant)["html"]).to_have_attribute("data-placed", str(placed))
        if variant == "clock":
            assert player.figures("played", "won", "days") == ["54", "6", "4"]
    player.press("Shift+U", "Shift+U", "Shift+U")
    expect(player["html"]).to_have_attribute("data-placed", "11")
    assert player.problem == ""


def test_its_backup_restores_in_a_new_browser(visitor):
    guest = visitor()
    guest.context.clock.set_system_time(LAST_DAY)
    player = guest.open()
    player.menu("statistics")
    player["input[type=file]"].set_input_files(SAMPLES / "format-2-backup.json")
    question = player.page.get_by_role("dialog", name="Restore")
    question.get_by_role("button", name="Restore").click()
    expect(player["html"]).to_have_attribute("data-placed", "8")
    player.go()
    speaks(player.page, "de")
    assert (player.problem, player.placed) == ("", 8)
    expect(player.choose("aces-up")["html"]).to_have_attribute("data-placed", "4")
    assert player.figures("played", "won", "days") == ["4", "0", "2"]
