"""Takes a number of rounds, or 0 for the solver alone, and perhaps a site to compare with."""

import datetime
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from app.saves.envelope import seal
from app.saves.store import PREFIX
from clock_solitaire import daily_number
from clock_solitaire.cli.site import read_site
from clock_solitaire.games import PATIENCES

from ..checks.browsers import CHROMIUM_FLAGS, chromium
from ..checks.pages_server import PagesServer
from ..programs import RUNTIMES
from ..site.assemble import assemble
from . import solving, starts, taps
from .starts import Player
from .veteran import veterans_records

TEN_YEARS = 3653
RETURNS_A_ROUND = 3
CLOCK = {name: f"?runtime={name}&deal=12" for name in RUNTIMES}  # Deal 12 outlasts every tap.


def compare(label: str, times: dict[str, float], ours: str, other: str, target: float) -> None:
    ratio = times[ours] / times[other]
    figures = f"{times[ours]:6.0f} / {times[other]:5.0f} ms = {ratio:.2f}"
    print(
        f"{label:58}{figures}, target {target}: {'met' if ratio <= target else 'MISSED'}",
        flush=True,
    )


def report_starts(playwright: Playwright, site: str, beside: str | None, rounds: int) -> None:
    urls = {"ours": site + "?deal=12", "stock": PagesServer(starts.stock_site()).url}
    times = starts.first_visits(playwright, urls, rounds)
    compare("First visit, over stock PyScript and Pyodide", times, "ours", "stock", 0.14)
    records = veterans_records(TEN_YEARS, daily_number(*datetime.date.today().timetuple()[:3]))
    years = {PREFIX + name: seal(record) for name, record in records.items()}
    for name, query in CLOCK.items():
        players = {"new": Player(site, query, {}), "veteran": Player(site, query, years)}
        players |= {"beside": Player(beside, query, {})} if beside else {}
        times = starts.returns(playwright, players, RETURNS_A_ROUND * rounds)
        compare(f"Warm start on {name}, ten years of saves over none", times, "veteran", "new", 1.2)
        if beside:
            compare(f"Warm start on {name}, over the other site", times, "new", "beside", 1.1)


def report_taps(playwright: Playwright, site: str) -> None:
    with playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS) as browser:
        times = taps.tap_times(browser, {name: site + query for name, query in CLOCK.items()})
    for name in RUNTIMES:
        compare(f"Tap to paint on {name}, over a still copy", times, name, "still", 2.5)


def report_solver() -> None:
    for variant in PATIENCES:
        share, milliseconds, megabytes = solving.decided(variant.id)
        solved = f"{share:5.0%} decided,{milliseconds:5.0f} ms a deal,{megabytes:4.0f} MB"
        proved, seconds = solving.reviewed(variant.id)
        print(f"{variant.id:17}{solved},{proved:5.0%} of reviews proved,{seconds:4.1f} s each")


def main(rounds: int, beside: str | None = None) -> None:
    report_solver()  # First, while the processes that it forks are small.
    if rounds:
        site = PagesServer(assemble()).url
        other = PagesServer(read_site(Path(beside))).url if beside else None
        with sync_playwright() as playwright:
            report_starts(playwright, site, other, rounds)
            report_taps(playwright, site)


if __name__ == "__main__":
    main(int(sys.argv[1]), *sys.argv[2:])
