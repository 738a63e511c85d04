"""What 2.0.0 and 3.0.0 really stored for one player each, in the browser and in a backup.

Players rely on all of this. Never edit a sample.
"""

import pytest

from app.saves.calendar import streak
from clock_solitaire import Deal, read_variant
from support.fake_browser import Browser
from support.saves import FOLDER, back_up, left_in_the_browser, restore_file, scores_by_day

TODAY, TODAY_IN_3 = 20270109, 20261230
LEFT_BEHIND = left_in_the_browser(2)

# In format 2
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


def new_browser(number):
    browser = Browser()
    browser.today = {2: TODAY, 3: TODAY_IN_3}[number]
    return browser


def as_it_was_left(number):
    browser = new_browser(number)
    browser.texts.update(left_in_the_browser(number)["localStorage"])
    return browser, browser.open()


def restored(number, text=None):
    browser = new_browser(number)
    tab = browser.open()
    restore_file(tab, text or (FOLDER / f"format-{number}-backup.json").read_text())
    return browser, tab


def backed_up_again(number):
    return restored(number, back_up(as_it_was_left(number)[1].session))


@pytest.fixture(params=[as_it_was_left, restored, backed_up_again])
def route(request):
    return request.param


@pytest.fixture
def opened(route):
    return route(2)


def table(tab):
    game = tab.session.game
    history = (tab.session.sitting.source, game.deal.number, game.cursor, len(game.moves))
    return *history, tab.placed, str(tab.state.last)


def figures(tab, variant, today=TODAY):
    tally = tab.session.saves.tally(read_variant(variant))
    cards = sum(placed * games for placed, games in enumerate(tally.placed))
    runs = (tally.run, tally.longest_wins, tally.longest_losses, streak([tally.calendar], today))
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
    assert [streak([clock.calendar], day) for day in (20270104, 20270110, 20270111)] == [2, 4, 0]
    today = browser.open(deal="daily", variant="aces-up")
    assert (today.state.status, today.placed, today.session.game.cursor) == ("lost", 40, 57)
    assert figures(today, "aces-up")[-1] == 2


def test_the_recent_games_and_the_way_back(opened):
    saves = opened[1].session.saves
    recent = [(each.source, each.deal, each.placed) for each in saves.recent()]
    assert (len(recent), recent[0]) == (51, ("random", 1766190216, None))
    assert recent[11:14] == [("daily", TODAY, 40), ("daily", 20270108, 35), ("daily", 20270105, 51)]
    assert ("linked", 12, 52) in recent
    left = saves.left_last().replay()
    assert (left.deal.number, left.variant.id, left.state.placed) == (414699488, "pyramid", 6)
    assert left.moves == ("KC", "8C>5H", "JC>2D", "deal", "KD", "TC>3H")


def test_a_tab_finds_its_game_though_another_has_played_since():
    browser, tab = as_it_was_left(2)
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


def test_format_3s_daily_that_was_under_way(route):
    browser, tab = route(3)
    for _ in range(2):
        assert (tab["problem"], table(tab)) == ("", ("daily", TODAY_IN_3, 11, 12, 8, "8H"))
        assert (tab.session.sitting.helps, tab.session.sitting.beat) == ("HU", 20)
        tab = tab.reload()
    settings = {"theme": "dark", "felt": "blue", "speed": "fast", "sound": True}
    assert {name: tab.session.settings[name] for name in settings} == settings
    assert table(browser.open(deal="daily", variant="pyramid")) == table(tab)
    tally = tab.advance(999).session.saves.tally(tab.state.variant)
    assert scores_by_day(tally) == {str(TODAY_IN_3): tab.placed}


def test_format_3s_other_games(route):
    browser, tab = route(3)
    saves = tab.session.saves
    assert (len(saves.recent()) >= 50, saves.left_last().deal) == (True, 987750754)
    found = {}
    for variant, place in {
        "clock": ("random", 1089210468, 4, 4, 4, "TS"),
        "watch": ("linked", 617, 35, 36, 33, "KD"),
        "german-clock": ("random", 823234966, 10, 10, 3, "3S"),
        "four-seasons": ("linked", 6, 30, 30, 5, "QD"),
        "accordion": ("linked", 2, 5, 5, 5, "8D"),
    }.items():
        assert table(tab.choose(variant)) == place
        found[variant] = tab.session.sitting
    assert (found["clock"].unaided, found["clock"].aided) == ([0, 2, 3], [1])
    assert (found["german-clock"].joined, found["four-seasons"].corners) == ("--++-+++-+", "HCS-")
    assert found["accordion"].beat == 40
    assert [key for key in browser.texts if "damaged" in key] == []


def test_format_3s_figures_and_calendars(route):
    _, tab = route(3)
    assert [figures(tab, game, TODAY_IN_3) for game in ("clock", "aces-up", "pyramid")] == [
        (61, 4, 1, 2585, -17, 2, 24, 4),
        (1, 0, 0, 35, -1, 0, 1, 1),
        (1, 0, 1, 0, -1, 0, 1, 0),
    ]
    clock, aces = (tab.session.saves.tally(read_variant(game)) for game in ("clock", "aces-up"))
    assert list(scores_by_day(clock).values()) == [50, 49, 50, 45, 48, 37, 49]
    assert (clock.calendar.on(20261226).is_late, aces.calendar.on(20261229).helps) == (True, "HU")
