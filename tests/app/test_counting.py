"""Resuming, the way back, and counting each game once."""

import itertools

import pytest

from app.dealing.dealer import deal_for
from app.saves.dates import date_of, day_number
from app.saves.saves import RECENT_KEPT, UNFINISHED_KEPT
from app.saves.sitting import SOURCES, Sitting
from app.session.restoring import reset
from clock_solitaire import CLOCK, GAMES, Deal, read_variant
from support.saves import scores_by_day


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
    assert (tab.played(), tab.press("secondary").name, tab.played()) == (0, name, 0)


def test_an_ending_withdraws_the_way_back(browser):
    tab = browser.open().advance(3).press("new-deal").advance().press("new-deal")
    assert tab["secondary-label"] == ""


def test_a_game_counts_once_at_its_first_ending(browser):
    tab = browser.open().advance()
    placed = tab.placed
    tab = tab.press("undo", "redo", "restart").advance().reload().press("undo", "new-deal")
    tally = tab.session.saves.tally(CLOCK)
    assert (tally.played, tally.placed[placed], tab["secondary-label"] != "") == (1, 1, True)


def test_new_deal_never_gives_up_a_daily_however_many_games_follow(browser):
    tab = browser.open(deal="daily").advance(3).press("new-deal")
    assert tab.played() == 0
    for _ in range(52):
        tab.advance().press("new-deal")
    assert (tab.press("today").placed, tab.advance().played()) == (3, 53)


def test_games_that_nobody_comes_back_to_age_out_uncounted(browser):
    for _ in range(UNFINISHED_KEPT + 10):
        browser.open(deal="12").press("new-deal").advance(2).close()
    saves = browser.open(deal="617").press("new-deal").session.saves
    assert (saves.tally(CLOCK).played, len(saves.recent())) == (0, UNFINISHED_KEPT)


@pytest.mark.parametrize("source", SOURCES)
def test_only_random_and_dated_deals_are_luck(browser, source):
    tab = browser.open()
    date = 20270109 if source == "daily" else 0
    tab.session.open(Sitting.begin("a", source, CLOCK, Deal.numbered(617), date))
    assert tab.advance().played() == (source in ("random", "daily"))


def test_many_games_keep_their_order_and_stay_small(browser):
    tab, verdicts, days = browser.open(deal="daily"), "", {}
    for game in range(200):
        verdicts += "w" if tab.advance(60 if game % 5 != 4 else 2).state.status == "won" else "l"
        days = days or {"20261225": tab.placed}
        tab.press("new-deal")
    tally = tab.session.saves.tally(CLOCK)
    assert (tally.played, tally.won, tally.given_up) == (200, verdicts.count("w"), 40)
    assert (tally.longest_losses, scores_by_day(tally)) == (
        max(map(len, verdicts.split("w"))),
        days,
    )
    assert len(tab.session.saves.recent()) <= RECENT_KEPT + 1
    assert sum(map(len, browser.texts.values())) < 25_000


def test_a_game_is_offered_only_while_its_ending_can_still_count(browser):
    tab = browser.open().advance(2)
    for _ in range(RECENT_KEPT):
        tab.press("new-deal").advance()
    recent = tab.press("new-deal", "new-deal").session.saves.recent()
    assert (tab.played(), [each for each in recent if each.in_progress]) == (RECENT_KEPT + 1, [])


def test_a_game_left_open_for_a_hundred_others_still_counts_once(browser):
    idle = browser.open().advance(2)
    busy = browser.open(deal="12").press("new-deal")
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


def test_the_longest_run_is_right_when_an_ended_game_outlasts_later_ones(browser):
    tab = browser.open()

    def play(deal):
        tab.session.open(tab.session.dealer.sit("random", CLOCK, Deal.numbered(deal)))
        tab.advance()

    play(12)
    tab.press("today").advance()
    browser.open()  # It keeps that loss on its table.
    for deal in [12] + [617] * 2 * RECENT_KEPT:
        play(deal)
    assert tab.session.saves.tally(CLOCK).longest_wins == 1


def test_games_that_were_reset_never_come_back(browser):
    asleep = browser.open().advance()
    tab = browser.open().choose("pyramid").advance(999).choose("watch")
    reset(tab.session)
    for _ in range(600):
        tab.advance(1).press("new-deal")
    assert (asleep.press("undo").advance().played(), tab.played(read_variant("pyramid"))) == (0, 0)


@pytest.mark.parametrize(
    "game", ["pyramid", "german-clock", "aces-up", "four-seasons", "perpetual-motion"]
)
def test_a_game_that_cannot_gain_a_card_has_its_result(browser, game):
    variant = read_variant(game)

    def gets_stuck(date):
        state = variant.start(deal_for(variant, date))
        while not (state.is_over or state.is_stuck):
            state = state.play()
        return state.is_stuck

    browser.today = next(filter(gets_stuck, map(date_of, itertools.count(day_number(20270101)))))
    tab = browser.open(deal="daily", variant=game)
    while not tab.state.is_stuck:
        assert tab.played(variant) == 0
        tab.advance(1)
    placed = tab.placed
    assert tab["primary-label"] == "Try again"
    assert f"Stopped at {placed} of" in tab.menu("share").page["share-text"].value
    tally = tab.press("new-deal").session.saves.tally(variant)
    assert (scores_by_day(tally), tally.placed[placed], tally.played) == (
        {str(browser.today): placed},
        1,
        1,
    )


@pytest.mark.parametrize(("game", "deal"), [("aces-up", "2"), ("watch", "617")])
def test_a_better_ending_says_that_the_first_one_stands(browser, game, deal):
    tab = browser.open(deal=deal, variant=game)
    while not tab.state.is_over:
        tab.session.play(tab.state.playable[-1])
    first = f"The first ending stands: {tab.placed} of {tab.state.variant.goal}."
    shared = tab.menu("share").page["share-text"].value
    assert first not in tab["detail"]
    assert first in tab.press("restart").advance(999)["detail"]
    assert tab.menu("share").page["share-text"].value == shared


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize("button", ["undo", "restart"])
def test_share_shows_the_first_ending_wherever_the_table_stands(browser, game, button):
    def shared():
        return [tab.menu("share").page[name].value for name in ("share-text", "share-link")]

    tab = browser.open(deal="daily", variant=game.id).advance(9999)
    at_the_ending = shared()
    tab.press(button)
    assert (shared(), tab.state.is_over) == (at_the_ending, False)
