"""Stands in for web/app/dom/page.py: elements and timers that remember what was done to them."""

import re
from collections import defaultdict
from types import SimpleNamespace

COUNTS = {".card": 52, ".card use": 52, "button.pile": 13, ".slot": 13, ".hour": 12}
MOVING = re.compile("turn-|fly|carry|slide")
TABLE = (195, 300, 374, 400)  # Its centre, width and height on a phone 390 pixels wide.


class Node:
    def __init__(self, page, key):
        self.page, self.key, self.element = page, key, self
        self.attributes, self.text, self.declarations, self.children = {}, "", "", []
        self.value, self.checked, self.is_selected = "", False, False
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

    def append(self, _tag, text=""):
        if self.key == "piles":
            self.page.piles += 1
            return self.page[".pile", self.page.piles - 1]
        self.children.append(Node(self.page, None))
        self.children[-1].say(text)
        return self.children[-1]

    def put_last(self, child):
        self.children = [each for each in self.children if each is not child] + [child]

    def clear(self):
        self.children = []

    def on(self, event, handler):
        if handler not in self.handlers[event]:
            self.handlers[event].append(handler)

    addEventListener = on  # noqa: N815

    def removeEventListener(self, event, handler):  # noqa: N802
        self.handlers[event].remove(handler)

    def on_click(self, action):
        self.on("click", lambda _: action())

    def focus(self):
        self.page.focused = self.key

    def select(self):
        self.is_selected = True

    def scroll_to(self, _edge="nearest"):
        pass

    def centre(self):
        assert self.key in ("table", "stage")
        return TABLE

    def fire(self, event, within=None, **fields):
        """`within` has the attributes of the target and its ancestors. Returns the event."""
        fired = SimpleNamespace(within=within or {}, timeStamp=self.page.now, **fields)
        fired.defaultPrevented = False
        fired.preventDefault = lambda: setattr(fired, "defaultPrevented", True)
        for handler in list(self.handlers[event]):
            handler(fired)
        return fired


class Timer:
    def __init__(self, page, action):
        self.page, self.action = page, action

    def start(self, milliseconds):
        self.page.due[self] = self.page.now + max(1, milliseconds)

    def stop(self):
        self.page.due.pop(self, None)


class Page:
    def __init__(self, host):
        self.host, self.nodes, self.due, self.now, self.focused = host, {}, {}, 0, None
        self.root, self.document, self.window = self["<html>"], self["document"], self["window"]
        self.root.set("data-motion", "full")
        self.storage = host
        self.piles = COUNTS["button.pile"]
        self.radios = {"snippet-deal": "random", "snippet-size": "tall"}
        self.chosen, self.choose = self.radios.__getitem__, self.radios.__setitem__

    def __getitem__(self, key):
        return self.nodes.get(key) or self.nodes.setdefault(key, Node(self, key))

    def all(self, selector):
        return [self[selector.removeprefix("button"), index] for index in range(COUNTS[selector])]

    def timer(self, action):
        return Timer(self, action)

    def callback(self, function):
        return function

    def finish_animations(self):
        for index, card in enumerate(self.all(".card")):
            if MOVING.search(card.get("class")):
                self.host.land(index)

    def drawing(self):
        """All that is to be seen, less what rightly depends on the way here."""
        drawn = {}
        for key, node in self.nodes.items():
            turned = node.declarations
            if key == "hand":
                turned = re.sub(r"rotate\((-?\d+)deg\)", _hand_angle(node), turned)
            facts = node.attributes | {"text": node.text or None, "style": turned or None}
            if (key[0] == ".pile" or key == "face-down") and node.get("hidden") is not None:
                continue
            for name, value in facts.items():
                if value is not None and name not in ("tabindex", "data-dealing", "data-just-gone"):
                    drawn[key, name] = value
        return {at: value for at, value in drawn.items() if at[0] != "voice"}


def _hand_angle(node):
    # Drawn in, the hand is under the centre pile and stays at the last hour.
    return lambda match: str(int(match[1]) % 360) if "scale(1)" in node.declarations else ""
