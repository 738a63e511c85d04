"""Drives the page as a player would, and compares it with the engine."""

import json
import math
import re
from pathlib import Path

from playwright.sync_api import expect

from app.saves.envelope import seal, unseal
from app.saves.sitting import Sitting
from app.scene.sizes import pile_centre
from clock_solitaire import VARIANTS
from tools.bench.veteran import veterans_records

SNAPSHOT = (Path(__file__).parent / "snapshot.js").read_text().rstrip().removesuffix(";")
DIALOGS = (
    "rules",
    "games",
    "calendar",
    "day",
    "deals",
    "share",
    "settings",
    "snippet",
    "keys",
    "statistics",
)
CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
OPEN_BY_BUTTONS = """(name) => {
  document.querySelector(`dialog[open] [data-open=${name}]:enabled`)?.click();
  return document.querySelector(`#${name}:not(:has(fieldset:disabled))`)?.checkVisibility();
}"""
AFTER_A_PAINT = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
STILL = "clock-solitaire-still"
PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 30_000
expect.set_options(timeout=15_000)


class Visitor:
    """One browser profile."""

    def __init__(self, browser, url, runtime, options):
        self.url = url
        self.runtime = runtime
        self.tolerated = []
        self._complaints = []
        defaults = {"viewport": PHONE, "reduced_motion": "reduce", "service_workers": "block"}
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note_console)
        self.context.on("weberror", lambda error: self._complaints.append(str(error.error)))
        self.context.on("request", self._note_request)
        self.context.add_init_script(
            "addEventListener('securitypolicyviolation',"
            " (event) => console.error('Policy violated:', event.violatedDirective))"
        )

    def open(self, query="", wait=True):
        return Player(self, self.context.new_page()).go(query, wait)

    def close(self):
        self.context.close()
        return [c for c in self._complaints if not any(re.search(t, c) for t in self.tolerated)]

    def _note_console(self, message):
        if message.type == "error":
            self._complaints.append(f"{message.text} {message.location['url']}")

    def _note_request(self, request):
        if not re.match(r"(blob:)?http://(127\.0\.0\.1|localhost):|data:|file:", request.url):
            self._complaints.append(f"Outside request: {request.url}")


class Player:
    """One tab, or one frame."""

    def __init__(self, visitor, page):
        self.visitor = visitor
        self.page = page

    def go(self, query="", wait=True):
        runtime = f"runtime={self.visitor.runtime}" if self.visitor.runtime else ""
        query = "&".join(part for part in (runtime, query) if part)
        self.page.goto(self.visitor.url + ("?" + query if query else ""), wait_until="commit")
        return self.ready() if wait else self

    def ready(self):
        self.page.wait_for_selector("html[data-state]:not([data-state=loading])")
        assert self.state != "error", self["#problem"].inner_text()
        return self

    def reload(self):
        self.page.reload(wait_until="commit")
        return self.ready()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def data(self, name):
        return self.page.get_attribute("html", f"data-{name}")

    @property
    def state(self):
        return self.data("state")

    @property
    def placed(self):
        return int(self.data("placed"))

    @property
    def name(self):
        return self["#deal-name"].inner_text()

    @property
    def build(self):
        return self["meta[name=build]"].get_attribute("content")

    @property
    def problem(self):
        return self["#problem"].inner_text() if self["#problem"].is_visible() else ""

    def pile(self, number):
        return self[f'[data-pile="{number}"]']

    def centre_of(self, pile):
        box = self.pile(pile).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def card(self, name):
        return self[f'[data-top="{name}"]']

    def make(self, move, dragging=False):
        """A move of a game with choices, by real taps or a real drag."""
        if move == "deal":
            pack = "#face-down" if self["#face-down"].is_visible() else "[data-pile][data-stock]"
            return self.page.mouse.click(*self._centre(pack))
        card, _, target = move.partition(">")
        source = self._centre(f'[data-top="{card}"]')
        wanted = f'[data-pile="{target}"]' if target.isdigit() else f'[data-top="{target}"]'
        if dragging:
            self.page.mouse.move(*source)
            self.page.mouse.down()
            self.page.mouse.move(source[0] + 25, source[1])
            self.page.mouse.move(*self._centre(wanted if target else "[data-lit][data-home]"))
            return self.page.mouse.up()
        self.page.mouse.click(*source)
        if target and self[".card.lifted"].count():
            self.page.mouse.click(*self._centre(wanted + "[data-lit]"))
        return None

    def _centre(self, selector):
        return self.page.evaluate(CENTRE, selector)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def advance(self, moves=60):
        """Play on quickly, to reach the part that a test is about."""
        self.page.evaluate(
            """(moves) => {
              while (moves-- && document.querySelector("[data-live]")) {
                const choosing = document.documentElement.dataset.state === "second-chance";
                document.querySelector(choosing ? ".pile[tabindex='0']" : "#primary").click();
              }
            }""",
            moves,
        )
        return self

    def skip_to(self, game):
        """Put a game on the table as another tab would, by storing it over the present one."""
        record = self.record()
        record |= {"deal": game.deal.number, "moves": game.notation, "cursor": game.cursor}
        record |= {"over": game.state.is_over, "revision": record["revision"] + 1}
        self.page.evaluate(
            """([key, text]) => {
              localStorage.setItem(`clock-solitaire:${key}`, text);
              dispatchEvent(new Event("storage"));
            }""",
            ["game:" + record["id"], json.dumps(record)],
        )
        self.check(game.state)
        return self

    def menu(self, dialog):
        """Not by mouse: so quick a hand would sometimes be taken for a double tap."""
        first = "open-games" if dialog in ("games", "calendar", "day") else "open-menu"
        self.page.evaluate("(id) => document.getElementById(id).click()", first)
        self.page.wait_for_function(OPEN_BY_BUTTONS, arg=dialog)

    def choose(self, variant):
        self.menu("games")
        self[f"[data-game={variant}]"].click()
        return self

    def unfold(self):
        self["dialog[open] details"].evaluate_all("(all) => all.forEach((e) => (e.open = true))")

    def set(self, **settings):
        self.menu("settings")
        self.unfold()
        for name, value in settings.items():
            if isinstance(value, bool):
                self[f"#settings [name={name}]"].set_checked(value)
            else:
                self[f"#settings [name={name}][value={value}]"].check()
        self.press("Escape")

    def figures(self, *names):
        self.menu("statistics")
        shown = [self[f"#statistics-{name}"].inner_text() for name in names or ("played", "won")]
        self.press("Escape")
        return shown

    def storage(self):
        """The saves. The still is no save, and is written when it suits."""
        stored = self.page.evaluate("() => ({ ...localStorage })")
        return {key: text for key, text in stored.items() if key != STILL}

    def with_a_months_results(self):
        """Enough for Statistics to show its chart."""
        text = seal(veterans_records(30, 20261201)["results"])
        self.page.evaluate("(text) => localStorage.setItem('clock-solitaire:results', text)", text)
        return self

    def stored(self, name):
        return json.loads(self.storage()[f"clock-solitaire:{name}"])

    def record(self):
        """What is stored of the game on the table."""
        return self.stored("game:" + json.loads(self.page.evaluate("history.state"))["id"])

    def check(self, state=None):
        """Every card is where the engine says: in `state`, or else in the saved game."""
        seen = self.page.evaluate(SNAPSHOT)
        page = seen["page"]
        state = state or Sitting.from_record(unseal(seen["saved"])[1]).replay().state
        assert (page["state"], int(page["placed"])) == (state.status, state.placed)
        assert page["variant"] == state.variant.id
        if state.variant not in VARIANTS:
            return _check_choices(seen, state)
        holding = page["control"] == "place" and state.status == "playing"
        hand = state.face_down[state.live - 1][-1] if holding else None
        assert seen["live"] == ([hand.rank] if hand else list(state.playable))
        assert len(seen["cards"]) == 52
        for pile, (down, up) in enumerate(zip(state.face_down, state.face_up, strict=True), 1):
            hidden = [card if "why" in page or card is hand else "" for card in down]
            # Turned over after a loss, a pile has its bottom card in front.
            cards = [*up, *(reversed(hidden) if "why" in page else hidden)]
            here = [c for c in seen["cards"] if math.dist(c["at"][:2], pile_centre(pile)) < 75]
            from_the_bottom = sorted(here, key=lambda card: card["at"][2])
            assert [card["face"][1:] for card in from_the_bottom] == [*map(str, cards)]
        return state


def _check_choices(seen, state):
    hidden = {f"#{card}" for card in state.stock if card not in state.free}
    hidden |= {f"#{card}" for card in state.home if state.variant.id == "pyramid"}
    faces = {card["face"] for card in seen["cards"]} - {""}
    assert state.status == "won" or (len(faces), faces & hidden) == (52 - len(hidden), set())
    piles = [[number, str(pile[-1])] for number, pile in enumerate(state.piles, 1) if pile]
    assert [top for top in seen["tops"] if top[0] <= len(state.piles)] == piles
    assert {str(card) for card in state.free} <= {card for _, card in seen["tops"]}
    return state
