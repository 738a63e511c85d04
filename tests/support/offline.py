"""Steps for tests of the service worker."""

import time

from .player import PATIENCE_MS

WORKERS = """async () => {
  const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
  return [installing?.state, waiting?.state, active?.state, await caches.keys()];
}"""
# Its four files, its library, and our Python for each runtime.
HAS_PYODIDE = """async () => {
  const [name] = await caches.keys();
  const kept = await (await caches.open(name)).keys();
  return kept.filter(({ url }) => /\\/(pyodide|stdlib|python)-\\w{10}/.test(url)).length === 7;
}"""


def kept(player):
    player.page.wait_for_selector("[data-offline=ready]")
    return player


def cut_off(player, server):
    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.close()


def until(player, question):
    """For a question that takes a promise to answer."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not player.page.evaluate(question):
        assert time.monotonic() < deadline, (question, player.page.evaluate(WORKERS))
        player.page.wait_for_timeout(50)
