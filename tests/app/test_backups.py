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
from support.saves import days_in_a_row, scores_by_day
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


def test_a_restore_joins_the_calendars():
    old_phone, new_phone = Browser(), Browser(seed=2)
    for day in range(8, 13):
        phone = old_phone if day <= 10 else new_phone
        phone.today = 20270300 + day
        phone.open(deal="daily").advance()
    tab = restore(new_phone.tabs[-1], backup(old_phone.tabs[-1]))
    assert (figures(tab), figures(tab.reload())) == (["3", "5"], ["3", "5"])


def test_back_up_reset_and_restore_bring_back_the_same_list_and_endings(browser):
    def listed():
        return [row.children[0].text for row in tab.menu("statistics").page["recent"].children]

    tab, endings = browser.open(), {}
    for game in ("clock", "aces-up"):
        endings[game] = tab.choose(game).press("today").advance(999).state
        tab.press("new-deal")
    before, text = listed(), backup(tab)
    tab.press("reset", "confirm-yes")
    assert (listed(), figures(tab), tab["today-label"]) == ([], ["0", "0"], "Today")
    restore(tab, text)
    assert (listed(), len(before)) == (before, 2)
    for game, ending in endings.items():
        next_game.open_day(tab.session, TODAY, read_variant(game))
        assert tab.state == ending


@pytest.mark.parametrize("is_folded", [True, False])
def test_where_both_have_a_day_the_result_here_stands(browser, is_folded):
    there = Browser(seed=2).open(deal="daily", variant="aces-up")
    while not there.state.is_over:
        there.session.play(there.state.playable[-1])
    theirs = there.placed
    for _ in range(is_folded * (RECENT_KEPT + 3)):
        there.press("new-deal").advance(999)
    tab = browser.open(deal="daily", variant="aces-up").advance(999)
    ending = tab.state
    next_game.open_day(restore(tab, backup(there)).session)
    day = tab.session.saves.day(ending.variant, TODAY)
    assert (tab.state, day.placed, theirs != ending.placed) == (ending, ending.placed, True)


def erase(tab):
    return tab.menu("statistics").press("reset", "confirm-yes")


def restore_sample(tab):
    return restore(tab, SAMPLES[2].read_text())


def offers_undo(tab):
    return tab.menu("statistics").page["undo-change"].get("hidden") is None


@pytest.mark.parametrize("change", [erase, restore_sample])
def test_undo_puts_back_exactly_what_was_there(browser, change):
    tab = faithful(browser, 3).press("today").advance().press("new-deal").advance(5)
    before, table = dict(browser.texts), tab.state
    assert (offers_undo(tab), offers_undo(change(tab))) == (False, True)
    tab.press("undo-change")
    assert (browser.texts, tab.state, offers_undo(tab)) == (before, table, False)
    assert tab.session.settings["theme"] == "system"


def test_only_the_last_change_can_be_undone(browser):
    tab = restore_sample(faithful(browser, 3))
    restored = dict(browser.texts)
    del restored["clock-solitaire:undo"]
    assert erase(tab)["undo-change"] == "Undo the reset"
    assert (offers_undo(tab.press("undo-change")), browser.texts) == (False, restored)


@pytest.mark.parametrize("change", [erase, restore_sample])
@pytest.mark.parametrize("in_another_tab", [True, False])
def test_the_next_move_in_any_tab_ends_the_offer(browser, change, in_another_tab):
    tab = change(faithful(browser, 3))
    mover = (browser.open() if in_another_tab else tab).press("new-deal")
    assert offers_undo(tab)
    mover.advance(1)
    after = dict(browser.texts)
    assert tab.press("undo-change")["backup-problem"] == "It cannot be undone now."
    assert (offers_undo(tab), browser.texts) == (False, after)


@pytest.mark.parametrize("is_true", [True, False])
def test_the_warning_about_safari_shows_only_where_it_is_true(browser, is_true):
    browser.forgets_after_a_week = is_true
    assert (browser.open().menu("statistics").page["forgetful"].get("hidden") is None) == is_true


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
    assert (scores_by_day(tally), days_in_a_row(tab, 20261222)) == (scores, days)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda _: "\ufffdPNG" + "\0[{" * 9999, "not Clock Solitaire data"),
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
