import json
import re

import pytest
from playwright.sync_api import expect

from support.access import violations
from support.player import Player


def test_twice_on_another_site_sandboxed_or_not_and_minding_its_manners(host, server, runtime):
    frame = f'<iframe width="280" height="320" src="{server.url}?embed=1&runtime={runtime}'
    page, (plain, sandboxed) = host(
        f'<input autofocus>{frame}&deal=5329&link=0"></iframe>'
        f'{frame}&deal=16" sandbox="allow-scripts"></iframe><div style="height:200vh"></div>'
    )
    history = page.evaluate("history.length")
    sandboxed.advance()
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    plain["[data-live]"].click()
    for _ in range(5):
        page.keyboard.press("Space")
    assert [(game.state, game.placed) for game in (plain, sandboxed)] == [("lost", 6), ("lost", 51)]
    assert [game["#full-game"].is_visible() for game in (plain, sandboxed)] == [False, True]
    page.keyboard.press("n")
    assert (plain.problem, sandboxed.problem) == ("", "")
    assert page.evaluate("[history.length, scrollY]") == [history, 0]
    assert (page.context.service_workers, page.context.cookies()) == ([], [])


def test_it_neither_reads_nor_writes_the_full_games_saves(visit):
    full = visit("deal=617").advance(5)
    full.set(theme="contrast")
    saved = full.storage()
    embedded = full.visitor.open("embed=1")
    assert (embedded.placed, embedded.data("theme")) == (0, "light")
    assert embedded.advance().storage() == saved


def test_the_snippet_works_when_pasted(visit, host):
    player = visit("variant=watch", permissions=["clipboard-read", "clipboard-write"])
    player.menu("snippet")
    player["[name=snippet-control][value=place]"].check()
    player["[name=snippet-theme][value=dark]"].check()
    player["#snippet-copy"].click()
    expect(player["#snippet-status"]).to_have_text("Copied.")
    snippet = player.page.evaluate("() => navigator.clipboard.readText()")
    assert 'title="Clock Solitaire" loading="lazy"' in snippet
    _, (game,) = host(snippet)
    looks = [game.data(name) for name in ("variant", "control", "theme", "runtime")]
    assert looks == ["watch", "place", "dark", "micropython"]


class Example:
    def __init__(self, guest):
        self.page = guest.context.new_page()
        self.page.goto(f"{guest.url}example/?runtime={guest.runtime}&deal=5329")
        self.game = Player(
            guest, self.page.wait_for_selector("iframe[src]").content_frame()
        ).ready()
        self._heard = 0

    def send(self, **command):
        message = {"protocol": "clock-solitaire", "version": 1} | command
        self.page.evaluate("(message) => frames[0].postMessage(message, '*')", message)

    def hear(self):
        self._heard += 1
        line = self.page.locator(f"#events li:nth-last-child({self._heard})")
        return json.loads(line.inner_text())


def test_the_example_page_commands_and_listens(visitor):
    example = Example(visitor())
    table = {"protocol": "clock-solitaire", "version": 1, "deal": 5329, "variant": "clock"}
    start = {"state": "playing", "placed": 0, "card": None, "piles": [13]}
    assert example.hear() == table | start | {"type": "ready"}
    for button, action, placed in (("Play", "turn", 1), ("Undo", "undo", 0)):
        example.page.get_by_role("button", name=button, exact=True).click()
        heard = example.hear()
        assert (heard["type"], heard["action"], heard["placed"]) == ("move", action, placed)
    example.page.get_by_role("button", name="Autoplay").click()
    assert [example.hear()["placed"] for _ in range(6)] == [1, 2, 3, 4, 5, 6]
    end = {"state": "lost", "placed": 6, "card": "KD", "piles": [], "won": False}
    assert example.hear() == table | end | {"type": "end"}
    for button, variant in (("Deal Aces Up", "aces-up"), ("Deal Clock", "clock")):
        example.page.get_by_role("button", name=button).click()
        assert example.hear()["variant"] == variant
    example.send(type="deal", deal=617, variant="twelve")
    assert example.hear() == table | start | {
        "type": "move",
        "action": "deal",
        "deal": 617,
        "variant": "twelve",
        "piles": [12],
    }
    example.page.get_by_role("link", name="Back to the game").click()
    expect(example.page.locator("html")).to_have_attribute("data-state", "playing")


@pytest.mark.sweep
def test_malformed_messages_and_strangers_change_nothing(visitor, runtime):
    example = Example(visitor())
    example.hear()
    command = {"protocol": "clock-solitaire", "version": 1, "type": "play"}
    example.game.page.evaluate("(message) => postMessage(message, '*')", command)
    example.page.evaluate(
        """(message) => {
          const sibling = document.body.appendChild(document.createElement("iframe"));
          sibling.contentWindow.eval("(m) => parent.frames[0].postMessage(m, '*')")(message);
          for (const noise of [null, 7, [], { type: "play" }]) frames[0].postMessage(noise, "*");
        }""",
        command,
    )
    for message, cause in [
        ({"type": "deal", "deal": 2**40, "variant": "watch"}, "run from 1"),
        ({"type": "deal", "deck": "A" * 900_000}, "too long"),
        ({"type": "play", "pile": True}, "pile has a value"),
    ]:
        example.send(**message)
        heard = example.hear()
        assert (heard["type"], cause in heard["message"]) == ("error", True), heard
    assert (example.game.placed, example.game.data("variant")) == (0, "clock")


@pytest.mark.sweep
def test_a_hosts_colours_are_used_and_a_bad_one_never_reaches_the_styles(visit):
    player = visit("embed=1&felt=777777&back=%23fc0&theme=dark")
    expect(player["html"]).to_have_css("background-color", "rgb(119, 119, 119)")
    expect(player[".back"].first).to_have_css("background-image", re.compile("%23ffcc00"))
    assert violations(player) == []
    player.go("felt=red;background:url(x)")
    assert "felt cannot be 'red;background:url(x)'" in player.problem
    assert (player["html"].get_attribute("style"), player.data("felt")) == (None, "green")


@pytest.mark.sweep
def test_any_embed_reaches_the_rules_and_its_link_keeps_the_game(host, server):
    frame = f'<iframe width="280" height="320" sandbox="allow-scripts" src="{server.url}?embed=1'
    _, (linked, unlinked) = host(
        f'{frame}&runtime=micropython&variant=pyramid"></iframe>'
        f'{frame}&runtime=micropython&link=0"></iframe>'
    )
    first = linked["#full-game"].get_attribute("href")
    linked["#new-deal"].click()
    link = linked["#full-game"].get_attribute("href")
    assert link != first
    assert re.fullmatch(r"index\.html\?deal=\d+&variant=pyramid", link)
    for game, words in ((linked, "Clear the 28 cards"), (unlinked, "Turn every card face up")):
        game["#open-rules"].click()
        expect(game.page.get_by_text(words)).to_be_visible()
        assert game["#rules a:visible"].count() == 0


@pytest.mark.sweep
def test_the_dialog_previews_what_it_writes(visit):
    player = visit("deal=617")
    player.menu("snippet")
    for name, value in (("size", "small"), ("deal", "daily"), ("control", "learn")):
        player[f"[name=snippet-{name}][value={value}]"].check()
    player["#snippet-colours"].check()
    player["#snippet-felt"].fill("#102030")
    expect(player["#snippet-text"]).to_have_value(re.compile('felt=102030.*width="280"'))
    preview = player.page.frame_locator("#snippet-preview iframe")
    expect(preview.locator("html")).to_have_css("background-color", "rgb(16, 32, 48)")
    expect(preview.locator("#deal-name")).to_contain_text("Daily deal")
    expect(preview.locator("#primary")).to_have_text("Place it for me")
    assert "lang=" not in player["#snippet-text"].input_value()
    player["#snippet-language"].check()
    expect(player["#snippet-text"]).to_have_value(re.compile("lang=en"))
    player.press("Escape")
    expect(player["#snippet iframe"]).to_have_count(0)
