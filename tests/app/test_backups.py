"""Back up, Restore and Reset from their buttons, and the Undo of the last two."""

import json

import pytest

from app.saves.dates import date_of, day_number
from app.saves.envelope import seal
from app.saves.limits import MOST_BRACKETS, MOST_CHARACTERS, MOST_VALUES, brackets
from app.saves.saves import RECENT_KEPT
from app.saves.tally import Tally
from app.session import next_game
from clock_solitaire import CLOCK, GAMES, Game, read_variant
from support.fake_browser import Browser
from support.inputs import SAMPLES, with_a_long_game
from support.saves import scores_by_day
from tools.bench.veteran import veterans_records

TODAY = 20261225


def backup(tab):
    return tab.menu("statistics").press("backup").downloads.popitem()[1]


def restore(tab, text):
    tab.menu("statistics").pick_file(text).press("confirm-yes").browser.settle()
    assert tab["backup-status"] == "Backup restored."
    return tab


def figures(tab):
    return [tab.menu("statistics")["statistics-" + name] for name in ("played", "days")]


def column(tab, name):
    return [tab[f"{name}-{row}"] for row in ("games", "streak", "day")]


def faithful(browser, days):
    """A tab of a player whose last daily deal was yesterday's."""
    for back in range(days, 0, -1):
        browser.today = date_of(day_number(TODAY) - back)
        browser.open(deal="daily").advance().close()
    browser.today = TODAY
    return browser.open()


def test_back_up_reset_and_restore(browser):
    tab = browser.open().advance().press("new-deal").advance(2)
    tab.session.change_setting("theme", "dark")
    name, text = tab.name, backup(tab)
    assert "calendar" in tab.press("reset")["confirm-text"]
    assert (tab["statistics-played"], tab.press("confirm-yes")["statistics-played"]) == ("1", "0")
    tab.advance(1).session.change_setting("theme", "light")
    tab = restore(tab, text).reload()
    assert (tab.session.settings["theme"], tab.name, tab.placed) == ("dark", name, 2)
    assert tab.played() == 1


def test_a_restore_first_shows_what_is_here_and_what_is_in_the_file(browser):
    text = backup(faithful(Browser(), 30))
    tab = browser.open().advance().menu("statistics").pick_file(text)
    assert column(tab, "here") == ["1", "0", "20261225"]
    assert column(tab, "file") == ["30", "30", "20261224"]
    assert (tab.dialogs[-1], tab.played()) == ("confirm", 1)


@pytest.mark.parametrize("since", [0, 2, RECENT_KEPT + 9])
def test_a_restore_can_be_undone_and_the_games_played_since_are_kept(browser, since):
    tab = faithful(browser, 3).advance(5)
    name = tab.name
    assert tab.menu("statistics").page["undo-change"].get("hidden") == ""
    restore(tab, SAMPLES[2].read_text()).choose("clock")
    for _ in range(since):
        tab.press("new-deal").advance()
    assert tab.menu("statistics")["undo-change"] == "Undo the restore"
    assert tab.press("undo-change").page["undo-change"].get("hidden") == ""
    tab = tab.reload()
    assert (figures(tab), tab.name, tab.placed) == ([str(3 + since), "3"], name, 5)
    assert tab.session.settings["theme"] == "system"


def test_a_reset_can_be_undone_without_moving_the_table(browser):
    tab = faithful(browser, 3).advance(5).menu("statistics").press("reset", "confirm-yes")
    assert (figures(tab), tab["undo-change"]) == (["0", "0"], "Undo the reset")
    tab.advance(2).press("undo-change")
    assert (figures(tab), tab.placed, tab.advance().played()) == (["3", "3"], 7, 4)


def test_one_mistake_after_another_is_undone_in_turn(browser):
    tab = restore(faithful(browser, 3), SAMPLES[1].read_text()).choose("clock")
    tab.press("new-deal").advance().press("reset", "confirm-yes", "new-deal").advance()
    assert figures(tab.press("undo-change", "undo-change")) == ["5", "3"]


@pytest.mark.parametrize("is_in_the_file", [True, False])
@pytest.mark.parametrize("where", ["here", "another tab", "both"])
@pytest.mark.parametrize("moves", [0, 3, 60])
def test_todays_deal_outlives_a_restore(browser, is_in_the_file, where, moves):
    tab = faithful(browser, 4)
    elsewhere = Browser(seed=2)
    elsewhere.texts = dict(browser.texts)
    text = backup(elsewhere.open(deal="daily").advance(60 * is_in_the_file))
    daily = tab.press("today") if where == "here" else browser.open(deal="daily")
    daily.advance(moves).browser.settle()
    restore(tab.press("today") if where == "both" else tab, text)
    is_played = is_in_the_file or moves == 60
    assert figures(tab) == [str(4 + is_played)] * 2
    next_game.open_day(daily.session)
    assert figures(daily.advance()) == ["5", "5"]


def test_a_game_that_two_tabs_share_still_counts_after_one_restores(browser):
    text = backup(Browser(seed=2).open())
    first, second = browser.open().advance(3), browser.open()
    restore(first, text)
    assert (first.placed, second.placed, second.advance().played()) == (0, 3, 1)


@pytest.mark.parametrize("is_suspended", [True, False])
def test_a_game_in_another_tab_is_not_lost_in_a_backup(browser, is_suspended):
    other = browser.open().advance(3)
    if is_suspended:
        other.page.window.fire("pagehide", persisted=True)
        browser.today += 3
    tab = restore(Browser(seed=2).open(), backup(browser.open(deal="12")))
    (row,) = tab.page["recent"].children
    assert (tab.played(), row.children[0].text) == (0, other.name + "\nStill in play")
    assert tab.click_in("recent", row.children[1]).placed == 3


def test_ten_years_are_read_back_indented_with_room_for_ten_times_as_much(browser):
    text = backup(restore(browser.open(), seal(veterans_records(3653, TODAY))))
    indented = json.dumps(json.loads(text), indent=8).replace("\n", "\r\n")
    tab = restore(Browser().open(), indented)
    assert (figures(tab), column(tab, "file")[0]) == (["3,653", "3,653"], "32,877")
    assert len(indented) < MOST_CHARACTERS / 10
    assert (brackets(text) < MOST_BRACKETS / 10, text.count(",") < MOST_VALUES / 10) == (True, True)


@pytest.mark.parametrize("days", [1100, 11_000])
def test_format_2s_fullest_calendars_are_read_indented(browser, days):
    records, last = json.loads(SAMPLES[2].read_text()), day_number(20261222)
    scores = {str(date_of(last - back)): back % 20 for back in range(days)}
    for variant in GAMES:
        totals = records["results"]["totals"].setdefault(variant.id, Tally(variant).to_record())
        totals |= {"days": scores, "daily_spans": [[last - days + 1, last]]}
    tab = restore(browser.open(), json.dumps(records, indent=4))
    tally = tab.session.saves.tally(read_variant("accordion"))
    assert (scores_by_day(tally), tally.daily_streak(20261222)) == (scores, days)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "\ufffdPNG\0\ufffd", "not Clock Solitaire data"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "newer version"),
        (lambda text: text[:900], "cut short"),
        (lambda text: text.replace('"cursor": 36', '"cursor": 99'), "“cursor” cannot be read"),
        (lambda text: text + " " * MOST_CHARACTERS, "limit of 5,000,000 characters"),
        (lambda _: with_a_long_game(50_000, 2), "limit of 100,000 moves"),
        (lambda _: with_a_long_game(900).replace('>4"', '>9"'), "do not fit"),
    ],
)
def test_a_bad_backup_changes_nothing(browser, spoil, cause):
    tab = browser.open().advance().menu("statistics")
    before = dict(browser.texts)
    tab.pick_file(spoil(SAMPLES[1].read_text()))
    assert (cause in tab["backup-problem"], browser.texts) == (True, before)
    assert (tab.dialogs, tab.played(CLOCK)) == (["statistics"], 1)


def test_a_long_game_is_restored_and_another_tab_plays_only_the_difference(browser, monkeypatch):
    tab = restore(browser.open(), with_a_long_game(3000))
    second, played, play = browser.open(), [], Game.play
    monkeypatch.setattr(Game, "play", lambda game, move: played.append(move) or play(game, move))
    second.press("undo").browser.settle()
    assert (tab.session.game.cursor, played) == (2999, [])


def test_a_finished_games_moves_are_checked_only_when_it_is_opened(browser):
    records = json.loads(backup(browser.open().advance().press("new-deal")))
    (finished,) = [each for each in records.values() if type(each) is dict and each.get("over")]
    finished["moves"] = finished["moves"].replace("13", "14")
    tab = restore(Browser(seed=2).open(), json.dumps(records))
    assert (tab.played(), tab["problem"]) == (1, "")
    next_game.resume(tab.session, finished["id"])
    assert ("do not fit" in tab["problem"], tab.placed) == (True, 0)
