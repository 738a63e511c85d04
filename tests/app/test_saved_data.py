"""Saves that are old, damaged or newer, storage that is full, and backups."""

import json

import pytest
from hypothesis import given

from app.saves.backups import read_backup
from app.saves.dates import day_number
from app.saves.envelope import FORMAT
from app.saves.errors import SaveError
from app.session import next_game
from app.session.restoring import reset, restore
from clock_solitaire import CLOCK, VARIANTS
from support.fake_browser import Browser
from support.inputs import SAMPLES, altered_saves
from support.saves import back_up, days_in_a_row, restore_file

NAMES = ("game", "results", "settings")


def store_sample(browser, number):
    records = json.loads(SAMPLES[number].read_text())
    for name in records.keys() - {"format"}:
        browser.store(name, json.dumps({"format": number} | records[name]))


def assert_is_the_sample(tab):
    game, saves = tab.session.game, tab.session.saves
    assert (game.state.picked, game.cursor, len(game.moves)) == (9, 36, 38)
    assert (tab.session.sitting.unaided, tab.session.settings["theme"]) == ([1, 2, 5], "contrast")
    assert [tab.played(variant) for variant in VARIANTS] == [41, 10, 5]
    assert days_in_a_row(tab, 20261225) == 3
    assert (len(saves.recent()), saves.left_last().replay().cursor) == (51, 4)


@pytest.mark.parametrize("number", SAMPLES)
def test_every_format_opens_whole_from_the_browser(browser, number):
    store_sample(browser, number)
    tab = browser.open()
    assert_is_the_sample(tab)
    assert_is_the_sample(tab.reload())
    assert {json.loads(text)["format"] for text in browser.texts.values()} == {FORMAT}


@pytest.mark.parametrize("number", SAMPLES)
def test_every_format_opens_whole_from_a_backup_and_backs_up_again(browser, number):
    tab = browser.open().advance().press("new-deal").advance(2)
    backup = read_backup(SAMPLES[number].read_text())
    restore(tab.session, backup)
    assert (backup.summary(browser.today).games, tab["problem"]) == (56, "")
    assert_is_the_sample(tab)
    assert_is_the_sample(tab := tab.reload())
    elsewhere = Browser().open()
    restore_file(elsewhere, back_up(tab.session))
    assert_is_the_sample(elsewhere)


def test_format_1_keeps_the_result_of_the_game_on_its_table(browser):
    game = {"id": "a", "source": "random", "variant": "clock", "deal": 5329}
    table = game | {"moves": [13, 13, 12], "cursor": 2, "unaided": []}
    results = {"totals": {}, "recent": [{"game": game, "placed": 6}], "folded_ids": []}
    for name, record in (("game", table), ("results", results)):
        browser.store(name, json.dumps({"format": 1} | record))
    tab = browser.open()
    assert (tab.placed, tab.played(), tab.advance().played()) == (2, 1, 1)


def test_with_no_room_to_migrate_the_old_saves_open_and_stay_whole(browser):
    store_sample(browser, 1)
    before, browser.room = browser.stored("results"), 100
    tab = browser.open()
    assert_is_the_sample(tab)
    assert tab.advance()["problem"].count("won’t remember") == 1
    assert browser.stored("results") == before
    browser.room = None
    ending = tab.press("undo").state
    assert (tab.reload().state, browser.tabs[0].played()) == (ending, 41)


def test_what_format_2_had_counted_or_reset_counts_no_more(browser):
    game = {"format": 2, "source": "random", "variant": "clock", "deal": 617, "moves": "13"}
    game |= {"cursor": 1, "over": False, "unaided": [], "order": 7, "revision": 1}
    for name, placed in (("reset", 34), ("folded", None), ("left", None), ("open", None)):
        browser.store("game:" + name, json.dumps(game | {"id": name, "placed": placed}))
    browser.store("open:open", json.dumps({"format": 2, "day": day_number(browser.today)}))
    browser.store("results", '{"format":2,"totals":{},"folded_ids":["reset","folded"]}')
    tab = browser.open()
    assert (tab.played(), tab.session.saves.tally(CLOCK).given_up) == (1, 1)
    next_game.resume(tab.session, "folded")
    assert tab.advance().played() == 1


def test_one_damaged_old_record_costs_no_other(browser):
    store_sample(browser, 2)
    browser.store("game:x", '{"format":2,"id":"x","unaided":7}')
    tab = browser.open()
    assert_is_the_sample(tab)
    assert (tab["problem"].count("set aside"), browser.stored("damaged:game:x:1")["id"]) == (1, "x")


def test_a_stuck_game_that_format_2_left_on_the_table_gets_its_result(browser):
    game = browser.open(deal="2", variant="pyramid", embed=True).advance(45).session.game
    record = {"format": 2, "id": "a", "source": "random", "variant": "pyramid", "deal": 2}
    browser.store("game", json.dumps(record))
    record |= {"moves": game.notation, "cursor": 45, "over": False, "order": 1, "revision": 1}
    browser.store("game:a", json.dumps(record | {"unaided": []}))
    tally = browser.open().press("new-deal").session.saves.tally(game.variant)
    assert (tally.placed[game.state.placed], tally.given_up) == (1, 0)


def test_a_format_1_win_on_the_table_counts_though_its_results_are_gone(browser):
    moves = browser.open(deal="12", embed=True).advance().session.game.moves
    game = {"id": "a", "source": "random", "variant": "clock", "deal": 12, "unaided": []}
    browser.store("game", json.dumps({"format": 1, "moves": moves, "cursor": 52} | game))
    assert browser.open().press("new-deal").session.saves.tally(CLOCK).won == 1


@pytest.mark.parametrize("name", ["left", "game:a"])
def test_a_record_that_its_format_never_had_is_damaged(browser, name):
    browser.store(name, '{"format":1,"id":"a"}')
    assert browser.open().advance().played() == 1
    assert f"clock-solitaire:damaged:{name}:1" in browser.texts


def test_damaged_data_is_set_aside_however_often(browser):
    for slot in range(1, 13):
        damage = '{"format":1,"theme":' + ("[", "7}")[slot % 2]
        for name in NAMES:
            browser.store(name, damage)
        tab = browser.open()
        assert (tab["problem"].count("is set aside"), "remember" in tab["problem"]) == (3, False)
        kept = [browser.texts[f"clock-solitaire:damaged:{name}:{slot}"] for name in NAMES]
        assert kept == [damage] * 3
        tab.advance(3).close()
    assert (browser.open()["problem"], browser.open().placed) == ("", 3)


def test_one_damaged_game_costs_no_other(browser):
    tab = browser.open().advance().press("new-deal").advance(3)
    name = "game:" + tab.session.sitting.id
    browser.store(name, json.dumps(browser.stored(name) | {"moves": "13 13 99"}))
    tab = tab.reload()
    assert ("do not fit" in tab["problem"], tab.placed, tab.played()) == (True, 0, 1)


def test_damaged_data_with_no_room_beside_it_is_left_and_the_message_says_why(browser):
    browser.store("settings", "{" * 50)
    browser.room = 75
    tab = browser.open()
    tab.session.change_setting("theme", "dark")
    assert "cannot be set aside" in tab["problem"]
    assert browser.texts == {"clock-solitaire:settings": "{" * 50}


@pytest.mark.parametrize("name", NAMES)
def test_newer_data_is_left_untouched(browser, name):
    browser.store(name, '{"format":99}')
    before = dict(browser.texts)
    tab = browser.open().advance()
    tab.session.change_setting("theme", "dark")
    with pytest.raises(SaveError, match="newer"):
        reset(tab.session)
    assert (tab["problem"].count("\n"), "newer version" in tab["problem"]) == (0, True)
    assert (tab.played(), browser.texts) == (1, before)


@pytest.mark.parametrize("number", [2, FORMAT])
def test_a_later_releases_games_totals_and_settings_are_kept(browser, number):
    records = {
        "game:p": {"id": "p", "source": "random", "variant": "spider"},
        "game": {"id": "p", "variant": "spider"},
        "results": {"totals": {"spider": {"won": 7}}, "folded_ids": [], "through": 0},
        "settings": {"suits": 4},
    }
    for name, record in records.items():
        browser.store(name, json.dumps({"format": number} | record))
    game = browser.texts["clock-solitaire:game:p"]
    tab = browser.open()
    for _ in range(55):
        tab.advance().press("new-deal")
    tab.session.change_setting("theme", "dark")
    assert (tab["problem"], browser.texts["clock-solitaire:game:p"]) == ("", game)
    assert browser.stored("results")["totals"]["spider"] == {"won": 7}
    assert browser.stored("settings")["suits"] == 4


def test_full_storage_is_told_once_and_is_used_again_when_there_is_room(browser):
    browser.room = 0
    tab = browser.open().advance()
    assert tab["problem"].count("won’t remember") == 1
    assert tab.press("dismiss", "new-deal").advance(2)["problem"] == ""
    browser.room = None
    tab = tab.advance(1).reload()
    assert (tab.placed, tab.played()) == (3, 1)


@pytest.mark.parametrize("room", [0, 1000, 4000, 8000])
def test_a_restore_that_does_not_fit_changes_nothing(browser, room):
    tab = browser.open().advance().press("new-deal").advance(2)
    before, browser.room = dict(browser.texts), room
    with pytest.raises(SaveError, match="blocked or full"):
        restore_file(tab, SAMPLES[1].read_text())
    assert (browser.texts, tab.placed, tab.played()) == (before, 2, 1)


@pytest.mark.parametrize("unsaved", [0, 5])
def test_reset_works_in_full_storage(browser, unsaved):
    tab = browser.open()
    for _ in range(20):
        tab.advance().press("new-deal")
    tab.advance(2)
    browser.room = sum(len(key + text) for key, text in browser.texts.items())
    reset(tab.advance(unsaved).session)
    assert (tab.reload().played(), browser.tabs[0].placed) == (0, 0)


@given(altered_saves())
def test_an_altered_backup_is_refused_or_can_be_played(text):
    try:
        games = read_backup(text).summary(20261225).games
    except SaveError:
        return
    tab = Browser().open()
    restore_file(tab, text)
    assert tab.reload().advance().state.is_over
    assert sum(tab.played(variant) for variant in VARIANTS) >= games
