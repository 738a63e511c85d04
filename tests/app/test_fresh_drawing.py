"""After any run of actions, what the views have drawn equals a fresh drawing of the same state."""

import random

import pytest

from app.session import next_game
from app.session.restoring import reset
from app.settings.options import CHOICES
from clock_solitaire import GAMES, VARIANTS
from support.fake_browser import Browser
from support.saves import back_up, restore_file

BUTTONS = ["primary"] * 6 + ["secondary", "undo"] * 3 + ["redo", "restart", "autoplay", "dismiss"]
BUTTONS += ["today", "sound", "hint"]


def assert_drawn_afresh(tab):
    tab.page.finish_animations()
    assert tab.page.drawing() == tab.fresh_drawing()
    assert [pile["tabindex"] for pile in tab.piles.values()].count("0") == 1


def test_restart_after_the_second_chance_turns_every_card_down(browser):
    tab = browser.open(deal="617", variant="watch").advance(36).press("restart")
    assert [face.get("href") for face in tab.page.all(".card use")] == [None] * 52
    assert_drawn_afresh(tab)


@pytest.mark.parametrize("seed", range(6))
def test_a_storm_in_two_tabs(seed):
    games = [each.id for each in (VARIANTS if seed < 3 else GAMES)]
    chance, browser = random.Random(seed), Browser(seed)
    browser.open(), browser.open(variant=games[-1])
    backups = [back_up(browser.tabs[0].session)]
    seen = set()

    def any_pile(tab):
        return chance.choice(list(tab.piles))

    def live_pile(tab):
        live = [n for n, pile in tab.stage.scene.table.piles.items() if "live" in pile.marks]
        return chance.choice(live or [any_pile(tab)])

    def change(tab, name):
        if name == "variant":
            tab.choose(chance.choice(games))
        else:
            tab.session.change_setting(name, chance.choice(CHOICES.get(name, (True, False))))

    def hurry(tab):
        for _ in range(chance.randint(5, 40)):
            if tab.state.status == "playing":
                tab.advance(1)

    def follow_link(tab):
        tab.close()
        browser.open(deal=chance.choice(["12", "617", "daily"]), variant=chance.choice(games))

    weights = {
        lambda tab: tab.tap(live_pile(tab)): 30,
        lambda tab: tab.tap(any_pile(tab)): 6,
        lambda tab: tab.drag(
            chance.choice(tab.marked("holding") or [live_pile(tab)]),
            chance.choice([live_pile, any_pile])(tab),
        ): 8,
        hurry: 12,
        lambda tab: tab.press(chance.choice(BUTTONS)): 40,
        lambda tab: tab.key(chance.choice([*" nuarthd", "Escape"]), chance.random() < 0.2): 12,
        lambda tab: tab.wait(chance.choice([100, 1500, 7000])): 15,
        lambda tab: change(tab, chance.choice(["variant", "control", "learn", "odds", "deals"])): 6,
        lambda tab: tab.reload(): 2,
        follow_link: 2,
        lambda tab: next_game.open_day(tab.session, browser.today - chance.randint(0, 3)): 1,
        lambda tab: browser.settle(): 6,
        lambda tab: backups.append(back_up(tab.session)): 0.4,
        lambda tab: restore_file(tab, chance.choice(backups)): 0.4,
        lambda tab: reset(tab.session): 0.2,
    }
    for action in chance.choices(list(weights), weights.values(), k=1200):
        tab = chance.choice(browser.tabs)
        action(tab)
        seen.add((tab.state.variant.id, tab.state.status))
        # Not every time, so that some moves come while cards are in flight.
        if tab in browser.tabs and chance.random() < 0.6:
            assert_drawn_afresh(tab)
            assert (tab.placed, tab["problem"]) == (tab.state.placed, "")
    browser.settle()
    for tab in browser.tabs:
        assert tab.session.saves.find(tab.session.sitting.id).replay().state == tab.state
    assert len({game for game, _ in seen}) >= min(7, len(games))
    assert seed >= 3 or seen >= {("clock", "lost"), ("watch", "second-chance")}
