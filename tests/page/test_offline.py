"""Offline play and updates."""

import subprocess
import sys
from functools import partial

import pytest
from playwright.sync_api import expect

from clock_solitaire.cli.site import read_site
from support.checkout import copy_ready_to_build

CACHES = "() => caches.keys()"


@pytest.fixture(scope="session")
def next_release(tmp_path_factory, site):
    """The page and the Python both change, so that a mix of releases would show."""
    checkout = copy_ready_to_build(tmp_path_factory.mktemp("next") / "checkout")
    for name, old in (
        ("app/scene/clock/captions.py", "You win!"),
        ("pages/index.html", "<title>"),
    ):
        path = checkout / "web" / name
        path.write_text(path.read_text().replace(old, old + " B"))
    with (checkout / "web/app/main.py").open("a") as main:
        main.write("RELEASE = 'B'\n")
    subprocess.run([sys.executable, checkout / "build.py"], check=True)
    return read_site(checkout / "dist")


@pytest.fixture
def visitor(visitor):
    return partial(visitor, service_workers="allow")


def kept(player):
    player.page.wait_for_selector("[data-offline=ready]")
    return player


def cut_off(player, server):
    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.close()


def release(player):
    """Which release's page and which release's Python finish deal 12."""
    player.advance()
    return player.page.title().startswith("B"), player["#headline"].inner_text().endswith("B")


def test_after_one_visit_it_plays_offline_on_the_runtime_that_is_cached(visit, server, runtime):
    player = kept(visit())
    expect(player["#offline-state"]).to_have_text("Ready for offline play.")
    cut_off(player, server)
    guest = player.visitor
    guest.runtime = None
    for address in ("", "index.html", "?deal=12"):
        guest.url = server.url + address
        player = guest.open().advance()
        assert player.data("runtime") == runtime
    assert (player.state, player.figures("played")) == ("won", ["1"])
    player.menu("rules")


def test_offline_the_light_setting_gives_way_to_a_cached_pyodide(visitor, server):
    guest = visitor()
    guest.runtime = None
    player = kept(guest.open())
    player.set(runtime="micropython")
    cut_off(player, server)
    assert guest.open().data("runtime") == "pyodide"


def test_an_update_is_all_or_nothing_and_waits_for_the_next_visit(
    visit, server, next_release, runtime
):
    player = kept(visit("deal=12").advance(5))
    (old_cache,) = player.page.evaluate(CACHES)
    player.page.evaluate(
        "() => Promise.all(['theirs', 'clock-solitaire:/other/:1'].map((n) => caches.open(n)))"
    )
    server.site = next_release
    server.sent.clear()
    assert player.reload().placed == 5
    while old_cache in player.page.evaluate(CACHES):
        assert player.placed == 5
    assert release(player) == (False, False)
    assert len(player.page.evaluate(CACHES)) == 3
    assert not [name for name, _ in server.sent if name.startswith("runtime/")]
    cut_off(player, server)
    player = player.visitor.open()
    assert (player.placed, release(player)) == (52, (True, True))


def test_a_half_finished_update_leaves_the_old_release_working(visit, server, next_release):
    player = kept(visit("deal=12"))
    server.site = {name: data for name, data in next_release.items() if "assets/python" not in name}
    outcome = player.page.evaluate("""async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing;
      if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
      return [registration.waiting, worker?.state];
    }""")
    assert outcome == [None, "redundant"]
    cut_off(player, server)
    assert release(player.visitor.open()) == (False, False)


def test_an_emptied_cache_fills_again(visit, server):
    player = kept(visit())
    player.page.evaluate(
        "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
    )
    cut_off(kept(player.reload()), server)
    assert player.visitor.open("deal=12").advance().state == "won"


def test_it_installs_as_an_app(visit):
    page = kept(visit()).page
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {fault["errorId"] for fault in faults["installabilityErrors"]} <= {"in-incognito"}


def test_retry_takes_the_update_when_the_cached_release_cannot_start(visit, server, next_release):
    player = kept(visit("deal=12"))
    player.visitor.runtime, player.visitor.tolerated = "pyodide", ["404"]
    server.site = next_release
    with player.go("deal=12", wait=False).page.expect_navigation(wait_until="commit"):
        player["#retry"].click()
    assert release(player.ready()) == (True, True)
