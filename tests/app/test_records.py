import datetime
import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.saves.calendar import Calendar, Day, streak
from app.saves.dates import date_of, day_number, is_date
from app.saves.envelope import FORMAT, seal, unseal
from app.saves.errors import NewerSaveError, SaveError
from app.saves.migrations import upgrade
from app.saves.results import NO_RESULTS, Results
from app.saves.sitting import LONG_FIELDS, Sitting
from app.saves.tally import Tally
from clock_solitaire import CLOCK, WATCH, Deal, Game, daily_number
from clock_solitaire.scores import interval
from support.inputs import SAMPLES

DEAL = Deal.numbered(617)


def ended(name, placed, order=0):
    sitting = Sitting.begin(name, "random", CLOCK, DEAL)
    sitting.placed, sitting.order = placed, order
    return sitting


def test_every_format_has_a_sample():
    assert [unseal(path.read_text())[0] for path in SAMPLES.values()] == [*range(1, FORMAT + 1)]


def test_runs():
    tally = Tally(CLOCK)
    for placed in (52, 52, 30, None, 51, 52):
        tally.add(placed)
    assert (tally.run, tally.longest_wins, tally.longest_losses, tally.rate) == (1, 2, 3, 0.5)


def test_the_confidence_interval_is_wilsons():
    tally = Tally(CLOCK)
    tally.placed[30], tally.placed[52] = 90, 10
    assert interval(tally.won, tally.played) == pytest.approx((0.0552, 0.1744), abs=1e-4)


@given(st.dates(datetime.date(1990, 1, 1), datetime.date(2200, 1, 1)), st.permutations(range(9)))
def test_daily_streaks_cross_months_and_years_in_any_order(first, order):
    def date(days):
        return daily_number(*(first + datetime.timedelta(days)).timetuple()[:3])

    tally = Tally(CLOCK)
    for days in [*order, 3, -2, 400]:
        tally.calendar.add(date(days), Day(40))
    assert [streak([tally.calendar], date(days)) for days in (7, 8, 9, 10)] == [9, 9, 9, 0]


@pytest.mark.parametrize("days", [(20280228, 20280229, 20280301), (21000227, 21000228, 21000301)])
def test_daily_streaks_know_leap_years(days):
    tally = Tally(CLOCK)
    for day in days:
        tally.calendar.add(day, Day(40))
    assert streak([tally.calendar], days[-1]) == 3


@given(st.dates(datetime.date(1900, 1, 1)))
def test_dates_and_their_day_numbers(date):
    number = daily_number(date.year, date.month, date.day)
    assert (day_number(number), date_of(day_number(number))) == (date.toordinal() + 306, number)
    assert (is_date(number), is_date(number // 100 * 100 + 32)) == (True, False)


def test_the_calendar_keeps_every_day_and_its_marks():
    tally, first = Tally(CLOCK), day_number(20260101)
    dates = [date_of(day) for day in range(first, first + 4000)]
    for date in dates:
        tally.calendar.add(date, Day(date % 53, date == 20260203, "HU" * (date % 7 == 0)))
    calendar = Tally.from_record(tally.to_record(), CLOCK).calendar
    days = [(calendar.on(date).placed, calendar.on(date).helps == "HU") for date in dates]
    assert days == [(date % 53, date % 7 == 0) for date in dates]
    assert (streak([calendar], dates[-1]), calendar.last_date()) == (4000 - 34, dates[-1])


def test_one_streak_is_never_shorter_than_any_games_and_counts_each_day_once():
    chance, last = random.Random(1), day_number(20270302)
    for _ in range(200):
        calendars, kept = [Calendar({}, 52) for _game in range(3)], set()
        for calendar, back in itertools.product(calendars, range(-2, 70)):
            if chance.random() < 0.75:
                day = Day(40, is_late=chance.random() < 0.1)
                calendar.add(date_of(last - back), day)
                kept |= set() if day.is_late else {back}
        first_gap = next(back for back in itertools.count(1) if back not in kept)
        days = streak(calendars, date_of(last))
        assert days == first_gap - 1 + (0 in kept) + ({0, -1} <= kept)
        assert days >= max(streak([calendar], date_of(last)) for calendar in calendars)


@pytest.mark.parametrize(
    "months", [[], {"202701": 4}, {"20271": "4"}, {"2027ab": "4"}, {"202701": "4,5"}]
)
def test_a_damaged_calendar(months):
    with pytest.raises(SaveError, match="“months”"):
        Calendar.from_record(months, 52)


def test_100000_games_fold_into_little():
    results = NO_RESULTS
    for first in range(1, 100_000, 100):
        games = [ended("a", 40 if n % 10 else 52, n) for n in range(first, first + 100)]
        results = results.folded(games, first + 99)
    text = seal(results.to_record())
    tally = Results.from_record(unseal(text)[1]).tally(CLOCK, [ended("a", 52, 7)])
    assert (tally.played, tally.won, len(text) < 400) == (100_000, 10_000, True)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ('{"format":99}', NewerSaveError, "newer version"),
        ('{"format":99,"more":' + "[" * 300_000, NewerSaveError, "newer version"),
        ('{"format":0}', SaveError, "“format” cannot be read"),
        ('{"format":true}', SaveError, "not Clock Solitaire data"),
        ('{"format":1', SaveError, "cut short"),
        (" " * 5_000_001, SaveError, "limit of 5,000,000 characters"),
        ('{"' + "a" * 500_001, SaveError, "limit of 500,000 characters"),
        ("{" + "[" * 1001, SaveError, "limit of 1,000 entries"),
        ("{" + "1," * 150_001, SaveError, "limit of 150,000 entries"),
        ("{" + '"a":1,' * 12_001, SaveError, "limit of 12,000 entries"),
        ("\ufffdPNG" + "[{," * 200_000, SaveError, "not Clock Solitaire data"),
    ],
    ids=range(11),
)
def test_unreadable_saves(text, error, cause):
    with pytest.raises(error, match=cause):
        unseal(text)


def test_a_sitting_keeps_its_moves_its_place_and_its_first_ending():
    sitting, game = Sitting.begin("a", "random", WATCH, DEAL), Game(DEAL, WATCH)
    for pick in (1, 12):
        game.restart()
        while not game.state.is_over:
            game.play(pick if game.state.status == "second-chance" else None)
        sitting.follow(game)
    game.undo()
    sitting.follow(game)
    stored = Sitting.from_record(unseal(seal(sitting.to_record()))[1])
    assert (stored.replay().state, stored.replay().moves) == (game.state, game.moves)
    assert (stored.placed, stored.in_progress, game.redo().placed != 51) == (51, True, True)


def test_moves_that_do_not_fit_the_deal_are_refused():
    record = ended("a", None).to_record() | {"moves": "13 13"}
    with pytest.raises(SaveError, match="do not fit"):
        Sitting.from_record(record).replay()


def test_two_copies_merge_to_the_later_moves_and_either_ending():
    finished, replaying = ended("a", 34), ended("a", None)
    replaying.moves, replaying.revision = "13", 1
    for merged in (finished.merged(replaying), replaying.merged(finished)):
        assert (merged.moves, merged.placed) == ("13", 34)


def test_presses_are_marked_and_long_fields_are_sealed_as_any_others():
    sitting = ended("a", None)
    sitting.moves = "1 2 3 4 5 6"
    for move, same_press in [(1, True), (4, True), (5, True), (5, False)]:
        sitting.note_press(move, same_press)
    record = sitting.to_record()
    assert unseal(seal(record, (*LONG_FIELDS, "absent"))) == (FORMAT, record)
    assert [move for move in range(7) if Sitting.from_record(record).is_joined(move)] == [1, 4]
    for moves in ("1\n2 3 4 5 6 7", '1 2 3 4 5 "', "1 2 3 4  5", " 1 2 3 4 5"):
        with pytest.raises(SaveError, match="moves"):
            Sitting.from_record(record | {"moves": moves})
    in_2 = upgrade({"game:a": record | {"joined": [1, 4]}}, 2)
    assert in_2["game:a"]["joined"] == record["joined"] == "-+--+"
    for joined in ('+"+', "+" * 7, [1]):
        with pytest.raises(SaveError, match="joined"):
            Sitting.from_record(record | {"joined": joined})


def test_a_daily_keeps_its_date_apart_from_its_deal_and_a_game_its_winning_line():
    sitting = Sitting.begin("a", "daily", CLOCK, DEAL, 20270109)
    sitting.line = "13 4 2"
    stored = Sitting.from_record(unseal(seal(sitting.to_record()))[1])
    assert (stored.date, stored.deal, stored.line) == (20270109, 617, "13 4 2")


def test_a_later_try_can_make_a_day_punctual_or_solved_but_its_first_result_stands():
    calendar = Calendar({}, 52)
    for day, text in [
        (Day(40, is_late=True, helps="H"), "40LH"),
        (Day(52, is_late=True, is_solved=True), "40LSH"),
        (Day(30), "40SH"),
    ]:
        calendar.add(20270101, day)
        assert (calendar.months, str(calendar.on(20270101))) == ({"202701": text}, text)
