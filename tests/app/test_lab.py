"""The lab's arithmetic, its fields and its links."""

import csv
import math
import re

import pytest

from clock_solitaire import CLOCK, VARIANTS, WATCH, win_rate
from lab import report
from lab.luck import fitting_chances, usual_rates
from lab.main import Lab
from lab.reading import MOST_PLAYED, read_counts, read_percentage
from lab.running_chart import draw_running
from lab.trial import Trial
from support.fake_page import Page


@pytest.fixture
def page(browser):
    """The lab, in a fake browser."""
    page = Page(browser.open().page.host)
    page.host.setParameter = lambda _name, _value: None
    Lab(page)
    return page


def enter(page, field, text):
    page[field].value = text
    page[field].fire("input")


def guess_shown(page):
    return page["guess-slider"].value, page["guessed"].text, page["guess-meaning"].text


@pytest.mark.parametrize(
    "text", ["12.5", "12,5 %", "12,50", " １２.５％ ", "%12,5", "١٢٫٥٪", "۱۲٫۵", "१२.५", "012.5"]
)
def test_a_percentage_as_people_type_it(text):
    assert read_percentage(text) == 0.125


@pytest.mark.parametrize(
    "text",
    [
        *("50/50", "1 in ten", "10 to 20", "1 in 2.675", "1:4", "5-10", "2割", "十三", "lots"),
        *("0.25", "0.077", ",5", "0", "-5", "100.01", "%", "1 2", "1.2.3", "1e1", "1_0", "²"),
        *("1,000", "2.675", "١٬٠٠٠", "5" + " " * 40 + "0"),
    ],
)
def test_anything_else_is_refused_and_leaves_no_guess(page, text):
    enter(page, "guess", "50")
    enter(page, "guess", text)
    is_too_fine = text in ("1,000", "2.675", "١٬٠٠٠")
    assert ("two decimal places" if is_too_fine else "1 to 100") in page["guess-problem"].text
    assert (page["guess"].value, guess_shown(page)) == (text, ("0", "–", ""))
    assert page["running-guess"].get("d") is None


@pytest.mark.parametrize(
    ("text", "slider", "shown", "games"),
    [
        ("1", "1", "1%", "100"),
        ("7,", "7", "7%", "14"),
        ("7,69", "8", "7.69%", "13"),
        ("25", "25", "25%", "4"),
        ("37.4", "37", "37.4%", "2.7"),
        ("100", "100", "100%", "1"),
    ],
)
def test_a_guess_is_shown_back_unrounded_and_as_one_in_so_many(page, text, slider, shown, games):
    enter(page, "guess", text)
    assert guess_shown(page) == (slider, shown, f"That is about 1 in {games}.")
    assert (page["guess"].value, page["guess-problem"].text) == (text, "")


def test_the_slider_rests_at_no_guess(page):
    at_rest = ("0", "–", "How many games in 100 come out?")
    assert (guess_shown(page), page["guess"].value) == (at_rest, "")
    for place in range(1, 101):
        enter(page, "guess-slider", str(place))
        assert (page["guess"].value, page["guessed"].text) == (str(place), f"{place}%")
    enter(page, "guess-slider", "0")
    assert (guess_shown(page), page["guess"].value) == (at_rest, "")


def test_each_games_fields_hold_what_its_chart_shows(page):
    enter(page, "guess", "7,5")
    page["class-played"].value, page["class-won"].value = "10", "3"
    page["class-form"].fire("submit")
    for variant, held in (("watch", ["", "", ""]), ("clock", ["7.5", "10", "3"])):
        page.choose("variant", variant)
        page["variants"].fire("change")
        assert [page[name].value for name in ("guess", "class-played", "class-won")] == held
    page["class-won"].value = "11"
    page["class-form"].fire("submit")
    assert (page["comparison"].text, page["running-class"].get("d")) == ("", None)


def test_its_links_hide_the_odds_until_the_answer_is_shown(page):
    def links():
        return page["play"].get("href"), page["how-to-play"].get("href")

    assert links() == ("index.html?variant=clock&odds=0", "rules.html?odds=0")
    page["reveal"].fire("click")
    assert links() == ("index.html?variant=clock", "rules.html")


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
    trial = Trial(WATCH, 1)
    ends = [trial.play() for _ in range(1234)]
    wins = [end.status == "won" for end in ends]
    points = trial.running()
    assert all(won == sum(wins[:deals]) for deals, won in points)
    assert {1, 10, 100, 1000, 1234} <= {deals for deals, _ in points}
    assert len(points) < 200
    rows = list(csv.DictReader(trial.csv(",").splitlines()))
    assert [WATCH.start(int(row["deal"])).finish() for row in rows] == ends
    assert [int(row["placed"]) for row in rows] == [end.placed for end in ends]
    assert int(rows[-1]["wins_so_far"]) == sum(wins)
    assert list(csv.DictReader(trial.csv(";").splitlines(), delimiter=";")) == rows


def passing(games, chance):
    """The counts of wins with neither tail below 2.5%, by plain addition."""
    terms = [
        math.comb(games, n) * chance**n * (1 - chance) ** (games - n) for n in range(games + 1)
    ]
    return [n for n in range(games + 1) if min(sum(terms[: n + 1]), sum(terms[n:])) >= 0.025]


def judged(variant, played, won):
    """Whether the class's dot is drawn in the band, and whether it is called ordinary."""
    page, trial = Page(None), Trial(variant, 1)
    trial.is_revealed, trial.class_counts = True, (played, won)
    draw_running(page, trial)
    band, ((across, dot), _) = (
        [tuple(map(float, point.split())) for point in page[name].get("d")[1:].split("L")]
        for name in ("running-band", "running-class")
    )
    edges = [y for x, y in band if x == across]
    return min(edges) <= dot <= max(edges), "ordinary luck" in report.comparison(trial)


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)
def test_the_band_and_the_verdict_are_the_exact_binomial_test(variant):
    chance = win_rate(variant)
    for played in (*range(1, 61), 99, 100, 101, 250, 1000):
        usual = passing(played, chance)
        for won in {0, usual[0] - 1, usual[0], usual[-1], usual[-1] + 1, played} - {-1, played + 1}:
            low, high = fitting_chances(won, played)
            assert (low <= chance <= high) == (won in usual), (played, won)
            in_band, is_ordinary = judged(variant, played, won)
            assert is_ordinary == (won in usual), (played, won)
            # The drawing is rounded, so a dot that is only just outside may be on the edge.
            is_close = min(abs(won / played - end) for end in usual_rates(played, chance)) < 5e-4
            assert in_band == is_ordinary or (in_band and is_close), (played, won)


def test_three_wins_in_ten_are_ordinary_and_four_are_not():
    assert [judged(CLOCK, 10, won) for won in (3, 4)] == [(True, True), (False, False)]
    trial = Trial(CLOCK, 1)
    trial.class_counts = (10, 3)
    assert "from 6.7% to 65.2%" in report.comparison(trial)  # Clopper and Pearson's interval


def test_the_largest_class_meets_the_normal_curve():
    reach = 1.96 * math.sqrt(12 / 169 / MOST_PLAYED)
    ends = pytest.approx((1 / 13 - reach, 1 / 13 + reach), abs=3e-6)
    assert usual_rates(MOST_PLAYED, 1 / 13) == ends
    assert fitting_chances(MOST_PLAYED // 13, MOST_PLAYED) == ends
    assert fitting_chances(0, MOST_PLAYED) == pytest.approx((0, 3.7e-6), abs=1e-6)


def test_the_tab_keeps_the_whole_lesson(page):
    enter(page, "guess", "25")
    for button in ("class-deal", "class-deal", "reveal"):
        page[button].fire("click")
    page["class-played"].value, page["class-won"].value = "30", "2"
    page["class-form"].fire("submit")
    page.window.fire("pagehide")
    Lab(again := Page(page.host))
    for name in ("played", "won", "guessed", "exact", "comparison"):
        assert again[name].text == page[name].text != ""
    assert again["running-rate"].get("d") == page["running-rate"].get("d")
    files = []
    page.host.download = lambda _name, text: files.append(text)
    page.host.listSeparator = lambda: ","
    for each in (page, again):
        each["class-deal"].fire("click")
        each["download"].fire("click")
    assert (files[0] == files[1], files[0].count("\n")) == (True, 91)


@pytest.mark.parametrize("text", ["{", "[1]", '["x", 0, 0, 0, 0]', "[1, 0, 0, 0, 0]\nzzz"])
def test_a_spoilt_lesson_starts_afresh(page, text):
    page.host.setTabText("clock", text)
    Lab(again := Page(page.host))
    assert again["played"].text == "0"


def test_no_figure_runs_into_the_next(page):
    for _ in range(2):
        page["class-deal"].fire("click")
    assert re.fullmatch(r"\d+ won in 60 .*%\. Winners in this class: \d+\.", page["status"].text)


def test_a_verdict_goes_when_its_numbers_change(page):
    page["class-played"].value, page["class-won"].value = "30", "2"
    page["class-form"].fire("submit")
    assert page["comparison"].text.startswith("2 won in 30")
    page["class-form"].fire("input")
    assert (page["comparison"].text, page["running-class"].get("d")) == ("", None)
