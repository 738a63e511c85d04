"""Offline play and updates."""

from functools import partial

import pytest
from playwright.sync_api import expect

from clock_solitaire.cli.addresses import with_address
from clock_solitaire.cli.server import Answer
from clock_solitaire.games import PATIENCES
from support.checkout import built_with
from support.hosts import renamed, with_headers
from support.offline import cut_off, kept, until
from support.player import Visitor
from tools.checks.browsers import CHROMIUM_FLAGS, chromium
from tools.programs import RUNTIMES

CACHES = "() => caches.keys()"


@pytest.fixture
def visitor(visitor):
    return partial(visitor, service_workers="allow")


def release(player):
    """Which release's page and which release's Python finish deal 12."""
    player.advance()
    return player.page.title().startswith("B"), player["#headline"].inner_text().endswith("B")


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_after_one_visit_it_plays_offline_on_the_runtime_that_is_cached(visitor, server, runtime):
    guest = visitor()
    player = kept(guest.open())
    player["#open-menu"].click()
    expect(player.page.get_by_text("Ready for offline play.")).to_be_visible()
    cut_off(player, server)
    guest.runtime = None
    for address in ("", "index.html?deal=12"):
        guest.url = server.url + address
        player = guest.open().advance()
        assert player.data("runtime") == runtime
    assert (player.state, player.figures("played")) == ("won", ["1"])
    for game in PATIENCES:
        expect(player.choose(game.id)["html"]).to_have_attribute("data-variant", game.id)
        player.make(player.check().default_move)
        state = player.check()
    assert (player.reload().check(), player.choose("clock").placed) == (state, 52)
    player.menu("licences")
    expect(player.page.frame_locator("#licences iframe").locator("body")).to_contain_text("Pyodide")
    player["#licences [data-close]"].click()
    player.page.goto(server.url + "rules.html")
    expect(player["body"]).to_contain_text("fourth King")
    player.page.goto(server.url + "example/index.html")  # It is not kept, and is no dead end.
    expect(player["h1"]).to_have_text("Clock Solitaire")


def test_once_it_plays_it_needs_no_other_file(visit, server):
    player = visit("deal=12", service_workers="block", viewport={"width": 320, "height": 568})
    player.page.evaluate("async () => void (await document.fonts.ready)")
    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    for game in PATIENCES:
        expect(player.choose(game.id)["html"]).to_have_attribute("data-variant", game.id)
    player.press("h")
    expect(player["#detail"]).to_contain_text(" of ")  # Accordion's hint is the solver's.
    assert player.figures("played") == ["0"]


@pytest.mark.sweep
def test_a_host_that_lowers_the_case_of_paths(visitor, server):
    server.site = {name.replace("zh-Hant/", "zh-hant/"): data for name, data in server.site.items()}
    server.redirects = {"zh-Hant/": "zh-hant/"}
    guest = visitor(locale="zh-TW")
    player = kept(guest.open("deal=12"))
    address = player.page.url.split("?")[0]
    assert address == server.url + "zh-hant/"
    cut_off(player, server)
    for guest.url in (address, server.url):
        assert guest.open("deal=12").advance().state == "won"


@pytest.mark.sweep
def test_a_first_visit_to_the_rules_keeps_them_and_the_game(visitor, server):
    guest = visitor()
    guest.url, guest.runtime = server.url + "rules.html", None
    cut_off(kept(guest.open(wait=False)), server)
    expect(guest.open(wait=False)["body"]).to_contain_text("fourth King")
    guest.url = server.url
    assert guest.open().advance(1).placed == 1


@pytest.mark.sweep
def test_offline_the_light_setting_gives_way_to_a_cached_pyodide(visitor, server):
    guest = visitor()
    guest.runtime = "pyodide"
    player = kept(guest.open())
    player.set(runtime=True)
    guest.runtime = None
    cut_off(player, server)
    assert guest.open().data("runtime") == "pyodide"


def test_an_update_is_all_or_nothing_and_waits_for_the_next_visit(visit, server, next_release):
    player = kept(visit("deal=12").advance(5))
    (old_cache,) = player.page.evaluate(CACHES)
    player.page.evaluate(
        "() => Promise.all(['theirs', 'clock-solitaire:/other/:1'].map((n) => caches.open(n)))"
    )
    server.site = next_release
    server.sent.clear()
    assert player.reload().placed == 5
    until(player, f"async () => !(await caches.has({old_cache!r}))")
    assert player.placed == 5
    assert release(player) == (False, False)
    expect(player.choose("pyramid")["#heading"]).to_have_text("Pyramid")
    player.choose("clock")
    assert len(player.page.evaluate(CACHES)) == 3
    assert not [name for name, _ in server.sent if name.startswith("runtime/")]
    cut_off(player, server)
    player = player.visitor.open()
    assert (player.placed, release(player)) == (52, (True, True))


@pytest.mark.sweep
def test_an_update_does_not_wait_for_pyodide(visitor, server, site, hold):
    guest = visitor()
    guest.runtime = "pyodide"
    player = kept(guest.open("deal=12").advance(5))
    old = next(name for name in site if name.endswith(".asm.wasm")).split("/")[1]
    server.site = with_address(renamed(site, old, "pyodide-0123456789"), server.url)
    hold(".asm.wasm")
    assert outcome_of_an_update(player) == "installed"


def outcome_of_an_update(player):
    return player.page.evaluate("""async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing;
      if (worker) await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker?.state;
    }""")


@pytest.mark.sweep
def test_a_half_finished_update_leaves_the_old_release_working(visit, server, next_release):
    player = kept(visit("deal=12"))
    server.site = {name: data for name, data in next_release.items() if "assets/python" not in name}
    assert outcome_of_an_update(player) == "redundant"
    cut_off(player, server)
    assert release(player.visitor.open()) == (False, False)


@pytest.mark.sweep
def test_a_mistyped_script_spoils_no_update_and_a_mended_host_mends_it(visit, server, next_release):
    player = kept(visit("deal=12"))
    # The same release, but with PyScript at a new address.
    old = next(name for name in next_release if name.endswith("/core.js")).split("/")[1]
    server.site = renamed(next_release, old, "pyscript-0123456789")
    server.faults["/core.js"] = with_headers({"Content-Type": "text/plain"})
    assert outcome_of_an_update(player) == "redundant"
    assert release(player.reload()) == (False, False)
    (old_cache,) = [name for name in player.page.evaluate(CACHES) if name.endswith(player.build)]
    server.faults.clear()
    while player.page.evaluate("(name) => caches.has(name)", old_cache):
        outcome_of_an_update(player)
    assert release(player.reload()) == (True, True)


@pytest.mark.sweep
def test_reloading_brings_the_fix_for_a_deploy_that_raises(visit, server, site, tmp_path):
    broken = built_with(tmp_path, {"app/main.py": ("    page = Page()", "    page = 1 / 0")})
    player = kept(visit("deal=12").advance(5))
    player.visitor.tolerated = ["ZeroDivisionError"]
    (old_cache,) = player.page.evaluate(CACHES)
    server.site = broken
    until(player.reload(), f"async () => !(await caches.has({old_cache!r}))")
    player.page.reload()
    expect(player["#problem"]).to_have_text(
        "The game could not start. Its Python stopped with an error."
    )
    server.site = site
    player.page.reload(wait_until="commit")
    expect(player["html"]).to_have_attribute("data-placed", "5")


@pytest.mark.sweep
@pytest.mark.parametrize("trouble", ["503", "hang"])
def test_a_sick_host_that_forbids_caching_hides_nothing(visit, server, hold, trouble):
    server.faults[""] = with_headers({"Cache-Control": "no-cache"})
    player = kept(visit("deal=12").advance(5))
    server.faults[""] = lambda _: Answer(503)
    if trouble == "hang":
        hold("")
    assert player.reload().advance().state == "won"


@pytest.mark.sweep
def test_an_emptied_cache_fills_again(visit, server):
    player = kept(visit())
    player.page.evaluate(
        "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
    )
    cut_off(kept(player.reload()), server)
    assert player.visitor.open("deal=12").advance().state == "won"


@pytest.mark.sweep
def test_it_installs_as_an_app(browser, server):
    """In a whole browser, since the headless shell installs nothing and so finds no fault."""
    launch = browser.browser_type.launch
    with launch(executable_path=chromium(), channel="chromium", args=CHROMIUM_FLAGS) as whole:
        page = kept(
            Visitor(whole, server.url, "micropython", {"service_workers": "allow"}).open()
        ).page
        faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert [fault["errorId"] for fault in faults["installabilityErrors"]] == ["in-incognito"]
