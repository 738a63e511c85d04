"""Tabs that share one storage."""

import itertools

import pytest

from app.saves.backups import read_backup
from app.saves.dates import add_days
from app.saves.saves import RECENT_KEPT
from app.session.restoring import reset, restore
from clock_solitaire import read_variant
from support.saves import back_up

ACES_UP = read_variant("aces-up")


def unfinished(tab):
    return [each.id for each in tab.session.saves.recent() if each.in_progress]


@pytest.mark.parametrize("days", [0, 400])
def test_neither_a_closed_tab_nor_a_link_nor_time_gives_a_game_up(browser, days):
    first = browser.open(variant="aces-up").advance(3)
    name = first.name
    first.close()
    browser.today = add_days(browser.today, days)
    tab = browser.open(variant="aces-up", deal="12")
    assert (tab.played(ACES_UP), tab["secondary-label"]) == (0, "Back to last game")
    assert (tab.press("secondary").name, tab.session.game.cursor) == (name, 3)


def test_a_game_given_up_in_one_tab_is_taken_back_by_a_move_in_the_other(browser):
    first = browser.open().advance(3)
    second = browser.open().press("new-deal")
    browser.settle()
    assert (second.played(), first.advance(1).played(), first.advance().played()) == (1, 0, 1)


@pytest.mark.parametrize("listening", [True, False])
def test_a_reload_shows_the_ending_that_another_tab_reached(browser, listening):
    first = browser.open().advance(10)
    second = browser.open().advance()
    ending = second.state
    newer = second.press("new-deal").advance(2).name
    second.close()
    if listening:
        browser.settle()
    first = first.reload()
    assert (first.state, first.played()) == (ending, 1)
    assert (browser.open().name, first.played()) == (newer, 1)


def test_a_stale_tab_catches_up_and_overwrites_nothing(browser):
    first = browser.open(deal="12").advance(2)
    second = browser.open().advance(20)
    assert first.press("primary").placed == 22
    assert second.reload().placed == 22
    assert first.press("primary").placed == 23


def test_a_tab_follows_another_as_it_plays_and_undoes(browser):
    first, second = browser.open(deal="12"), browser.open()
    second.advance(5).press("undo")
    browser.settle()
    assert (first.placed, first.session.game.can_redo) == (4, True)


def test_a_stale_write_in_the_same_instant_is_put_right(browser):
    first, second = browser.open(deal="12").advance(2), browser.open()
    browser.freeze()
    second.advance(20)
    first.advance(1)
    browser.settle()
    assert (first.placed, second.placed, browser.open().placed) == (22, 22, 22)


@pytest.mark.parametrize("earlier", [0, RECENT_KEPT + 5])
@pytest.mark.parametrize("moves", list(itertools.product([3, 60], repeat=2)))
def test_tabs_that_write_at_once_lose_nothing(browser, earlier, moves):
    first = browser.open()
    for _ in range(earlier):
        first.advance().press("new-deal")
    second = browser.open().press("new-deal")
    browser.settle()
    for _ in range(3):
        for tab in (first, second):
            tab.advance(1)
        browser.freeze()
        # One does more than the other, so that their totals differ.
        for tab, count in ((first, moves[0]), (first, moves[0]), (second, moves[1])):
            tab.advance(count).press("new-deal")
        browser.settle()
    assert first.played() == second.played() == earlier + 9
    assert len(unfinished(first)) == 6 * (moves[0] == 3) + 3 * (moves[1] == 3)


def test_a_game_finished_in_one_tab_as_another_leaves_it_is_not_offered(browser):
    first, second = browser.open().advance(2), browser.open()
    browser.freeze()
    first.advance()
    second.press("new-deal")
    browser.settle()
    assert (second["secondary-label"], unfinished(second), second.played()) == ("", [], 1)


def test_reset_and_restore_leave_another_tabs_moves_alone(browser):
    first = browser.open().advance().press("new-deal")
    second = browser.open(deal="12").advance(3)
    backup = read_backup(back_up(first.session))
    second.advance(4)
    third = browser.open().press("new-deal").advance()
    browser.settle()
    reset(first.session)
    browser.settle()
    assert (first.played(), second.reload().placed) == (0, 7)
    restore(first.session, backup)
    browser.settle()
    assert (first.played(), browser.tabs[-1].reload().placed) == (1, 7)
    assert third.press("undo").advance().played() == 1


@pytest.mark.parametrize("restoring", [True, False])
def test_neither_a_closed_tabs_game_nor_a_shared_ending_outlives_them(browser, restoring):
    first = browser.open()
    backup = read_backup(back_up(first.session))
    first.press("new-deal").advance()
    browser.open()
    browser.open(deal="daily").advance(3).close()
    restore(first.session, backup) if restoring else reset(first.session)
    browser.settle()
    assert first.press("new-deal").played() == 0


def test_a_tab_that_comes_back_to_an_unbegun_deal_finds_it(browser):
    away = browser.open()
    away.close()
    browser.open().press("new-deal").advance(4)
    back = browser.open(note=away.note)
    assert (back.name, back.placed, back.advance(1).reload().placed) == (away.name, 0, 1)


def test_an_embed_leaves_the_storage_alone(browser):
    browser.open(deal="617").advance(5)
    before = dict(browser.texts)
    assert browser.open(embed=True, deal="617").placed == 0
    browser.tabs[-1].advance().session.change_setting("speed", "fast")
    assert browser.texts == before
