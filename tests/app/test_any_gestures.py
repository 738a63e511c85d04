"""Any run of presses, moves, keys and cancels plays only what the player chose.

The witness knows the rules and what was drawn. It never asks the scene what a gesture should do.
"""

import math
import random

import pytest

from app.scene.parts import FACE_DOWN
from clock_solitaire import GAMES, State
from support.fake_browser import Browser
from support.finger import Finger

TAP_PX, TIE_PX = 20, 3


class Witness:
    def __init__(self, tab):
        self.tab = tab
        self.finger, self.second = tab.finger, Finger(tab, pointer=2)
        self.start = self.source = None  # of a press that nothing has spoilt
        self.has_strayed = False
        self.touched = set()  # the piles pressed since the last move
        self.played = {"tap": 0, "drop": 0, "key": 0}

    def press(self, point):
        self.start, self.source, self.has_strayed = point, self.finger.under(point), False
        self.touched.add(self.source)
        self.harmless(self.finger.press, point)

    def move(self, point):
        self.has_strayed |= bool(self.start) and math.dist(point, self.start) > TAP_PX
        self.harmless(self.finger.move, point)

    def spoil(self, event):
        self.start = None
        self.harmless(event)

    def harmless(self, event, *arguments):
        before = self.tab.state
        event(*arguments)
        assert self.tab.state == before

    def release(self):
        is_pressed, self.start = self.start, None
        if not is_pressed:
            self.harmless(self.finger.release)
        elif self.has_strayed:
            nearest = [*self.nearest_to_dragged_card(), self.finger.under(self.finger.at) or 0]
            self.watch("drop", self.finger.release, [(self.source, pile) for pile in nearest])
        else:
            self.watch("tap", self.finger.release, self.meanings_of_a_tap(self.source))

    def enter(self, pile, shift):
        is_dragging, self.start = self.start and self.has_strayed and self.dragged(), None
        self.touched.add(pile)
        allowed = [] if is_dragging else self.meanings_of_a_tap(pile)
        self.watch("key", lambda: self.tab.key("Enter", shift=shift, pile=pile), allowed)

    def watch(self, kind, event, allowed):
        """`allowed` has the piles from and to which a card may go, with None for any."""
        tab = self.tab
        before, tops = tab.state, {p.get("data-top"): n for n, p in tab.piles.items()}
        homes, stock, waste = (tab.marked(role) for role in ("home", "stock", "waste"))
        event()
        if tab.state == before:
            return
        assert tab.session.game.previous[0] == before, "more than one move"
        move = tab.session.game.previous[1]
        if isinstance(before, State):
            made = [(move, tab.state.last.rank if before.status == "playing" else move)]
        elif move == "deal":
            made = [(FACE_DOWN, FACE_DOWN), (stock[0], (waste or stock)[0])]
        else:
            card, _, target = move.partition(">")
            ends = [tops.get(target) or int(target)] if target else self.homes_of(card, homes)
            made = [(tops[card], end) for end in ends]
            if target and before.variant.id == "pyramid":
                made.append((ends[0], tops[card]))
                allowed = [(source, end) for source, end in allowed if end]
        assert any(a[0] == m[0] and a[1] in (None, m[1]) for a in allowed for m in made), move
        self.played[kind] += 1
        self.touched = set()

    def homes_of(self, card, homes):
        """Where the card now lies."""
        return [n for n in homes if self.tab.piles[n].get("data-top") == card] or homes

    def meanings_of_a_tap(self, pile):
        state, lifted = self.tab.state, self.card_with("lifted")
        if isinstance(state, State):
            is_placing = self.tab.marked("holding")
            return [(state.live, pile) if is_placing else (pile, None)]
        if pile == FACE_DOWN or (pile in self.tab.marked("stock") and not self.top_of(pile)):
            return [(pile, None)]
        if lifted:
            source = self.tab.holding(lifted)
            assert source in self.touched
            return [(source, pile)] + [(pile, None)] * (self.top_of(pile) in state.playable)
        # German Clock has only one card to offer, so a tap on an hour says it all.
        is_an_hour = state.variant.id == "german-clock" and pile in self.tab.marked("home")
        own = [move for move in state.playable if move[:2] == self.top_of(pile)]
        is_plain = len(own) <= 1 or self.top_of(pile) in own or pile in self.tab.marked("lit")
        return [(15, pile)] if is_an_hour else [(pile, None)] * is_plain

    def top_of(self, pile):
        return self.tab.piles.get(pile, {}).get("data-top")

    def card_with(self, pose):
        cards = zip(self.tab.page.all(".card"), self.tab.page.all(".card use"), strict=True)
        return next((face.get("href")[1:] for c, face in cards if pose in c.get("class")), None)

    def dragged(self):
        return next((c for c in self.tab.page.all(".card") if "dragged" in c.get("class")), None)

    def nearest_to_dragged_card(self):
        if not (card := self.dragged()):
            return []
        (x, y, *_), shift = (
            self.finger.box(card),
            card.declarations.split("--dx:")[1].split("px;--dy:"),
        )
        x, y = x + float(shift[0]), y + float(shift[1].removesuffix("px"))

        def distance(number):
            left, top, width, height = self.finger.box(self.tab.page[".pile", number - 1])
            found = [math.hypot(x - left, max(0, abs(y - top) - max(0, height / 2 - 0.7 * width)))]
            if number <= 12 and self.tab.page.root.get("data-patience") != "":
                found.append(math.dist((x, y), self.finger.numeral(number)))
            return min(found)

        least = min(map(distance, self.tab.piles))
        return [pile for pile in self.tab.piles if distance(pile) <= least + TIE_PX]


@pytest.mark.parametrize(
    ("game", "control"), [*((game.id, "turn") for game in GAMES), ("clock", "place")]
)
def test_only_a_card_that_was_pressed_goes_to_a_target_that_was_chosen(game, control):
    chance = random.Random(game + control)
    tab = Browser().open(variant=game, control=control)
    you = Witness(tab)

    def some_pile():
        likely = tab.marked("live") + tab.marked("holding")
        return chance.choice(likely if likely and chance.random() < 0.8 else list(tab.piles))

    def some_point():
        x, y = tab.finger.pile(some_pile())
        spread = chance.choice([10, 50, 150]) * tab.finger.scale
        return chance.gauss(x, spread), chance.gauss(y, spread)

    def slip():
        you.move([along + chance.uniform(-15, 15) for along in tab.finger.at])

    def rest_a_second_finger():
        if not you.has_strayed:
            you.start = None
        you.harmless(you.second.press, some_point())
        you.harmless(you.second.release)

    def right_click():
        tab.finger.move(tab.finger.at, buttons=3)

    meanwhile = {
        lambda: you.move(some_point()): 10,
        slip: 5,
        rest_a_second_finger: 1,
        lambda: you.spoil(chance.choice([tab.finger.lose, right_click])): 1,
        lambda: you.spoil(lambda: tab.key(chance.choice(["Escape", "h", "t", "ArrowUp"]))): 2,
        lambda: you.enter(some_pile(), chance.random() < 0.3): 3,
    }
    for _ in range(300):
        tab.page.finish_animations()
        you.press(some_point())
        for event in chance.choices(list(meanwhile), meanwhile.values(), k=chance.randint(0, 3)):
            if tab.state.status == "playing":
                event()
        you.release()
        assert not you.dragged()
        if tab.state.status != "playing":
            tab.press("new-deal")
    can_drag = control == "place" or not isinstance(tab.state, State)
    assert [kind for kind, count in you.played.items() if not count] == ["drop"] * (not can_drag)
