"""The lab's arithmetic, and what it reads."""

import csv
import math

import pytest

from clock_solitaire import CLOCK, WATCH, Deal
from lab import report
from lab.reading import read_counts, read_guess
from lab.trial import Trial


@pytest.mark.parametrize(
    "text",
    [
        "12.5",
        "12,5 %",
        " １２.５％ ",
        "1 in 8",
        "1/8",
        "2 out of 16.",
        "about 12.5%",
        "8分の1",
        "125 in 1,000",
        "١٢٫٥٪",
    ],
)
def test_a_guess_as_people_type_it(text):
    assert read_guess(text) == 0.125


@pytest.mark.parametrize(
    "text",
    [
        "",
        "lots",
        "101",
        "-5",
        "5-10",
        "8/1",
        "十三分之一",
        "2割",
        "1 2 3",
        "0/0",
        "1.2.3",
        "1" * 41,
    ],
)
def test_a_guess_that_is_none(text):
    with pytest.raises(ValueError, match="a percentage from 0 to 100"):
        read_guess(text)


def test_a_classs_counts():
    assert read_counts(" 1,200 ", "０") == (1200, 0)
    for played, won, cause in [
        ("0", "0", "from 1 to 1,000,000"),
        ("1000001", "0", "from 1 to 1,000,000"),
        ("deal 5", "0", "from 1 to"),
        ("30", "2.5", "won must be a whole number"),
        ("30", "", "won must be a whole number"),
        ("30", "31", "more games won than played"),
    ]:
        with pytest.raises(ValueError, match=cause):
            read_counts(played, won)


def test_the_running_rate_and_the_csv_agree_with_the_engine():
    trial = Trial(WATCH)
    ends = [trial.play(Deal.numbered(number)) for number in range(1, 1235)]
    wins = [end.status == "won" for end in ends]
    points = trial.running()
    assert all(won == sum(wins[:deals]) for deals, won in points)
    assert {1, 10, 100, 1000, 1234} <= {deals for deals, _ in points}
    assert len(points) < 200
    rows = list(csv.DictReader(trial.csv().splitlines()))
    assert [(int(row["deal"]), int(row["placed"])) for row in rows] == [
        (number, end.placed) for number, end in enumerate(ends, 1)
    ]
    assert int(rows[-1]["wins_so_far"]) == sum(wins)


@pytest.mark.parametrize("played", [1, 30, 200])
def test_a_class_is_called_unusual_by_the_exact_binomial(played):
    trial = Trial(CLOCK)
    trial.is_revealed = True
    chances = [math.comb(played, n) * 12 ** (played - n) / 13**played for n in range(played + 1)]
    for won in range(played + 1):
        trial.class_counts = (played, won)
        is_usual = min(sum(chances[: won + 1]), sum(chances[won:])) >= 0.025
        assert ("ordinary luck" in report.comparison(trial)) == is_usual, won
