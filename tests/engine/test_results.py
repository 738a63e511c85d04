import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clock_solitaire import CLOCK, TWELVE, WATCH, Deal, daily_number
from clock_solitaire.errors import NewerSaveError, SaveError
from clock_solitaire.results import RECENT_KEPT, Results
from clock_solitaire.saves import seal, unseal
from clock_solitaire.sitting import SOURCES, Sitting, Ticket
from clock_solitaire.tally import Tally
from support.inputs import SAMPLE

DEAL = Deal.numbered(617)


def ticket(name, source="random"):
    return Ticket.issue(str(name), source, CLOCK, DEAL)


def begun(name):
    sitting = Sitting(ticket(name), DEAL)
    sitting.play(None, False)
    return sitting


def figures(results):
    tally = Results.from_record(unseal(seal(results.to_record()))).tally(CLOCK)
    return tally.played, tally.won


def test_a_game_counts_once_at_its_first_ending():
    results = Results()
    assert [results.end(ticket("a"), 40), results.end(ticket("a"), 52)] == [True, False]
    results.leave(begun("a"))
    assert (figures(results), len(results.unfinished())) == ((1, 0), 1)
    results.take_up("a")
    assert (figures(results), results.unfinished()) == ((1, 0), [])


def test_a_game_left_is_given_up_until_it_is_taken_up():
    results = Results()
    assert not results.leave(Sitting(ticket("untouched"), DEAL))
    results.leave(begun("a"))
    assert figures(results) == (1, 0)
    results.take_up("a")
    assert figures(results) == (0, 0)
    results.leave(begun("a"))
    results.end(ticket("a"), 52)
    assert figures(results) == (1, 1)


def test_an_old_game_in_a_forgotten_tab_does_not_count_again():
    results = Results()
    for name in range(RECENT_KEPT + 1):
        results.end(ticket(name), 30)
    results.end(ticket(0), 30)
    results.leave(begun(0))
    assert figures(results) == (RECENT_KEPT + 1, 0)


def test_a_reset_does_not_let_a_game_count_again():
    results = Results()
    results.end(ticket("a"), 52)
    results.reset()
    results.end(ticket("a"), 52)
    assert figures(results) == (0, 0)


def test_a_game_left_after_its_ending_is_the_way_back():
    results = Results()
    results.end(ticket("a"), 34)
    results.leave(begun("b"))
    results.leave(begun("a"))
    assert results.left_last().ticket.id == "a"


@pytest.mark.parametrize("source", SOURCES)
def test_only_random_and_daily_deals_are_luck(source):
    results = Results()
    results.end(ticket("a", source), 52)
    assert figures(results) == ((1, 1) if source in ("random", "daily") else (0, 0))


def test_runs():
    tally = Tally(CLOCK)
    for placed in (52, 52, 30, None, 51, 52):
        tally.add(placed)
    assert (tally.run, tally.longest_wins, tally.longest_losses, tally.rate) == (1, 2, 3, 0.5)


def test_the_confidence_interval_is_wilsons():
    tally = Tally(CLOCK)
    tally.placed[30], tally.placed[52] = 90, 10
    assert tally.interval() == pytest.approx((0.0552, 0.1744), abs=1e-4)


@given(st.dates(datetime.date(1990, 1, 1), datetime.date(2200, 1, 1)), st.permutations(range(9)))
def test_daily_streaks_cross_months_and_years_in_any_order(first, order):
    def date(days):
        return daily_number(*(first + datetime.timedelta(days)).timetuple()[:3])

    tally = Tally(CLOCK)
    for days in [*order, 3, -2, 400]:
        tally.add_daily(date(days))
    assert [tally.daily_streak(date(days)) for days in (8, 9, 10)] == [9, 9, 0]


@pytest.mark.parametrize("days", [(20280228, 20280229, 20280301), (21000227, 21000228, 21000301)])
def test_daily_streaks_know_leap_years(days):
    tally = Tally(CLOCK)
    for day in days:
        tally.add_daily(day)
    assert tally.daily_streak(days[-1]) == 3


def test_100000_games_stay_small():
    results = Results()
    for name in range(100_000):
        results.end(ticket(f"{name:012x}"), 52 if name % 10 == 0 else 40)
    assert figures(results) == (100_000, 10_000)
    assert len(seal(results.to_record())) < 15_000


def test_the_stored_sample_of_format_1_opens_whole():
    record = unseal(SAMPLE.read_text())
    sitting, results = Sitting.from_record(record["game"]), Results.from_record(record["results"])
    assert (sitting.game.state.picked, sitting.game.cursor, sitting.game.can_redo) == (9, 36, True)
    assert [results.tally(v).played for v in (CLOCK, WATCH, TWELVE)] == [41, 10, 5]
    assert results.tally(CLOCK).daily_streak(20261225) == 3
    assert (sitting.to_record(), results.to_record()) == (record["game"], record["results"])


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ('{"format":2}', NewerSaveError, "newer version"),
        ('{"format":2,"more":' + "[" * 300_000, NewerSaveError, "newer version"),
        ('{"format":0}', SaveError, "format number"),
        ('{"format":true}', SaveError, "not Clock Solitaire data"),
        ('{"format":1', SaveError, "cut short"),
        (" " * 200_001, SaveError, "limit of 200,000"),
    ],
    ids=range(6),
)
def test_unreadable_saves(text, error, cause):
    with pytest.raises(error, match=cause):
        unseal(text)


def test_moves_that_do_not_fit_the_deal_are_refused():
    with pytest.raises(SaveError, match="do not fit"):
        Sitting.from_record(begun("a").to_record() | {"moves": [13, 13]})


def test_undo_does_not_turn_a_hinted_card_into_an_unaided_one():
    sitting = Sitting(ticket("a"), DEAL)
    for first_try in (True, False):
        sitting.play(None, first_try)
        sitting.game.undo()
        sitting.play(None, True)
    assert sitting.unaided == [0]
