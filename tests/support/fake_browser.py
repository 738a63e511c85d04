"""Enough of a browser to run the whole of web/app, views and inputs too, on CPython."""

import json
import random
import re
from collections import defaultdict
from types import SimpleNamespace

from app.main import run
from app.session.store import PREFIX
from app.stage import Stage
from clock_solitaire import CLOCK
from tools.site.languages import ENGLISH

COUNTS = {".card": 52, ".card use": 52, ".pile": 13, ".slot": 13, ".hour": 12}
INERT = """applyLook clickedControl controlId dialogIsOpen fillDialogsWith focusIsOn hush openDialog
ready unpackFaces wasTapped"""
PILE_WIDTH = 50


class Browser:
    """One profile: the storage, date and luck that its tabs share."""

    def __init__(self, seed=1):
        self.texts = {}
        self.room = None  # in characters
        self.games_are_late = False  # Then a tab waits for `deliver`.
        self.today = 20261225
        self.luck = random.Random(seed)
        self.tabs = []

    def open(self, mistaken=None, note="", **asked):
        tab = Tab(self, asked, mistaken or {}, note)
        self.tabs.append(tab)
        return tab

    def store(self, name, text):
        self.texts[PREFIX + name] = text

    def stored(self, name):
        return json.loads(self.texts[PREFIX + name])

    def freeze(self):
        """From now until `settle`, no tab sees another's writes: all happens at once."""
        for tab in self.tabs:
            tab.snapshot = dict(self.texts)

    def settle(self):
        """Tell the tabs of each other's writes, until they have no more to make."""
        for tab in self.tabs:
            tab.snapshot = None
        for _ in range(10):
            behind = [tab for tab in self.tabs if tab.has_news]
            if not behind:
                return
            for tab in behind:
                tab.has_news = False
                tab.page.window.fire("storage")
        raise AssertionError("the tabs never stop writing")


class Node:
    def __init__(self, page, key):
        self.page, self.key, self.element = page, key, self
        self.attributes, self.text, self.declarations = {}, "", ""
        self.handlers = defaultdict(list)

    def get(self, name):
        return self.attributes.get(name)

    def set(self, name, value):
        self.attributes[name] = value

    def flag(self, name, present):
        self.set(name, "" if present else None)

    def style(self, declarations):
        self.declarations = declarations

    def say(self, text):
        self.text = text

    def on(self, event, handler):
        self.handlers[event].append(handler)

    addEventListener = on  # noqa: N815

    def removeEventListener(self, event, handler):  # noqa: N802
        self.handlers[event].remove(handler)

    def on_click(self, action):
        self.on("click", lambda _: action())

    def append(self, _tag):
        self.page.piles += 1
        return self.page[".pile", self.page.piles - 1]

    def focus(self):
        self.page.focused = self.key

    def centre(self):
        return self.key[1] * 4 * PILE_WIDTH, 0, PILE_WIDTH, PILE_WIDTH

    def fire(self, event, within=None, **fields):
        for handler in list(self.handlers[event]):
            handler(SimpleNamespace(within=within or {}, preventDefault=lambda: None, **fields))


class Timer:
    def __init__(self, page, action):
        self.page, self.action = page, action

    def start(self, milliseconds):
        self.page.due[self] = self.page.now + milliseconds

    def stop(self):
        self.page.due.pop(self, None)


class Page:
    def __init__(self, host):
        self.host, self.nodes, self.due, self.now, self.focused = host, {}, {}, 0, None
        self.root, self.document, self.window = self["<html>"], self["document"], self["window"]
        self.root.set("data-motion", "full")
        self.storage = host
        self.piles, self.install = COUNTS[".pile"], lambda _files: None

    def __getitem__(self, key):
        return self.nodes.get(key) or self.nodes.setdefault(key, Node(self, key))

    def all(self, selector):
        return [self[selector, index] for index in range(COUNTS[selector])]

    def timer(self, action):
        return Timer(self, action)

    def callback(self, function):
        return function

    def finish_animations(self):
        for place, card in enumerate(self.all(".card")):
            if re.search("turn-|fly|carry|slide", card.get("class")):
                self.host.land(place)

    def drawing(self):
        """All that is to be seen, less what rightly depends on the way here."""
        drawn = {}
        for key, node in self.nodes.items():
            turned = re.sub(r"rotate\((-?\d+)deg\)", _hand_angle(node), node.declarations)
            facts = node.attributes | {"text": node.text or None, "style": turned or None}
            if key[0] == ".pile" and node.get("hidden") is not None:
                continue
            for name, value in facts.items():
                if value is not None and name not in ("tabindex", "data-dealing"):
                    drawn[key, name] = value
        return {at: value for at, value in drawn.items() if at[0] != "voice"}


def _hand_angle(node):
    # Drawn in, the hand is under the centre pile and stays at the last hour.
    return lambda match: str(int(match[1]) % 360) if "scale(1)" in node.declarations else ""


class Tab:
    """Plays the loader's part for the app, and the player's for a test."""

    def __init__(self, browser, asked, mistaken, note):
        self.browser, self.asked, self.note = browser, dict(asked), note
        self.snapshot, self.has_news, self.hidden, self.awake = None, False, False, False
        self.tones, self.said, self.told, self.fetched = [], [], [], []
        self.page = Page(self._host(mistaken))
        run(self.page, lambda session, stage: vars(self).update(session=session, stage=stage))

    def _host(self, mistaken):
        return SimpleNamespace(
            read=lambda key: self._view().get(key, ""),
            write=self._write,
            listing=lambda: json.dumps(list(self._view())),
            address=lambda: json.dumps([self.asked, mistaken]),
            dropParameter=lambda name: self.asked.pop(name, None),
            tabNote=lambda: self.note,
            setTabNote=lambda note: setattr(self, "note", note),
            today=lambda: self.browser.today,
            random31Bits=lambda: self.browser.luck.getrandbits(31),
            nearest=lambda event, name: event.within.get(name, ""),
            isHidden=lambda: self.hidden,
            stayAwake=lambda wanted: setattr(self, "awake", wanted),
            tone=lambda *tone: self.tones.append(tone),
            tellParent=lambda text: self.told.append(json.loads(text)),
            hearParent=lambda listener: setattr(self, "command", listener),
            onLanding=lambda listener: setattr(self.page.host, "land", listener),
            formatDate=lambda date, _part: str(date),
            fetchGames=self._fetch_games,
            onGames=lambda listener: setattr(self, "_receive", listener),
            formatNumber=ENGLISH.format_number,
            say=self.said.append,
            catalogue=lambda: "{}",
            **dict.fromkeys(INERT.split(), lambda *_: ""),
        )

    def _fetch_games(self, ids):
        self.fetched += json.loads(ids)
        if not self.browser.games_are_late:
            self.deliver()

    def deliver(self, problem=""):
        self._receive("{}", problem)
        return self

    def _view(self):
        return self.browser.texts if self.snapshot is None else self.snapshot

    def _write(self, key, text):
        texts, room = self.browser.texts, self.browser.room
        size = sum(len(k) + len(v) for k, v in (texts | {key: text}).items() if v)
        if room is not None and size > room and len(text) > len(texts.get(key, "")):
            return False
        changed = texts.get(key, "") != text
        for each in (texts, self._view()):
            each[key] = text
            if not text:
                del each[key]
        for tab in self.browser.tabs:
            tab.has_news |= changed and tab is not self
        return True

    # What the player does

    def press(self, *buttons):
        for button in buttons:
            self.page[button].fire("click")
        return self

    def tap(self, pile):
        self.page["table"].fire("click", {"data-pile": str(pile)}, detail=0)
        return self

    def key(self, key, repeat=False, shift=False, pile=None):
        keys = {"altKey": False, "ctrlKey": False, "metaKey": False, "shiftKey": shift}
        within = {"data-pile": str(pile)} if pile else {}
        self.page.document.fire("keydown", within, key=key, repeat=repeat, **keys)

    def drag(self, start, end):
        def at(pile):
            return {"clientX": (pile - 1) * 4 * PILE_WIDTH, "clientY": 0, "pointerId": 1}

        within = {"data-pile": str(start)}
        self.page["table"].fire("pointerdown", within, button=0, isPrimary=True, **at(start))
        self.page.document.fire("pointermove", **at(end))
        self.page.document.fire("pointerup", **at(end))

    def advance(self, moves=60):
        while moves and not self.state.is_over:
            self.session.act(("play",))
            moves -= 1
        return self

    def wait(self, milliseconds):
        page = self.page
        end = page.now + milliseconds
        while page.due and min(page.due.values()) <= end:
            timer = min(page.due, key=page.due.get)
            page.now = page.due.pop(timer)
            timer.action()
        page.now = end
        return self

    def hide(self, hidden):
        self.hidden = hidden
        self.page.document.fire("visibilitychange")

    def close(self):
        self.page.window.fire("pagehide")
        self.kill()

    def kill(self):
        self.browser.tabs.remove(self)

    def reload(self):
        self.close()
        return self.browser.open(note=self.note, **self.asked)

    # What the player finds

    def __getitem__(self, element_id):
        return self.page[element_id].text

    @property
    def state(self):
        return self.session.game.state

    @property
    def placed(self):
        return int(self.page.root.get("data-placed"))

    @property
    def name(self):
        return self["deal-name"]

    @property
    def piles(self):
        """Their attributes, by number."""
        nodes = [self.page[".pile", index] for index in range(self.page.piles)]
        return {n: node.attributes for n, node in enumerate(nodes, 1) if node.get("hidden") is None}

    def marked(self, mark):
        return [n for n, pile in self.piles.items() if pile.get("data-" + mark) is not None]

    def holding(self, card):
        return next(n for n, pile in self.piles.items() if pile.get("data-top") == card)

    def played(self, variant=CLOCK):
        return self.session.saves.tally(variant).played

    def fresh_drawing(self):
        page, listener = Page(self._host({})), self.session.on_change
        page.host.tone = page.host.say = page.host.onLanding = lambda *_: None
        Stage(page, self.session, bool(self.asked.get("embed")))
        self.session.on_change = listener
        return page.drawing()
