import json
import os
import pty
import signal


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


def test_a_terminal_gets_a_progress_bar_and_a_quiet_ctrl_c(launch):
    screen, terminal = pty.openpty()
    process = launch("simulate", "--games", "900000000", stderr=terminal, start_new_session=True)
    assert b"of 900,000,000" in os.read(screen, 4096)
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(60) == 130
    os.write(terminal, b".")
    assert b"Traceback" not in os.read(screen, 65536)
