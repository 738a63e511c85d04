"""Resuming, the way back, and counting each game once."""

import pytest

from app.session.saves import RECENT_KEPT
from app.session.snapshots import reset
from clock_solitaire import CLOCK, Deal
from clock_solitaire.records.sitting import SOURCES


def test_a_reload_and_a_later_visit_continue_exactly(browser):
    tab = browser.open(deal="617").advance(9).press("undo", "undo").reload()
    assert tab.placed == 7
    tab.close()
    assert browser.open().press("redo", "redo", "redo").placed == 9


def test_the_way_back_from_a_slip_or_a_link(browser):
    tab = browser.open().advance(3)
    name = tab.name
    assert (tab.press("new-deal", "new-deal").played(), tab["secondary-label"]) == (
        1,
        "Back to last game",
    )
    assert (tab.press("secondary").name, tab.placed, tab.played()) == (name, 3, 0)
    tab.close()
    tab = browser.open(deal="12")
    assert (tab.played(), tab.press("secondary").name, tab.played()) == (1, name, 0)


def test_an_ending_withdraws_the_way_back(browser):
    tab = browser.open().advance(3).press("new-deal").advance().press("new-deal")
    assert tab["secondary-label"] == ""


def test_a_game_counts_once_at_its_first_ending(browser):
    tab = browser.open().advance()
    placed = tab.placed
    tab = tab.press("undo", "redo", "restart").advance().reload().press("undo", "new-deal")
    tally = tab.session.saves.tally(CLOCK)
    assert (tally.played, tally.placed[placed], tab["secondary-label"] != "") == (1, 1, True)


def test_a_reset_does_not_let_a_game_count_again(browser):
    tab = browser.open(deal="daily").advance()
    reset(tab.session)
    assert tab.press("undo").advance().press("new-deal", "new-deal").played() == 0
    assert browser.open(deal="daily").advance().played() == 0


@pytest.mark.parametrize("source", SOURCES)
def test_only_random_and_dated_deals_are_luck(browser, source):
    tab = browser.open()
    tab.session.open(tab.session.dealer.sit(source, CLOCK, Deal.numbered(20270109)))
    assert tab.advance().played() == (source in ("random", "daily", "late"))


def test_many_games_keep_their_order_and_stay_small(browser):
    tab, verdicts, days = browser.open(deal="daily"), "", {}
    for game in range(200):
        verdicts += "w" if tab.advance(60 if game % 5 != 4 else 2).state.status == "won" else "l"
        days = days or {"20261225": tab.placed}
        tab.press("new-deal")
    tally = tab.session.saves.tally(CLOCK)
    assert (tally.played, tally.won, tally.given_up) == (200, verdicts.count("w"), 40)
    assert (tally.longest_losses, tally.days) == (max(map(len, verdicts.split("w"))), days)
    assert len(tab.session.saves.recent()) <= RECENT_KEPT + 1
    assert sum(map(len, browser.texts.values())) < 25_000


def test_a_game_is_offered_only_while_its_ending_can_still_count(browser):
    tab = browser.open().advance(2)
    for _ in range(RECENT_KEPT):
        tab.press("new-deal").advance()
    recent = tab.press("new-deal").session.saves.recent()
    assert (tab.played(), [each for each in recent if each.in_progress]) == (RECENT_KEPT + 1, [])


def test_a_game_left_open_for_a_hundred_others_still_counts_once(browser):
    idle = browser.open().advance(2)
    busy = browser.open().press("new-deal")
    browser.settle()
    for _ in range(100):
        busy.advance().press("new-deal")
    assert idle.advance().played() == 101


def test_a_tab_that_slept_through_the_folding_of_its_game_does_not_count_it_again(browser):
    asleep = browser.open().advance(2)
    busy = browser.open().advance()
    for _ in range(RECENT_KEPT + 5):
        busy.press("new-deal").advance()
    assert asleep.advance().played() == RECENT_KEPT + 6
