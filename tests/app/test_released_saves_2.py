"""The saves and the backup that 2.0.0 wrote for one player, from 3 to 9 January 2027.

Players rely on all of this: add to it, and never edit it.
"""

import json
from pathlib import Path

import pytest

from clock_solitaire import Deal, read_variant
from support.fake_browser import Browser
from support.saves import back_up, restore_file, scores_by_day

SAMPLES = Path(__file__).parents[1] / "samples"
LEFT_BEHIND = json.loads((SAMPLES / "format-2-browser.json").read_text())
BACKUP = (SAMPLES / "format-2-backup.json").read_text()
TODAY = 20270109

SETTINGS = {
    "variant": "pyramid",
    "control": "place",
    "learn": True,
    "speed": "fast",
    "theme": "light",
    "motion": "reduced",
    "felt": "plum",
    "back": "black",
    "print": "large",
    "deals": "winning",
    "runtime": "micropython",
    "sound": True,
    "voice": True,
    "odds": False,
    "letters": True,
}
# Source, deal, moves not undone, all moves, cards placed, last card.
PLACES = {
    "clock": ("random", 122655612, 6, 6, 6, "8C"),
    "watch": ("chosen", 617, 36, 38, 34, "2S"),
    "twelve": ("typed", None, 5, 5, 5, "5D"),
    "german-clock": ("sure-win", 1949426293, 130, 130, 52, "8D"),
    "four-seasons": ("random", 1738431874, 11, 14, 2, "JS"),
    "perpetual-motion": ("random", 2140771309, 24, 25, 0, "JC"),
    "aces-up": ("random", 307686565, 7, 9, 4, "4S"),
    "pyramid": ("random", 1766190216, 13, 16, 8, "JC"),
    "accordion": ("daily", 20270109, 8, 8, 8, "8S"),
}
# Played, won, given up, all cards placed, run, most wins and losses in a row, days in a row.
FIGURES = {
    "clock": (54, 6, 1, 2237, -7, 1, 15, 4),
    "watch": (1, 1, 0, 52, 1, 1, 0, 0),
    "twelve": (1, 0, 0, 42, -1, 0, 1, 0),
    "german-clock": (1, 0, 0, 42, -1, 0, 1, 0),
    "four-seasons": (1, 0, 0, 12, -1, 0, 1, 0),
    "perpetual-motion": (1, 1, 0, 52, 1, 1, 0, 0),
    "aces-up": (4, 0, 1, 110, -4, 0, 4, 2),
    "pyramid": (2, 0, 1, 11, -2, 0, 2, 0),
    "accordion": (1, 0, 0, 49, -1, 0, 1, 0),
}
# Cards placed, by day of January. The 3rd is folded, and the 5th was played late.
CALENDARS = {
    "clock": {3: 45, 4: 43, 5: 51, 6: 38, 7: 45, 8: 47, 9: 47},
    "aces-up": {8: 35, 9: 40},
    "pyramid": {3: 11},
}


def new_browser():
    browser = Browser()
    browser.today = TODAY
    return browser


def as_it_was_left():
    browser = new_browser()
    browser.texts.update(LEFT_BEHIND["localStorage"])
    return browser, browser.open()


def restored(text=BACKUP):
    browser = new_browser()
    tab = browser.open()
    restore_file(tab, text)
    return browser, tab


def backed_up_again():
    return restored(back_up(as_it_was_left()[1].session))


@pytest.fixture(params=[as_it_was_left, restored, backed_up_again])
def opened(request):
    return request.param()


def table(tab):
    game = tab.session.game
    history = (tab.session.sitting.source, game.deal.number, game.cursor, len(game.moves))
    return *history, tab.placed, str(tab.state.last)


def figures(tab, variant):
    tally = tab.session.saves.tally(read_variant(variant))
    cards = sum(placed * games for placed, games in enumerate(tally.placed))
    runs = (tally.run, tally.longest_wins, tally.longest_losses, tally.daily_streak(TODAY))
    return tally.played, tally.won, tally.given_up, cards, *runs


def test_the_last_game_and_the_settings(opened):
    browser, tab = opened
    for _ in range(2):
        assert (tab["problem"], table(tab)) == ("", PLACES["pyramid"])
        assert {name: tab.session.settings[name] for name in SETTINGS} == SETTINGS
        assert browser.stored("settings")["language"] == "de"
        tab = tab.reload()
    assert tab.session.game.moves[-4:] == ("deal", "deal", "9H>4S", "QS>AD")
    assert str(tab.press("redo", "redo", "redo").state.last) == "QS"
    assert [key for key in browser.texts if "damaged" in key] == []


def test_each_game_keeps_its_place_and_its_figures(opened):
    browser, tab = opened
    for variant, place in PLACES.items():
        tab.close()
        tab = browser.open(variant=variant)
        assert (tab["problem"], tab.state.variant.id, table(tab)) == ("", variant, place)
    assert {variant: figures(tab, variant) for variant in FIGURES} == FIGURES


def test_learns_hints_watchs_pick_and_a_typed_pack(opened):
    browser, _ = opened
    learning = browser.open(variant="clock").session.sitting
    assert (learning.unaided, learning.aided) == ([0, 2, 3, 5], [1, 4])
    assert browser.open(variant="watch").state.picked == 1
    assert browser.open(variant="twelve").session.game.deal.cards == Deal.numbered(617).cards


def test_the_calendars(opened):
    browser, tab = opened
    for variant in PLACES:
        days = {f"2027010{day}": placed for day, placed in CALENDARS.get(variant, {}).items()}
        assert scores_by_day(tab.session.saves.tally(read_variant(variant))) == days
    # The late day joins neither run of days.
    clock = tab.session.saves.tally(read_variant("clock"))
    assert [clock.daily_streak(day) for day in (20270104, 20270110, 20270111)] == [2, 4, 0]
    today = browser.open(deal="daily", variant="aces-up")
    assert (today.state.status, today.placed, today.session.game.cursor) == ("lost", 40, 57)
    assert figures(today, "aces-up")[-1] == 2


def test_the_recent_games_and_the_way_back(opened):
    saves = opened[1].session.saves
    recent = [(each.source, each.deal, each.placed) for each in saves.recent()]
    assert (len(recent), recent[0]) == (51, ("random", 1766190216, None))
    assert recent[11:14] == [("daily", TODAY, 40), ("daily", 20270108, 35), ("late", 20270105, 51)]
    assert ("linked", 12, 52) in recent
    left = saves.left_last().replay()
    assert (left.deal.number, left.variant.id, left.state.placed) == (414699488, "pyramid", 6)
    assert left.moves == ("KC", "8C>5H", "JC>2D", "deal", "KD", "TC>3H")


def test_a_tab_finds_its_game_though_another_has_played_since():
    browser, tab = as_it_was_left()
    tab.close()
    browser.open(variant="aces-up").press("redo").close()
    assert browser.open().state.variant.id == "aces-up"
    assert table(browser.open(note=LEFT_BEHIND["history.state"])) == PLACES["pyramid"]


def test_a_year_later_nothing_is_lost():
    browser = Browser()
    browser.today = TODAY + 10_000
    browser.texts.update(LEFT_BEHIND["localStorage"])
    tab = browser.open()
    assert (tab["problem"], table(tab)) == ("", PLACES["pyramid"])
    assert {variant: figures(tab, variant) for variant in FIGURES} == FIGURES
