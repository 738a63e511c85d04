"""From a real click to the next paint on a slow phone, against a still copy of the page."""

import re
from statistics import median

from playwright.sync_api import Browser, Page

from ..checks.pages_server import PagesServer

SLOW_PHONE = 4  # times slower
TURNS, TAPS_A_TURN, BETWEEN_MS = 3, 15, 250
SHORTEST_MS = 16  # Event Timing leaves out whatever is quicker.
TIME_TAPS = f"""() => {{
  window.taps = {{}};
  new PerformanceObserver((list) => {{
    for (const {{ interactionId: id, duration }} of list.getEntries()) {{
      if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
    }}
  }}).observe({{ type: "event", durationThreshold: {SHORTEST_MS} }});
}}"""
MOVE_A_CARD = """<script>
  let moved = 0;
  primary.onclick = () => {
    const { style } = document.querySelectorAll(".card")[moved++];
    style.setProperty("--x", -style.getPropertyValue("--x") || 200);
  };
</script>"""


def tap_times(browser: Browser, urls: dict[str, str]) -> dict[str, float]:
    """Median milliseconds for each of the games, which must outlast the taps, and for "still"."""
    pages = {name: _open(browser, url) for name, url in urls.items()}
    markup = next(iter(pages.values())).content()
    still = re.sub(r"<script.*?</script>|<meta http-equiv.*?>|<link .*?>", "", markup, flags=re.S)
    pages["still"] = _open(browser, PagesServer({"index.html": (still + MOVE_A_CARD).encode()}).url)
    for _turn in range(TURNS):
        for page in pages.values():
            _tap(page)
    times = {name: page.evaluate("() => Object.values(taps)") for name, page in pages.items()}
    count = TURNS * TAPS_A_TURN
    return {name: median((each + [SHORTEST_MS] * count)[:count]) for name, each in times.items()}


def _open(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.goto(url)
    page.wait_for_selector("[data-offline=ready]:not([data-dealing])")
    page.evaluate(TIME_TAPS)
    return page


def _tap(page: Page) -> None:
    box, before = page.locator("#primary").bounding_box(), page.inner_html("#table")
    assert box
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOW_PHONE})
    for _ in range(TAPS_A_TURN):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(BETWEEN_MS)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.wait_for_timeout(4 * BETWEEN_MS)
    if page.inner_html("#table") == before:
        raise RuntimeError(f"taps moved no card at {page.url}")
