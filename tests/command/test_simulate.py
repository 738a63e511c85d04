import json
import os
import re
import signal
import subprocess
from collections import Counter
from contextlib import suppress

import pytest

from clock_solitaire import simulate
from clock_solitaire.games import PATIENCES
from support.systems import needs_posix
from tools.programs import ENGINE


def test_the_result_depends_on_the_seed_and_not_on_the_cores(command):
    def run(seed, jobs):
        arguments = f"simulate --games 9,001 --variant watch --json --seed {seed} --jobs {jobs}"
        report = json.loads(command(*arguments.split())[1])
        assert report.pop("games_per_second") > 0
        return report

    report = run(1, 1)
    assert report == run(1, 3)
    assert report["histogram"] != run(2, 1)["histogram"]
    assert (sum(report["histogram"]), report["histogram"][52]) == (9001, report["wins"])
    assert report["interval_95"][0] < report["exact"] < report["interval_95"][1]


def test_the_report_in_words(command):
    status, out, err = command("simulate", "--games", "500", "--seed", "7")
    assert (status, err) == (0, "")
    for part in ("of 500 games of clock (seed 7)", "95% confidence", "Exact odds 7.692%", "####"):
        assert part in out


@pytest.mark.parametrize(
    ("variant", "games"), [("clock", 4001), *((game.id, 25) for game in PATIENCES)]
)
def test_a_seed_means_the_same_deals_as_in_the_library(command, variant, games):
    arguments = f"simulate --games {games} --variant {variant} --seed 3 --jobs 2 --json"
    report = json.loads(command(*arguments.split())[1])
    placed = Counter(row["placed"] for row in simulate(games, variant, seed=3))
    assert Counter(dict(enumerate(report["histogram"]))) == placed
    assert (report["exact"] is None) == (variant != "clock")


def test_the_hints_have_a_rate_and_no_odds(command):
    status, out, _ = command("simulate", "--variant", "german-clock", "--seed", 7)
    assert (status, out.splitlines()[0].split()) == (0, ["Placed", "Games", "Share"])
    assert re.search(r"The hints won \d+ of 1,000 games of german-clock", out)
    assert not re.search("odds|exact", out.lower())


@pytest.fixture
def running(launch):
    """Starts a long simulation on a terminal, and waits for its progress bar."""
    screen, terminal = os.openpty()
    started = []

    def running(*arguments):
        arguments = ["simulate", "--games", "900000000", "--jobs", 2, *arguments]
        started.append(launch(*arguments, stderr=terminal, start_new_session=True))
        running.first_shown = os.read(screen, 4096)
        assert b"of 900,000,000" in running.first_shown
        return started[-1]

    def shown():
        os.write(terminal, b".")
        return os.read(screen, 65536)

    running.shown = shown
    yield running
    for process in started:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    os.close(screen)
    os.close(terminal)


@needs_posix
@pytest.mark.parametrize(("variant", "step"), [("clock", b"] 2,000 of"), ("accordion", b"] 10 of")])
def test_a_terminal_gets_a_progress_bar_and_a_quiet_ctrl_c(running, variant, step):
    process = running("--variant", variant)
    assert step in running.first_shown
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(60) == 130
    assert b"Traceback" not in running.shown()


@needs_posix
def test_ctrl_c_again_and_again_is_as_good_as_once(running):
    process = running()
    for _ in range(6000):
        os.killpg(process.pid, signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.01)
            break
    assert process.returncode == 130
    assert b"Traceback" not in running.shown()


@needs_posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_workers_end_with_the_command(running, name):
    process, ending = running(), signal.Signals[name]
    process.send_signal(ending)
    # The workers hold standard output too, so it closes only when the last has gone.
    assert (process.communicate(timeout=60)[0], process.returncode) == (b"", -ending)


# Every Python runs this first. One that is to be a worker, or to fork them, waits to be told.
SLOW_TO_START = """
import multiprocessing, os, sys
if "clock_solitaire" in sys.orig_argv:
    multiprocessing.set_start_method(os.environ["METHOD"])
elif "resource_tracker" not in sys.orig_argv[-1]:
    print("starting", flush=True)
    open(os.environ["GO"]).close()
"""


@needs_posix
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_while_the_workers_are_starting_is_quiet(launch, tmp_path, method):
    (tmp_path / "sitecustomize.py").write_text(SLOW_TO_START)
    os.mkfifo(tmp_path / "go")
    variables = {"PYTHONPATH": f"{ENGINE}:{tmp_path}", "METHOD": method, "GO": f"{tmp_path}/go"}
    process = launch(
        "simulate", "--games", 900_000_000, variables=variables, start_new_session=True
    )
    assert process.stdout.readline() == b"starting\n"
    os.killpg(process.pid, signal.SIGINT)
    with open(tmp_path / "go", "r+b", buffering=0):  # While it is open, no worker waits.
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)
