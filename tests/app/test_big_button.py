"""In German Clock and Perpetual Motion, the big button does the obvious."""

from statistics import mean

import pytest

from clock_solitaire import Game

both_games = pytest.mark.parametrize("game", ["german-clock", "perpetual-motion"])


def press(tab):
    return tab.press("primary").wait(60_000)


@pytest.mark.parametrize(("game", "most"), [("german-clock", 56), ("perpetual-motion", 100)])
def test_it_plays_the_hints_game_in_few_presses(browser, game, most):
    counts = []
    for deal in range(1, 5):
        tab, hinted = browser.open(variant=game, deal=str(deal), embed=True), Game(deal, game)
        counts.append(0)
        while not tab.state.is_over:
            press(tab)
            counts[-1] += 1
        hinted.finish()
        assert tab.session.game.moves == hinted.moves
    assert mean(counts) < most


@both_games
def test_it_says_what_it_will_do_and_deals_in_sight_until_a_card_can_move(browser, game):
    tab = browser.open(variant=game, deal="617")
    for _ in range(12):
        label, before = tab["primary-label"], tab.state
        assert label.endswith(" and deal") == bool(before.movable) or label == "Gather and deal"
        assert tab.press("primary").state == before.play()
        assert tab.wait(60_000).state.movable


@both_games
def test_quick_presses_are_never_lost_and_each_undo_takes_one_back(browser, game):
    patient, states = browser.open(variant=game, deal="617", embed=True).advance(20).wait(2000), []
    for _ in range(12):
        states.append(patient.state)
        press(patient)
    quick = browser.open(variant=game, deal="617").advance(20).wait(2000)
    quick.press(*["primary"] * 12).wait(60_000)
    assert (quick.state, quick.session.game.cursor > 20) == (patient.state, True)
    quick = quick.press("primary", "undo").wait(60_000).reload()
    assert [quick.press("undo").wait(60_000).state for _ in states] == states[::-1]


@both_games
def test_the_stock_d_a_card_and_a_host_still_make_one_move(browser, game):
    tab = browser.open(variant=game, deal="617", embed=True)
    ways = [
        lambda: tab.tap(tab.marked("stock")[0]),
        lambda: tab.key("d"),
        lambda: tab.command('{"version": 1, "type": "play"}'),
    ]
    for count, way in enumerate(ways * 3, 1):
        way()
        assert tab.wait(60_000).session.game.cursor == count
    while not tab.state.movable:
        tab.key("d")
    before = tab.state
    assert (
        tab.key("h").tap(tab.holding(before.default_move[:2])).wait(60_000).state == before.play()
    )


def test_german_clock_points_out_each_card_that_would_set_a_suit(browser):
    tab, told = browser.open(variant="german-clock", deal="617"), []
    while not press(tab).state.is_over:
        if "sets the order" in tab["detail"]:
            assert "sets the order" in tab["voice"]
            told.append(tab.state.play().suits)
    assert told == [tab.state.suits[:1], tab.state.suits[:2]]


def test_perpetual_motion_shows_its_round(browser):
    tab, gathers = browser.open(variant="perpetual-motion", deal="617"), 0
    while not tab.state.is_over:
        assert tab["chance"] == f"Round {gathers + 1}"
        gathers += not tab.state.stock and tab.state.default_move == "deal"
        tab.advance(1)


def test_perpetual_motion_warns_before_the_deal_that_would_end_it(browser):
    tab = browser.open(variant="perpetual-motion", deal="2")
    while tab["headline"] != "The next deal ends the game":
        assert not tab.key("d").state.is_over
    assert tab["headline"] in tab["voice"]
    assert tab.key(" ", repeat=True).state.status == "playing"
    assert tab.wait(2000).key("d")["headline"] == "Round in a circle"


def test_a_second_press_does_not_choose_the_order_of_suits(browser):
    tab = browser.open(variant="german-clock", deal="3").press("primary").wait(400).press("primary")
    assert (tab.placed, tab["detail"].startswith("Placing it sets the order")) == (0, True)
    assert tab.wait(2000).press("primary").placed == 1


@pytest.mark.parametrize("deal", ["1", "2"])
def test_steady_taps_on_the_stock_stop_short_of_the_deal_that_loses(browser, deal):
    tab = browser.open(variant="perpetual-motion", deal=deal)
    for _ in range(80):
        tab.tap(5).wait(1000)
    assert (tab.state.status, 5 in tab.marked("live")) == ("playing", False)
    assert tab.wait(2000).tap(5).state.status == "lost"


def test_steady_presses_of_deal_do_not_run_on_into_a_hint(browser):
    tab = browser.open(variant="aces-up", deal="10")
    for _ in range(20):
        tab.press("primary").wait(500)
    assert (tab["primary-label"], tab.session.sitting.helps) == ("Hint", "")


def test_fast_presses_stop_short_of_the_end(browser):
    tab = browser.open(variant="perpetual-motion", deal="12")
    for _ in range(150):
        tab.press("primary").wait(100)
    assert (tab.state.status, tab["headline"]) == ("playing", "Nothing useful is left")
