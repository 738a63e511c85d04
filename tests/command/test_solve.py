import datetime
import json
import os
import signal

import pytest

from clock_solitaire import Deal, Game, daily_number, simulate, solve
from support.systems import needs_posix


def decks(*numbers):
    return "".join(f"{Deal.numbered(number)}\n" for number in numbers).encode()


def expected(number, variant, limit=100_000):
    verdict, moves, searched = solve(Game(number, variant), limit)
    return {"variant": variant, "verdict": verdict, "moves": list(moves), "searched": searched}


def test_decks_are_answered_in_order_on_any_number_of_cores(command):
    numbers = [20, *range(1, 12)]
    for jobs in (1, 3):
        arguments = f"solve --decks - --variant pyramid --json --limit 1,000 --jobs {jobs}"
        status, out, err = command(*arguments.split(), stdin=decks(*numbers))
        wanted = [{"deal": None} | expected(number, "pyramid", 1000) for number in numbers]
        assert (status, [json.loads(line) for line in out.splitlines()], err) == (0, wanted, "")


def test_a_deal_has_its_number_and_clocks_moves_are_piles(command):
    out = command("solve", "--deal", "#5,329", "--variant", "Watch", "--json")[1]
    assert json.loads(out) == {"deal": 5329} | expected(5329, "watch")


def test_the_verdicts_in_words(command):
    out = command(
        *["solve", "--decks", "-", "--variant", "pyramid", "--limit", "500"], stdin=decks(22, 23, 3)
    )[1]
    first, second, third, *moves = out.splitlines()
    assert (first, second, third) == (
        "Deck 1 (pyramid): unwinnable",
        "Deck 2 (pyramid): unknown, stopped at --limit 500",
        "Deck 3 (pyramid): winnable, like this",
    )
    assert " ".join(moves).split() == expected(3, "pyramid")["moves"]


def test_a_bad_deck_is_named_after_the_answers_before_it(command):
    text = decks(1, 2, 3) + decks(4).replace(b"7S", b"7C")
    status, out, err = command(
        "solve", "--decks", "-", "--variant", "pyramid", "--json", stdin=text
    )
    assert (status, len(out.splitlines()), "line 4: 7♣ appears twice" in err) == (2, 3, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve --deal 1", "--variant"),
        ("solve --deal 1 --variant pyramid --limit 0", "'0' is not a whole number from 1"),
        ("solve --decks missing.txt --variant pyramid", "missing.txt: No such file"),
        ("simulate --strategy best", "hints, random, careful or solver"),
    ],
)
def test_mistakes_are_named(command, arguments, cause):
    status, out, err = command(*arguments.split())
    assert (status, out, cause in err, "Traceback" in err) == (2, "", True, False)


@needs_posix
@pytest.mark.parametrize("next_deck", [b"", decks(1)], ids=["waiting", "searching"])
def test_a_pipe_is_answered_as_it_goes_with_progress_until_ctrl_c(launch, next_deck):
    screen, terminal = os.openpty()
    arguments = ["solve", "--decks", "-", "--variant", "four-seasons", "--json", "--limit", 10**9]
    with launch(*arguments, stderr=terminal, start_new_session=True) as process:
        process.stdin.write(decks(2) + next_deck)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "winnable"
        shown = b""
        while b"1 done: 1 winnable" not in shown:
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 130
    os.write(terminal, b".")
    assert b"Traceback" not in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize("strategy", ["random", "careful", "solver"])
def test_a_strategy_gives_the_librarys_results(command, strategy):
    arguments = f"simulate --variant pyramid --games 30 --seed 1 --strategy {strategy}".split()
    report, rows = (
        json.loads(command(*arguments, "--json")[1]),
        simulate(30, "pyramid", 1, strategy),
    )
    wins = sum(row["won"] for row in rows)
    assert (report["strategy"], report["wins"]) == (strategy, wins)
    if strategy == "solver":
        assert report["verdicts"] == {"winnable": wins, "unwinnable": 30 - wins, "unknown": 0}
        assert f"The rest   {30 - wins} unwinnable, 0 unknown" in command(*arguments)[1]


@pytest.mark.parametrize("verb", ["play", "solve"])
@pytest.mark.parametrize(("typed", "variant"), [("daily", "clock"), (" Daily ", "pyramid")])
def test_daily_is_todays_deal_of_that_variant(command, verb, typed, variant):
    days = [datetime.date.today()]
    out = command(verb, "--deal", typed, "--variant", variant, "--json")[1]
    days.append(datetime.date.today())  # Midnight may have passed.
    assert json.loads(out)["deal"] in [daily_number(d.year, d.month, d.day, variant) for d in days]
