"""From navigation until a move is accepted: a first visit at 10 Mbit/s, then warm ones."""

from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright

from ..checks.browsers import CHROMIUM_FLAGS, chromium
from ..checks.pages_server import PagesServer
from ..programs import TOOLS

TEN_MEGABITS = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
RESULT = """() => {
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return paint && measured.ready && { ...measured, paint: paint.startTime };
}"""
# Its four files, its library, and our Python for each runtime.
HAS_PYODIDE = """async () => {
  const [name] = await caches.keys();
  const kept = await (await caches.open(name)).keys();
  return kept.filter(({ url }) => /\\/(pyodide|stdlib|python)-\\w{10}/.test(url)).length === 7;
}"""
IS_SLOW = "() => Boolean(localStorage['clock-solitaire-slow'])"
WARM_VISITS = 3
SLOW_PHONE = 4  # times slower
Figures = dict[str, float]


class Start(NamedTuple):
    server: PagesServer
    query: str = ""
    slowed: int = 1


def measure(playwright: Playwright, pages: dict[str, Start], rounds: int) -> dict[str, Figures]:
    """Medians by page. Rounds are interleaved, so that a noisy minute hurts every page alike."""
    samples: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in pages}
    for done in range(rounds):
        print(f"Starts, round {done + 1} of {rounds}…", flush=True)
        for name, start in pages.items():
            for figure, value in _round(playwright, start).items():
                samples[name][figure].append(value)
    return {
        name: {figure: (max if "shift" in figure else median)(v) for figure, v in figures.items()}
        for name, figures in samples.items()
    }


def new_profile(playwright: Playwright, folder: str) -> BrowserContext:
    # A real profile on disk: a private window has no cache for compiled code.
    context = playwright.chromium.launch_persistent_context(
        folder,
        executable_path=chromium(),
        args=CHROMIUM_FLAGS,
        viewport={"width": 390, "height": 844},
    )
    context.add_init_script(path=TOOLS / "bench" / "watch.js")
    return context


def _round(playwright: Playwright, start: Start) -> Figures:
    server, url = start.server, start.server.url + start.query
    with TemporaryDirectory() as profile:
        context = new_profile(playwright, profile)
        server.sent.clear()
        cold = visit(context, url, start.slowed, is_first=True)
        sent = list(server.sent)
        visit(context, url, start.slowed)
        warms = [visit(context, url, start.slowed) for _ in range(WARM_VISITS)]
        warm = {figure: median(each[figure] for each in warms) for figure in cold}
        context.close()
    return {
        **{f"cold {figure}": value for figure, value in cold.items()},
        **{f"warm {figure}": value for figure, value in warm.items()},
        "all bytes": sum(size for _, size in sent),
    }


def visit(context: BrowserContext, url: str, slowed: int = 1, is_first: bool = False) -> Figures:
    page = context.new_page()
    page.wait_for_timeout(1500)  # Lets the browser finish its own start, off the clock.
    tools = context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    if is_first:
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", TEN_MEGABITS)
    page.goto(url, wait_until="commit")
    result: Figures = page.wait_for_function(RESULT, polling=500, timeout=120_000).json_value()
    if result["ready"] < 0:
        raise RuntimeError(f"{url} said that it was playing, but took no move")
    if page.get_attribute("html", "data-runtime"):
        page.wait_for_selector("[data-offline=ready]")
        while not ("runtime=" in url or page.evaluate(IS_SLOW) or page.evaluate(HAS_PYODIDE)):
            page.wait_for_timeout(200)
    page.close()
    return result
