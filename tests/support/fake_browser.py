"""Enough of a browser to run the whole of web/app, views, inputs and dialogs too, on CPython."""

import json
import random
from types import SimpleNamespace

from app.dom.stage import Stage
from app.main import run
from app.saves.store import PREFIX
from app.session import next_game
from app.session.actions import action
from clock_solitaire import CLOCK, read_variant
from tools.site.languages import ENGLISH

from .fake_page import Page
from .finger import Finger

SITE = "https://example.org/clock/"
INERT = """applyLook clickedControl controlId focusIsOn hush isSecondTap ready shownLanguage
unpackFaces watchVoices"""


class Browser:
    """One profile: the storage, date and luck that its tabs share."""

    def __init__(self, seed=1):
        self.texts = {}
        self.room = None  # in characters
        self.still = None  # what the loader was last asked to keep a still of
        self.early_tap = ("", "")  # its target, and the position whose still was showing
        self.today = 20261225
        self.first_weekday = 1
        self.forgets_after_a_week = self.was_asked_to_persist = False
        self.step_ms = 0.125  # that a position of a search takes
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


class Tab:
    """Plays the loader's part for the app, and the player's for a test."""

    def __init__(self, browser, asked, mistaken, note):
        self.browser, self.asked, self.note = browser, dict(asked), note
        self.snapshot, self.has_news, self.hidden, self.awake = None, False, False, False
        self.tones, self.said, self.told = [], [], []
        self.dialogs, self.copied, self.downloads, self.kept = [], [], {}, {}
        self.copying_ends = "copied"
        self.languages, self.language = {"auto", "en", "de"}, "en"  # within reach, and gone to
        self.page, self.finger = Page(self._host(mistaken)), Finger(self)
        self.session, self.stage = run(self.page)

    def _host(self, mistaken):
        return SimpleNamespace(
            read=lambda key: self._view().get(key, ""),
            write=self._write,
            listing=lambda: json.dumps(list(self._view())),
            address=lambda: json.dumps([self.asked, mistaken]),
            dropParameter=lambda name: self.asked.pop(name, None),
            tabNote=lambda: self.note,
            setTabNote=lambda note: setattr(self, "note", note),
            tabText=lambda name: self.kept.get(name, ""),
            setTabText=self.kept.__setitem__,
            persistStorage=lambda: setattr(self.browser, "was_asked_to_persist", True),
            forgetsAfterAWeek=lambda: self.browser.forgets_after_a_week,
            today=lambda: self.browser.today,
            now=self._now,
            firstWeekday=lambda: self.browser.first_weekday,
            random31Bits=lambda: self.browser.luck.getrandbits(31),
            nearest=lambda event, name: event.within.get(name, ""),
            isHidden=lambda: self.hidden,
            stayAwake=lambda wanted: setattr(self, "awake", wanted),
            tone=lambda *tone: self.tones.append(tone),
            tellParent=lambda text: self.told.append(json.loads(text)),
            hearParent=lambda listener: setattr(self, "command", listener),
            onLanding=lambda listener: setattr(self.page.host, "land", listener),
            formatDate=lambda date, _part: str(date),
            watchStage=lambda listener: setattr(self, "resize", listener),
            keepStill=lambda facts: setattr(self.browser, "still", json.loads(facts)),
            takeEarlyTap=lambda: self.browser.early_tap[0],
            clearTable=lambda: self.browser.early_tap[1],
            formatNumber=ENGLISH.format_number,
            say=self.said.append,
            catalogue=lambda: "{}",
            fillDialogsWith=lambda listener: setattr(self, "_fill", listener),
            openDialog=self.menu,
            closeDialog=lambda name: self.dialogs.remove(name),
            shownDialog=lambda: "".join(self.dialogs[:1]),
            siteAddress=lambda: SITE,
            maySandbox=lambda: True,
            copy=self._copy,
            share=self._copy,
            download=self.downloads.__setitem__,
            pickFilesWith=lambda _button, _input, listener: setattr(self, "read_file", listener),
            reachLanguage=lambda code, answer: answer(code in self.languages),
            nameTab=lambda game: setattr(self, "title", game),
            languageName=str.upper,
            changeLanguage=lambda code: setattr(self, "language", code),
            **dict.fromkeys(INERT.split(), lambda *_: ""),
        )

    def _now(self):
        """Work takes time: a little passes between any two looks at the clock."""
        self.page.now += self.browser.step_ms
        return self.page.now

    def _copy(self, text, done):
        self.copied.append(text)
        done(self.copying_ends)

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
        self.page["table"].fire("click", {"data-pile": str(pile)}, isTrusted=False)
        return self

    def key(self, key, repeat=False, shift=False, pile=None, ctrl=False, code=""):
        keys = {"altKey": False, "ctrlKey": ctrl, "metaKey": False, "shiftKey": shift}
        within = {"data-pile": str(pile)} if pile else {}
        self.page.document.fire("keydown", within, key=key, code=code, repeat=repeat, **keys)
        return self

    def drag(self, start, end):
        self.finger.drag(self.finger.pile(start), self.finger.pile(end))
        return self

    def choose(self, game):
        next_game.choose_game(self.session, read_variant(game))
        return self

    def menu(self, dialog):
        self._fill(dialog)
        self.dialogs += [] if dialog in self.dialogs else [dialog]
        return self

    def click_in(self, container, node):
        self.page[container].fire("click", node.attributes)
        return self

    def pick_file(self, text):
        self.read_file([text], False)
        return self

    def advance(self, moves=60):
        while moves and not self.state.is_over:
            self.session.act(action(self.session.play))
            moves -= 1
        return self

    def wait(self, milliseconds):
        page = self.page
        end = page.now + milliseconds
        while page.due and min(page.due.values()) <= end:
            timer = min(page.due, key=page.due.get)
            page.now = max(page.now, page.due.pop(timer))
            timer.action()
        page.now = max(page.now, end)
        return self

    def hide(self, hidden):
        self.hidden = hidden
        self.page.document.fire("visibilitychange")

    def close(self):
        self.page.window.fire("pagehide", persisted=False)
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
        """As the table has it, or its number where the table shows none."""
        return self["deal-name"] or f"Deal {self.session.sitting.deal}"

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
        page.host.tone = page.host.say = page.host.onLanding = page.host.watchStage = lambda *_: (
            None
        )
        Stage(page, self.session, self.stage.room)
        self.session.on_change = listener
        return page.drawing()
