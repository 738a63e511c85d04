"""Each game's deal for a day."""

import datetime
import gzip
import hashlib
import random
from pathlib import Path

import pytest

from clock_solitaire import (
    GAMES,
    MAX_DEAL,
    VARIANTS,
    Deal,
    Game,
    VariantError,
    daily_number,
    daily_skips,
)
from clock_solitaire.games import PATIENCES
from clock_solitaire.solver import needs_foresight, sure_line, to_the_end
from tools import dailies

DAYS = [day for year in dailies.YEARS for day in dailies.days_of(year)]
each_game = pytest.mark.parametrize("game", PATIENCES, ids=lambda game: game.id)


def number(day, game):
    return daily_number(day.year, day.month, day.day, game)


def test_clock_and_the_watches_have_the_date():
    assert {daily_number(2027, 1, 9, game) for game in VARIANTS} == {20270109}


def test_each_game_with_choices_has_a_shuffle_of_its_own():
    deals = {Deal.numbered(daily_number(2027, 1, 9, game.id)).cards for game in GAMES}
    assert len(deals) == 1 + len(PATIENCES)
    with pytest.raises(VariantError, match="spider"):
        daily_number(2027, 1, 9, "spider")


@pytest.mark.sweep
def test_no_days_deal_ever_changes():
    numbers = [number(day, game) for game in PATIENCES for day in DAYS]
    assert (DAYS[0].year, DAYS[-1].year, len(set(numbers))) == (2023, 2047, len(numbers))
    assert hashlib.sha256(str(numbers).encode()).hexdigest()[:16] == "af2f4e05b71f5f04"


@each_game
def test_a_sample_can_be_won_without_foresight(game):
    for day in [DAYS[0], DAYS[-1], *random.Random(1).sample(DAYS, 10)]:
        played = Game(number(day, game), game)
        line = to_the_end(sure_line(played.state))
        assert not needs_foresight(played.state, line)
        for move in line:
            played.play(move)
        assert played.state.status == "won"


@each_game
@pytest.mark.parametrize("day", [datetime.date.min, datetime.date(2048, 1, 1), datetime.date.max])
def test_a_day_outside_those_years_still_has_a_deal(game, day):
    assert 99_999_999 < number(day, game) <= MAX_DEAL


def test_the_data_is_small():
    assert len(gzip.compress(Path(daily_skips.__file__).read_bytes())) < 12_000


def test_the_tool_skips_a_deal_that_is_lost_and_would_report_it(monkeypatch):
    pyramid, days = PATIENCES[4], dailies.days_of(2027)[:12]
    monkeypatch.setattr(dailies, "days_of", lambda _year: days)

    def unproved_with(year):
        monkeypatch.setitem(daily_skips.SKIPS, pyramid.id, (year,) * len(dailies.YEARS))
        return dailies.unproved_days(pyramid, 2027)

    assert unproved_with(dailies.packed([0] * len(days)))
    assert not unproved_with(dailies.choose_year(pyramid, 2027))
