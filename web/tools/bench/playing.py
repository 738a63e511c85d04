"""The cost of a tap, of a card's flight, and of 1,000 games."""

from playwright.sync_api import Browser, CDPSession, Page

# The handler, then style and layout: everything that the next frame waits for but its paint.
TIME_TAPS = """async (games) => {
  const times = [];
  for (let game = 0; game < games; game++) {
    while (document.documentElement.dataset.state === "playing") {
      await new Promise((resolve) => setTimeout(resolve, 250));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const pile = document.querySelector("[data-live]");
      const start = performance.now();
      pile.click();
      await null;
      const changed = performance.now() - start;
      document.body.offsetHeight;
      times.push([changed, performance.now() - start]);
    }
    document.getElementById("new-deal").click();
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
  return times;
}"""
PLAY_GAMES = """async (games) => {
  for (let game = 0; game < games; game++) {
    for (let pile; (pile = document.querySelector("[data-live]")); ) pile.click();
    document.getElementById("new-deal").click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""
ANIMATED = """() => [...new Set(document.getAnimations().flatMap(
  (animation) => animation.effect.getKeyframes().flatMap(Object.keys)))]"""
NOT_PROPERTIES = {"offset", "computedOffset", "easing", "composite"}
# Python's heap is WebAssembly memory, which the browser's own figure leaves out.
NOTE_MEMORIES = """{
  const instantiate = WebAssembly.instantiateStreaming;
  window.memories = [];
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    const parts = Object.values({ ...imports.env, ...made.instance.exports });
    memories.push(...parts.filter((part) => part instanceof WebAssembly.Memory));
    return made;
  };
}"""


class Table:
    def __init__(self, browser: Browser, url: str) -> None:
        self.page: Page = browser.new_page(viewport={"width": 390, "height": 844})
        self.page.add_init_script(NOTE_MEMORIES)
        self.page.goto(url)
        self.page.wait_for_selector("[data-offline=ready]")
        self.page.wait_for_selector("#offline-note:empty", state="attached")
        self._tools: CDPSession = self.page.context.new_cdp_session(self.page)
        self._tools.send("Performance.enable")

    def taps(self) -> tuple[list[float], list[float]]:
        """Sorted times in ms, with the CPU slowed 4 times: until changed, and until laid out."""
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        times = self.page.evaluate(TIME_TAPS, 3)
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        changed, laid_out = map(sorted, zip(*times, strict=True))
        return changed, laid_out

    def flight(self) -> str:
        """What moves, and what the main thread does, between take-off and the slide under."""
        self.page.keyboard.press("Space")
        moving = set(self.page.evaluate(ANIMATED)) - NOT_PROPERTIES
        self.page.wait_for_timeout(100)
        before = self._metrics()
        self.page.wait_for_timeout(300)
        after = self._metrics()
        layouts, script = (after[key] - before[key] for key in ("LayoutCount", "ScriptDuration"))
        work = f"{layouts:.0f} layouts and {script * 1000:.1f} ms of script in 300 ms"
        return f"{', '.join(sorted(moving))}; {work}"

    def footprint_after(self, games: int) -> str:
        self.page.evaluate(PLAY_GAMES, games)
        self.page.wait_for_timeout(2000)
        for _ in range(3):  # Each pass frees proxies, whose targets the next can free.
            self._tools.send("HeapProfiler.collectGarbage")
            self.page.wait_for_timeout(200)
        now = self._metrics()
        elements = self.page.evaluate("() => document.querySelectorAll('*').length")
        python = self.page.evaluate("() => memories[0].buffer.byteLength")
        return (
            f"{elements} elements, {now['JSEventListeners']:.0f} listeners, "
            f"{now['JSHeapUsedSize'] / 1e6:.1f} MB script heap, {python / 1e6:.1f} MB Python"
        )

    def _metrics(self) -> dict[str, float]:
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return {metric["name"]: metric["value"] for metric in metrics}
