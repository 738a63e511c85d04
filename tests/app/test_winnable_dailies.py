"""Dailies that can be won, hints that play to win, and what shows for a win."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from app.session import next_game
from clock_solitaire import Deal, daily_number, read_variant, solve
from clock_solitaire.games import PATIENCES
from support.fake_browser import Browser

TODAY = 20261225
ACES_UP = read_variant("aces-up")
each_game = pytest.mark.parametrize("game", [game.id for game in PATIENCES])


def ask_for_a_hint(tab):
    tab.key("h")
    while tab.session.job:
        tab.wait(100)
    return tab


def follow_hints(tab):
    """A hint takes the focus to its card, and for a pair then to the other."""
    while not (tab.state.is_over or tab.state.is_stuck):
        cursor = ask_for_a_hint(tab).session.game.cursor
        if " of " not in tab["detail"]:
            tab.key("d")
        for _tap in range(2):
            if tab.session.game.cursor == cursor:
                tab.tap(tab.stage.scene.table.focus)
        assert tab.session.game.cursor == cursor + 1
    return tab


def lose(browser, game="aces-up"):
    tab = browser.open(deal="daily", variant=game).advance(999).wait(6000)
    assert tab.state.status == "lost"
    return tab


def day(tab):
    return tab.session.saves.day(tab.state.variant, tab.session.sitting.date)


@each_game
def test_every_way_to_a_days_deal_agrees(browser, game):
    number = daily_number(2026, 12, 25, game)
    tab = browser.open(deal="daily", variant=game)
    assert tab["detail"].endswith("This one can be won.")
    link = tab.menu("share").page["share-link"].value
    friend = Browser().open(**dict(parse_qsl(urlsplit(link).query)))
    by_calendar = Browser().open().menu("calendar")
    by_calendar.page["calendar"].fire("click", {"data-daily": game})
    embed = Browser().open(embed=True)
    embed.command(json.dumps({"version": 1, "type": "deal", "deal": "daily", "variant": game}))
    sittings = [each.session.sitting for each in (tab, friend, by_calendar, embed)]
    assert {(each.deal, each.date) for each in sittings} == {(number, TODAY)}


def test_an_old_link_opens_the_same_cards_as_an_ordinary_deal(browser):
    tab = browser.open(deal=str(TODAY), variant="pyramid")
    assert (tab.name, tab.session.game.deal) == (f"Deal {TODAY}", Deal.numbered(TODAY))
    assert "can be won" not in tab["detail"]


def test_a_day_outside_the_chosen_years_promises_nothing(browser):
    browser.today = 20480101
    tab = browser.open(deal="daily", variant="aces-up")
    assert (tab.name, "can be won" in tab["detail"]) == ("Daily deal, 20480101", False)


@each_game
@pytest.mark.parametrize("asked", [{"deal": "daily"}, {"deals": "winning"}], ids=str)
def test_the_hints_win_however_slow_the_device(browser, game, asked):
    tab = browser.open(variant=game, **asked)
    while tab.session.job:
        tab.wait(100)
    browser.step_ms = 30
    assert follow_hints(tab).state.status == "won"


def test_with_no_line_in_a_second_the_hint_is_the_default_move(browser):
    browser.step_ms = 5
    tab = browser.open(deal="10", variant="four-seasons").key("h")
    assert tab.wait(800).session.is_searching
    tab.wait(400)
    assert (tab.session.job, tab.session.sitting.line, tab["headline"]) == (None, "", "Hint")


def test_autoplay_does_not_announce_its_searches(browser):
    browser.step_ms = 5
    tab, headlines = browser.open(deal="10", variant="four-seasons").press("autoplay"), set()
    while tab.session.game.cursor < 5:
        headlines.add(tab.wait(50)["headline"])
    assert "Hint" not in headlines


@pytest.mark.parametrize("leave", [lambda tab: tab.reload(), lambda tab: tab.choose("pyramid")])
def test_the_line_of_a_review_is_saved_with_the_game(browser, leave):
    tab = browser.open(deal="10", variant="aces-up").advance(999).wait(6000)
    tab.press("primary").wait(5000).press("primary")
    hint = tab["detail"]
    browser.step_ms = 2000  # No search could find it again.
    assert ask_for_a_hint(leave(tab).choose("aces-up"))["detail"] == hint


@pytest.mark.parametrize("game", ["german-clock", "perpetual-motion"])
def test_the_big_button_never_looks_ahead(browser, game):
    variant = read_variant(game)
    deal = next(n for n in range(1, 99) if variant.start(n).finish().status == "lost")
    tab = ask_for_a_hint(browser.open(deal=str(deal), variant=game))
    tab.session.note_line(solve(variant.start(deal)).moves)
    while not (tab.state.is_over or tab.state.is_stuck):
        tab.press("primary").wait(6000)
    assert tab.session.sitting.line
    assert tab.state.finish() == variant.start(deal).finish()


def test_a_lost_daily_is_offered_again_and_a_later_win_is_solved(browser):
    tab = lose(browser)
    first = tab.placed
    assert (tab["primary-label"], "can be won" in tab["detail"]) == ("Try again", True)
    follow_hints(tab.press("primary")).wait(9000)
    assert (tab["headline"], tab["primary-label"]) == ("Solved!", "Share the day")
    tab = tab.reload().menu("games").menu("share").menu("day")
    assert (str(day(tab)), tab.session.saves.tally(ACES_UP).won) == (f"{first}S", 0)
    assert (tab.page["dial-aces-up"].get("data-result"), tab["daily-state-aces-up"]) == (
        "solved",
        "Solved",
    )
    for message in ("share-text", "day-text"):
        assert f"{first} of 48, then solved" in tab.page[message].value


@pytest.mark.parametrize("is_finished_by_hand", [True, False])
def test_show_me_earns_nothing_but_a_try_of_ones_own_after_it_does(browser, is_finished_by_hand):
    tab = lose(browser).press("secondary").wait(5000)
    assert tab["secondary-label"] == "Show me"
    tab.press("secondary").wait(3000 if is_finished_by_hand else 200_000)
    tab = follow_hints(tab.reload())
    assert (tab.state.status, day(tab).is_solved) == ("won", False)
    assert day(tab.press("undo", "redo")).is_solved is False
    assert day(follow_hints(tab.press("restart"))).is_solved


def test_a_calendar_day_shows_its_best_result(browser):
    def dial():
        days = tab.menu("calendar").page["days"].children
        return days[TODAY % 100 - 1].get("data-result")

    tab = browser.open(deal="daily").advance()
    assert dial() == "lost"
    follow_hints(lose(browser).press("primary"))
    assert dial() == "solved"
    follow_hints(browser.open(deal="daily", variant="pyramid"))
    assert dial() == "won"


def a_regular(browser):
    for back in (3, 2, 1):
        browser.today = TODAY - back
        for game in ("clock", "pyramid", "aces-up", "accordion")[: 5 - back]:
            browser.open(deal="daily", variant=game).advance(999).close()
    browser.today = TODAY
    return browser.open(deal="daily", variant="clock")


def test_the_list_and_the_way_on_follow_this_players_games(browser):
    tab = a_regular(browser).menu("games")
    rows = [row.key for row in tab.page["game-rows"].children]
    assert rows[:4] == ["row-pyramid", "row-aces-up", "row-accordion", "row-watch"]
    tab.dialogs.clear()
    next_game.open_day(tab.advance().session, None, read_variant("watch"))
    offered = []
    while (label := tab.advance(999).wait(6000)["primary-label"]) != "Share the day":
        if label == "Try again":
            follow_hints(tab.press("primary"))
        else:
            offered.append(label)
            tab.press("primary")
    assert offered == ["Today: Pyramid", "Today: Aces Up", "Today: Accordion"]


def test_after_a_lost_daily_today_is_the_way_on(browser):
    a_regular(browser)
    tab = lose(browser).press("today")
    assert (tab.state.variant.id, tab.name) == ("clock", f"Daily deal, {TODAY}")


def test_the_streak_is_announced_once_a_day(browser):
    a_regular(browser).close()
    tab = browser.open(deal="daily", variant="aces-up")
    details = []
    for _ in range(2):
        while not (tab.state.is_over or tab.state.is_stuck):
            tab.advance(1)
        details.append(tab["detail"])
        tab.press("restart")
    details.append(browser.open(deal="daily", variant="clock").advance()["detail"])
    assert ["4 days in a row!" in detail for detail in details] == [True, False, False]
