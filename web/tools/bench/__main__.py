"""Runs every measurement, and prints each beside its target."""

import sys
from statistics import median

from playwright.sync_api import sync_playwright

from ..checks.browsers import CHROMIUM_FLAGS, chromium
from ..checks.pages_server import PagesServer
from ..programs import RUNTIMES
from ..site.assemble import assemble
from . import baselines, starts
from .playing import Table

FRAME_MS = 1000 / 60
# By runtime: warm and first visit as shares of the baseline, and kilobytes.
TARGETS = {"pyodide": (0.40, 0.65, 5450), "micropython": (0.12, 0.16, 430)}


def row(name: str, value: float, target: float) -> None:
    print(f"{name:58}{value:9.2f}  target {target:7.2f}  {'met' if value <= target else 'MISSED'}")


def report_starts(figures: dict[str, starts.Figures]) -> None:
    columns = ("bytes", "cold ready", "warm ready", "cold paint", "warm paint")
    print(f"\n{'(times in ms)':14}" + "".join(f"{column:>12}" for column in columns))
    for name, page in figures.items():
        print(f"{name:14}" + "".join(f"{page[column]:12,.0f}" for column in columns))
    stock, plain = figures["stock"], figures["plain"]
    for name, (warm, cold, kilobytes) in TARGETS.items():
        page = figures[name]
        print()
        for visit, target in (("warm", warm), ("cold", cold)):
            ready, paint = f"{visit} ready", f"{visit} paint"
            row(f"{name}, {visit}, share of the baseline", page[ready] / stock[ready], target)
            row(f"{name}, {visit}, paint over the plain page", page[paint] / plain[paint], 1.5)
        row(
            f"{name}, layout shift, thousandths",
            1000 * max(page["cold shift"], page["warm shift"]),
            0,
        )
        row(f"{name}, first visit, kB", page["bytes"] / 1000, kilobytes)
        row(f"{name}, our own files, kB", page["own bytes"] / 1000, 150)


def main(rounds: int) -> None:
    game = PagesServer(assemble())
    pages = {
        "plain": (PagesServer(baselines.plain()), ""),
        "stock": (PagesServer(baselines.stock()), ""),
    }
    pages |= {name: (game, f"?runtime={name}&deal=12") for name in RUNTIMES}
    with sync_playwright() as playwright:
        report_starts(starts.measure(playwright, pages, rounds))
        browser = playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)
        for name in RUNTIMES:
            table = Table(browser, game.url + pages[name][1])
            print()
            for until, times in zip(("changed", "laid out too"), table.taps(), strict=True):
                label = f"{name}, tap until {until}, ms (median {median(times):.0f})"
                row(label, times[int(len(times) * 0.95)], FRAME_MS)
            print(f"{name}, flight: {table.flight()}")
            for total, more in ((100, 100), (500, 400), (1000, 500)):
                print(f"{name}, {total:,} games: {table.footprint_after(more)}", flush=True)
            table.page.close()


if __name__ == "__main__":
    main(int(sys.argv[1]))
