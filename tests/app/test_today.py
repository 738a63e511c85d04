"""The list of games, the one streak, the calendar, the way on, and sharing the day."""

import json

import pytest

from app.saves.dates import day_number
from app.saves.saves import RECENT_KEPT
from app.saves.tally import Tally
from clock_solitaire import GAMES, Game, read_variant
from support.fake_browser import SITE
from support.saves import scores_by_day

TODAY = 20261225  # Clock stops at 49.


def day(tab, date):
    return next(each for each in tab.page["days"].children if each.get("data-date") == str(date))


def dial(tab, game, dialog="games"):
    tab.page[dialog].fire("click", {"data-daily": game})
    return tab


def finish_daily(browser, game, date=TODAY):
    browser.today = date
    tab = browser.open(deal="daily", variant=game).advance(9999).wait(9000)
    tab.close()


def midnight(tab):
    tab.browser.today += 1
    tab.page.window.fire("newday")
    return tab


# The list


def test_a_row_resumes_its_game_and_that_choice_lasts(browser):
    browser.open(variant="watch").advance(3).close()
    tab = browser.open().menu("games")
    assert [g.id for g in GAMES if tab.page[f"game-{g.id}"].get("aria-current")] == ["watch"]
    tab.page["games"].fire("click", {"data-game": "twelve"})
    assert (tab.key(" ").state.variant.id, tab.placed) == ("twelve", 1)
    tab.menu("games").page["games"].fire("click", {"data-game": "watch"})
    assert tab.placed == 3
    tab.advance().close()
    assert browser.open().state.variant.id == "watch"


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_a_dial_opens_todays_deal_and_shows_how_it_stands(browser, game):
    def shown():
        return tab.menu("games")[f"daily-state-{game}"]

    tab = browser.open().advance(2)
    assert (shown(), tab.page["games-share"].get("hidden")) == ("To play", "")
    assert (dial(tab, game).name, tab.state.variant.id) == (f"Daily deal, {TODAY}", game)
    assert (shown(), tab.advance(1) and shown()) == ("To play", "Under way")
    end = dial(tab.choose("clock").press("new-deal"), game).advance(9999).state
    assert shown() == ("Won" if end.status == "won" else f"{end.placed} of {end.variant.goal}")
    assert (tab.page[f"dial-{game}"].get("data-result"), tab.played(end.variant) > 0) == (
        end.status,
        True,
    )
    assert tab.page["games-share"].get("hidden") is None


def test_the_list_follows_another_tab_and_midnight(browser):
    tab = browser.open().menu("games")
    finish_daily(browser, "clock")
    browser.settle()
    assert (tab["daily-state-clock"], tab["today-label"]) == ("49 of 52", "")
    assert tab.page["daily-clock"].get("aria-label") == "Today’s deal, Clock: Stopped at 49 of 52"
    assert (midnight(tab)["daily-state-clock"], tab["today-label"]) == ("To play", "Today")
    assert dial(tab, "pyramid").name == "Daily deal, 20261226"


# The streak


def test_any_daily_keeps_the_one_streak(browser):
    for game, date in (("pyramid", 20261130), ("clock", 20261201), ("aces-up", 20261202)):
        finish_daily(browser, game, date)
    browser.today = 20261203
    tab = browser.open().menu("games")
    assert tab["games-streak"] == "3 days in a row!"
    assert dial(tab, "clock").advance()["detail"].endswith("4 days in a row!")
    assert (tab.menu("calendar")["streak"], tab.menu("statistics")["statistics-days"]) == (
        "4 days in a row!",
        "4",
    )
    browser.today = 20261205
    assert browser.open().menu("games")["games-streak"] == ""


@pytest.mark.parametrize("dialog", ["games", "calendar"])
def test_a_dial_that_was_drawn_before_midnight_keeps_the_streak(browser, dialog):
    finish_daily(browser, "clock", 20261224)
    browser.today = TODAY
    tab = browser.open().menu(dialog)
    browser.today += 1
    dial(tab, "clock", dialog).advance().press("today").advance()
    assert tab.menu("calendar")["streak"] == "3 days in a row!"
    assert (day(midnight(tab), 20261227).get("aria-current"), tab["chosen-day"]) == (
        "date",
        "20261227",
    )


def test_a_daily_that_ends_stuck_or_after_midnight_tells_of_the_streak(browser):
    finish_daily(browser, "clock", 20261203)
    browser.today = 20261204
    tab = midnight(browser.open(deal="daily", variant="pyramid", beat="20").advance(39)).advance(1)
    assert (tab["headline"], tab["share-ending-label"]) == ("Nothing useful is left", "Reply")
    assert tab["detail"].startswith("You beat your friend, 24 to 20!")
    assert tab["detail"].endswith("2 days in a row!")


def test_a_result_that_was_asked_for_stays_when_the_tab_comes_back(browser):
    finish_daily(browser, "clock")
    browser.today += 1
    tab = browser.open(deal=str(TODAY), variant="clock")
    tab.hide(False)
    assert tab.placed == 49


# The calendar


def test_a_day_shows_its_games_together_and_a_missed_one_can_be_played(browser):
    finish_daily(browser, "clock")
    finish_daily(browser, "perpetual-motion")
    tab = browser.open().menu("calendar")
    today, moving = day(tab, TODAY), tab["day-result-perpetual-motion"]
    assert (
        today.get("aria-label")
        == f"{TODAY}: Perpetual Motion: {moving}. Clock: Stopped at 49 of 52."
    )
    assert (today.declarations.count("--lit"), today.get("data-games")) == (12, "2")
    assert (tab["day-result-clock"], tab["day-result-watch"]) == (
        "Stopped at 49 of 52",
        "Not played",
    )
    assert [each.get("disabled") for each in tab.page["days"].children] == [None] * 25 + [""] * 6

    assert tab.press("later-month", "earlier-month")["month"] == "20261101"
    tab.click_in("calendar", day(tab, 20261103))
    pressed = [
        each.text for each in tab.page["days"].children if each.get("aria-pressed") == "true"
    ]
    assert (pressed, tab["chosen-day"], tab["day-result-clock"]) == (
        ["3"],
        "20261103",
        "Not played",
    )
    dial(tab, "aces-up", "calendar").advance(999)
    result = tab.session.saves.day(tab.state.variant, 20261103)
    assert (tab.name, result.is_late) == ("Daily deal, 20261103", True)


@pytest.mark.parametrize(("first_weekday", "column"), [(1, 2), (7, 3), (6, 4)])
def test_the_week_starts_where_the_region_starts_it(browser, first_weekday, column):
    browser.first_weekday = first_weekday
    page = browser.open().menu("calendar").page  # December 2026 begins on a Tuesday.
    assert page["days"].declarations == f"--first:{column}"
    assert page["weekdays"].children[0].text == f"2024010{first_weekday}"


def test_the_calendar_reaches_any_games_oldest_day_and_makes_up_no_score(browser):
    first = day_number(20201225)
    tally = Tally(read_variant("pyramid")).to_record() | {"days": {"20201226": 28}}
    totals = {"pyramid": tally | {"daily_spans": [[first, first + 1]]}}
    browser.store("results", json.dumps({"format": 2, "totals": totals, "folded_ids": []}))
    tab = browser.open().menu("calendar").press(*["earlier-month"] * 80)
    assert [day(tab, date).get("aria-label") for date in (20201224, 20201225, 20201226)] == [
        "20201224: Not played",
        "20201225: Pyramid: Played, but the score was not kept.",
        "20201226: Pyramid: Won.",
    ]


# Hints and undos


@pytest.mark.parametrize(
    ("game", "buttons", "mark"),
    [
        ("clock", "autoplay", ""),
        ("clock", "undo", ""),
        ("watch", "autoplay", ", with Autoplay"),
        ("aces-up", "autoplay", ", with Autoplay"),
        ("pyramid", "sound", ""),
        ("pyramid", "hint", ", with hints"),
        ("pyramid", "undo", ", with Undo"),
        ("pyramid", "restart hint", ", with hints and Undo"),
    ],
)
def test_a_result_says_what_helped_wherever_it_is_told(browser, game, buttons, mark):
    browser.today = 20261223
    tab = browser.open(deal="daily", variant=game).advance(1).press(*buttons.split())
    tab = tab.wait(400_000).reload().advance(999).press("undo", "hint", "redo")
    (row,) = tab.menu("statistics").page["recent"].children
    shared = tab.menu("share").page["share-text"].value.split("\n")[1]
    for _ in range(RECENT_KEPT + 2):
        tab.press("new-deal").advance(1)
    texts = (row.children[0].text, shared, tab.menu("calendar")[f"day-result-{game}"])
    assert ["".join(text.partition(", with")[1:]) for text in texts] == [mark] * 3
    assert (day(tab, 20261223).get("data-helped") == "") == bool(mark)


def test_watchs_pick_counts_as_undone_but_its_other_cards_do_not(browser):
    tab = browser.open(deal="daily", variant="watch").advance(49).press("undo").advance(2)
    assert tab.session.sitting.helps == ""
    assert tab.press("undo").session.sitting.helps == "U"


def test_todays_deal_remembers_a_hint_from_before_its_first_move(browser):
    tab = browser.open(deal="daily", variant="pyramid").press("hint", "new-deal", "new-deal")
    assert tab.press("today").session.sitting.helps == "H"


def test_a_win_says_whether_it_was_clean(browser):
    assert (
        "No hints, and no Undo!" in browser.open(variant="pyramid", deal="3").advance(99)["detail"]
    )
    assert (
        "Won, with hints."
        in browser.open(variant="aces-up", deal="2").press("hint").wait(1000).advance(99)["detail"]
    )


# The way on


def test_a_lost_daily_clock_leads_to_watchs_second_chance_on_the_same_cards(browser):
    tab = browser.open(deal="daily").advance()
    assert tab["voice"].endswith("Space: Watch’s second chance.")
    clock = tab.wait(2000).state
    watch = tab.press("primary").state
    assert (watch.variant.id, watch.status, watch.face_up) == (
        "watch",
        "second-chance",
        clock.face_up,
    )
    assert "A second chance. Pick a pile" in tab["voice"]
    assert tab.press("primary").state == watch  # That tap was one too many.
    tab.reload().advance().menu("games")
    days = [
        scores_by_day(browser.tabs[-1].session.saves.tally(each.variant)) for each in (clock, watch)
    ]
    assert days == [{str(TODAY): 49}, {str(TODAY): Game(TODAY, "watch").finish().placed}]


def test_a_second_chance_that_is_under_way_is_not_dealt_again(browser):
    watch = browser.open(deal="daily", variant="watch").advance(51)
    watch.close()
    assert (
        browser.open(deal="daily", variant="clock").advance().wait(2000).press("primary").state
        == watch.state
    )


@pytest.mark.parametrize("asked", [{"deal": "617"}, {"embed": True}, {"deals": "winning"}])
def test_there_is_no_way_on_from_other_deals_in_an_embed_or_for_a_child(browser, asked):
    tab = browser.open(**{"deal": "daily"} | asked).advance()
    assert (tab["primary-label"], tab["voice"].endswith("Space deals again.")) == (
        "Next deal",
        True,
    )


def test_the_day_is_shared_in_one_message_even_just_after_midnight(browser):
    finish_daily(browser, "aces-up", 20261224)
    finish_daily(browser, "clock")
    finish_daily(browser, "pyramid")
    tab = browser.open(deal="daily", variant="accordion").advance(3)
    lines = [
        f"Clock Solitaire, daily deal, {TODAY}",
        "🏆 Pyramid: Won",
        "🕚 Clock: 49 of 52",
        "🔥 2 days in a row!",
        "Your turn!",
        f"{SITE}?deal={TODAY}&variant=clock",
    ]
    assert tab.menu("day").press("day-send").copied == ["\n".join(lines)]
    assert midnight(tab).menu("day").page["day-text"].value == "\n".join(lines)
