"""Today's deal, the days before it, and coming back."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from app.saves.saves import RECENT_KEPT
from app.session import next_game
from app.session.restoring import reset
from clock_solitaire import CLOCK, WATCH
from support.fake_browser import Browser
from support.saves import days_in_a_row, scores_by_day

TODAY = "Daily deal, 20261225"


def play(browser, today, date=None, game="clock"):
    browser.today = today
    tab = browser.open(variant=game)
    next_game.open_day(tab.session, date)
    return tab.advance(999)


def many_games(tab):
    for _ in range(RECENT_KEPT + 3):
        tab.press("new-deal").advance()
    return tab


def test_it_is_one_tap_away_until_it_has_been_played(browser):
    tab = browser.open()
    assert (tab["today-label"], tab.press("today").name, tab["today-label"]) == (
        "Today",
        TODAY,
        "",
    )
    assert tab.advance(3).press("new-deal", "today").placed == 3
    assert tab.advance().press("new-deal")["today-label"] == ""
    assert many_games(tab)["today-label"] == ""
    browser.today += 1
    tab.hide(False)
    assert tab["today-label"] == "Today"


def test_days_in_a_row_are_remarked_on(browser):
    for day in (23, 24, 25):
        browser.today = 20261200 + day
        tab = browser.open(deal="daily").advance()
    assert tab["detail"].endswith("3 days in a row!")


@pytest.mark.parametrize("how", ["visit", "reload", "wake"])
def test_a_new_day_does_not_open_on_an_old_ending(browser, how):
    tab = browser.open().advance()
    assert tab.reload().state.is_over
    browser.today += 1
    tab = browser.tabs[0]
    tab = {"visit": browser.open, "reload": tab.reload, "wake": lambda: tab.hide(False) or tab}[
        how
    ]()
    assert (tab.placed, tab.played()) == (0, 1)


def test_a_game_played_across_midnight_and_the_next_days_make_a_streak(browser):
    tab = browser.open(deal="daily").advance(2)
    browser.today += 1
    tab = tab.reload().advance().reload().advance()
    again = browser.open(deal="daily").advance().menu("share")
    assert (again.played(), days_in_a_row(again)) == (2, 2)
    assert again.page["share-link"].value.endswith("?deal=20261226&variant=clock")


def test_a_new_day_keeps_an_unfinished_game(browser):
    browser.open().advance(3).close()
    browser.today += 1
    assert browser.open().placed == 3


@pytest.mark.parametrize("since", [lambda tab: tab, many_games])
def test_todays_result_can_still_be_seen_and_counts_once(browser, since):
    tab = browser.open(deal="daily", variant="watch")
    while tab.state.status == "playing":
        tab.advance(1)
    ending = tab.wait(1000).tap(tab.state.playable[-1]).advance().state
    since(tab.press("new-deal"))
    played = tab.played(WATCH)
    again = browser.open(deal="daily", variant="watch")
    assert (again.name, again.placed, again.state.is_over) == (
        TODAY,
        ending.placed,
        True,
    )
    assert again.press("restart").advance().played(WATCH) == played


def test_a_friends_link_to_todays_deal_is_todays_deal(browser):
    tab = browser.open(deal="20261225").advance()
    assert (tab.name, tab.played(), days_in_a_row(tab)) == (TODAY, 1, 1)


def test_a_past_days_shared_link_is_that_days_deal_for_the_friend(browser):
    tab = browser.open(variant="pyramid")
    next_game.open_day(tab.session, 20261201)
    link = tab.menu("share").page["share-link"].value
    friend = Browser().open(**dict(parse_qsl(urlsplit(link).query))).advance(999)
    tally = friend.session.saves.tally(friend.state.variant)
    assert (friend.name, scores_by_day(tally)) == (
        "Daily deal, 20261201",
        {"20261201": friend.placed},
    )
    assert days_in_a_row(friend, 20261201) == 0


@pytest.mark.parametrize("number", ["20261227", "20261131", "20231224", "20260100"])
def test_a_number_that_is_no_day_of_the_calendar_is_only_a_deal(browser, number):
    assert browser.open(deal=number).name == "Deal " + number


@pytest.mark.parametrize("begun", [0, 4])
def test_yesterdays_deal_still_counts_for_the_streak(browser, begun):
    browser.today = 20261224
    browser.open(deal="daily").advance(begun).close()
    browser.today = 20261225
    tab = browser.open(deal="daily").advance()
    next_game.open_day(tab.session, 20261224)
    assert (tab.name, tab.placed) == ("Daily deal, 20261224", begun)
    tally = tab.advance().session.saves.tally(CLOCK)
    assert (scores_by_day(tally), tally.played, days_in_a_row(tab)) == (
        {"20261224": 50, "20261225": 49},
        2,
        2,
    )


@pytest.mark.parametrize("is_played", [True, False])
def test_looking_at_a_past_day_gives_nothing_up(browser, is_played):
    tab = browser.open()
    if is_played:
        next_game.open_day(tab.session, 20261201)
        tab.advance().press("new-deal")
    name = tab.advance(3).name
    for date in (20261201, 20261202, 20261225):
        next_game.open_day(tab.session, date)
        assert tab.played() == is_played
    assert (tab["secondary-label"], tab.press("secondary").name) == ("Back to last game", name)


def test_a_day_can_be_replayed_after_any_number_of_resets(browser):
    tab = browser.open()
    for _ in range(40):
        next_game.open_day(tab.session, 20261201)
        assert (tab.placed, tab.advance().played()) == (0, 1)
        reset(tab.session)
    assert tab.reload()["problem"] == ""


def test_after_a_reset_an_earlier_day_counts_again(browser):
    tab = browser.open()
    for _ in range(2):
        next_game.open_day(tab.session, 20261201)
        assert (tab.placed, tab.advance().played()) == (0, 1)
        reset(many_games(tab).session)


@pytest.mark.parametrize("button", ["undo", "restart"])
def test_todays_result_is_what_comes_back_after_a_replay_was_left(browser, button):
    browser.open(deal="daily").advance().press(button, "new-deal").close()
    assert browser.open(deal="daily").placed == 49


def test_a_day_finished_long_after_is_outside_the_streak_however_it_is_reached(browser):
    browser.open(deal="daily").advance(1).close()
    browser.today += 2
    tab = browser.open().advance()
    tally = tab.session.saves.tally(CLOCK)
    assert (scores_by_day(tally), days_in_a_row(tab, 20261225)) == ({"20261225": 49}, 0)


def test_an_old_day_that_was_never_begun_is_not_resumed(browser):
    browser.open(deal="daily").close()
    browser.today += 5
    assert "Daily" not in browser.open().name


def test_a_day_always_counts_if_it_has_no_result(browser):
    tab = browser.open()
    next_game.open_day(tab.session, 20261201)
    reset(tab.advance().session)
    next_game.open_day(tab.press("new-deal").session, 20261201)
    assert (tab.placed, tab.advance().played()) == (0, 1)
    assert days_in_a_row(many_games(tab.press("today").advance(1)).press("today").advance()) == 1


def test_a_day_lost_at_the_date_line_can_be_made_up(browser):
    for today in (20270308, 20270309, 20270311):
        play(browser, today)
    assert days_in_a_row(play(browser, 20270311, 20270310)) == 4


def test_a_friends_link_to_tomorrows_deal_is_that_days_deal(browser):
    friend = play(Browser(seed=2), 20270311, game="aces-up")
    link = friend.menu("share").page["share-link"].value
    browser.today = 20270310
    tab = browser.open(**dict(parse_qsl(urlsplit(link).query))).advance(999)
    assert (tab.name, tab.session.sitting.beat) == ("Daily deal, 20270311", friend.placed)
    browser.today = 20270311
    tab = browser.open(deal="daily", variant="aces-up")
    assert (tab.state.is_over, tab.placed, days_in_a_row(tab)) == (True, friend.placed, 1)


@pytest.mark.parametrize("game", ["clock", "aces-up"])
@pytest.mark.parametrize("since", [lambda tab: tab, many_games])
def test_a_day_made_late_by_a_wrong_clock_counts_when_it_is_played_in_time(browser, game, since):
    play(browser, 20270309)
    late = play(browser, 20270312, 20270310, game)
    variant, placed = late.state.variant, late.placed
    assert late.session.saves.day(variant, 20270310).is_late
    played = since(late).played(variant)
    tab = play(browser, 20270310, game=game)
    assert (days_in_a_row(tab), tab.played(variant)) == (2, played)
    assert days_in_a_row(many_games(tab)) == 2
    assert str(tab.session.saves.day(variant, 20270310)) == str(placed)


def test_a_day_whose_moves_are_gone_says_so(browser):
    tab = browser.open(deal="daily", variant="aces-up").advance(999)
    placed = tab.placed
    next_game.open_day(many_games(tab).session)
    assert (tab.placed, tab["headline"]) == (0, "Already played")
    assert f"stands: {placed} of 48" in tab["detail"]
    assert "moves were not kept" in tab["detail"]


def test_the_browser_is_asked_to_keep_the_saves_once_there_is_a_streak(browser):
    asked = [play(browser, 20270301 + day).browser.was_asked_to_persist for day in range(3)]
    assert asked == [False, False, True]
