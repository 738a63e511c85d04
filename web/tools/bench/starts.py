"""From navigation until a move is accepted. Pages take turns, so noise hurts them alike."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright

from clock_solitaire.cli.site import Site

from ..checks.browsers import CHROMIUM_FLAGS, chromium
from ..programs import TOOLS
from ..site.runtimes import PYODIDE, PYSCRIPT

TEN_MEGABITS = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
WARMING_VISITS = 2  # until the browser has kept its compiled code
SETTLE_MS = 400
STORE = "(texts) => Object.assign(localStorage, JSON.parse(texts))"


class Player(NamedTuple):
    site: str
    query: str
    saves: dict[str, str]


def stock_site() -> Site:
    """An empty page on PyScript and Pyodide, exactly as published."""
    config = {"interpreter": "./python/pyodide.mjs"}
    page = (
        '<!doctype html><link rel="icon" href="data:,"><title>Empty</title><p>Empty'
        '<script type="module" src="pyscript/core.js"></script>'
        f"<script type=py config='{json.dumps(config)}'>"
        'import js; js.document.documentElement.dataset.state = "playing"</script>'
    )
    site = {f"pyscript/{path.name}": path.read_bytes() for path in PYSCRIPT.glob("*.js")}
    site |= {f"python/{path.name}": path.read_bytes() for path in PYODIDE.glob("*.*")}
    return site | {"index.html": page.encode()}


def first_visits(playwright: Playwright, urls: dict[str, str], rounds: int) -> dict[str, float]:
    """Median milliseconds, each in a new profile at 10 Mbit/s."""
    times: dict[str, list[float]] = {name: [] for name in urls}
    for _round in range(rounds):
        for name, url in urls.items():
            with _profile(playwright) as profile:
                times[name].append(_visit(profile, url, is_first=True))
    return {name: median(each) for name, each in times.items()}


def returns(playwright: Playwright, players: dict[str, Player], visits: int) -> dict[str, float]:
    """Median milliseconds, each player in a profile of their own, with a game in progress."""
    times: dict[str, list[float]] = {name: [] for name in players}
    with ExitStack() as stack:
        profiles = {name: stack.enter_context(_profile(playwright)) for name in players}
        for name, player in players.items():
            page = profiles[name].new_page()
            page.goto(player.site + "NOTICES.txt")  # It shares the game's storage.
            page.evaluate(STORE, json.dumps(player.saves))
            page.close()
        for _round in range(WARMING_VISITS + visits):
            for name, player in players.items():
                times[name].append(_visit(profiles[name], player.site + player.query))
    return {name: median(each[WARMING_VISITS:]) for name, each in times.items()}


@contextmanager
def _profile(playwright: Playwright) -> Iterator[BrowserContext]:
    # A real one, on disk: a private window has no cache for compiled code.
    with (
        TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder,
            executable_path=chromium(),
            args=CHROMIUM_FLAGS,
            viewport={"width": 390, "height": 844},
        ) as profile,
    ):
        profile.add_init_script(path=TOOLS / "bench" / "watch.js")
        yield profile


def _visit(profile: BrowserContext, url: str, is_first: bool = False) -> float:
    page = profile.new_page()
    page.wait_for_timeout(4 * SETTLE_MS if is_first else SETTLE_MS)  # for the browser's own work
    if is_first:
        tools = profile.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", TEN_MEGABITS)
    page.goto(url, wait_until="commit")
    ready: float = page.wait_for_function("() => window.readyAt", polling=200).json_value()
    if ready < 0:
        raise RuntimeError(f"{url} said that it was playing, but took no move")
    if not is_first:
        page.wait_for_selector("[data-offline=ready]")
    page.close()
    return ready
