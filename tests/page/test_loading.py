"""Before Python is ready, and when it never is."""

from collections import Counter
from threading import Event

import pytest
from playwright.sync_api import expect

from clock_solitaire.cli.server import Answer
from clock_solitaire.cli.site import write_site


@pytest.fixture
def hold(server):
    """Keeps a file back until the event that this returns is set."""
    released = Event()

    def hold(ending):
        def wait(answer):
            released.wait()
            return answer

        server.faults[ending] = wait
        return released

    yield hold
    released.set()


@pytest.fixture
def guest(visitor):
    """Names no runtime in the address."""
    guest = visitor()
    guest.runtime = None
    return guest


def test_a_first_visit_is_small_and_fetches_nothing_twice(visit, server, runtime):
    visit("deal=12", service_workers="allow").page.wait_for_selector("[data-offline=ready]")
    assert max(Counter(name for name, _ in server.sent).values()) == 1
    assert sum(size for _, size in server.sent) <= {"pyodide": 5.6e6, "micropython": 430e3}[runtime]
    other = {"pyodide": "micropython", "micropython": "pyodide"}[runtime]
    assert not [name for name, _ in server.sent if other in name]


def test_while_it_loads(visitor, runtime, hold, server):
    released = hold(".wasm")
    player = visitor().open("deal=617&variant=twelve&theme=contrast", wait=False)
    player.page.wait_for_function("() => document.querySelector('#progress')?.value > 0.02")
    assert (player.state, player.data("theme")) == ("loading", "contrast")
    assert player[".card:visible"].count() == 48
    assert player["#progress"].evaluate("(bar) => bar.value") < 0.5
    player.menu("rules")
    player.press("Escape")
    player.pile(12).click()
    expect(player["#primary"]).to_have_text("One moment…")
    assert any("python-" in name for name, _ in server.sent)
    released.set()
    assert player.ready().placed == 1
    expect(player["#primary"]).to_have_text("Turn a card")


def test_an_early_tap_is_dropped_when_a_saved_game_resumes(visitor, hold):
    guest = visitor()
    guest.open("deal=617").advance(5)
    guest.runtime, released = "pyodide", hold("pyodide.asm.wasm")
    player = guest.open(wait=False)
    player.pile(13).click()
    released.set()
    assert player.ready().placed == 5


def test_a_slow_download_offers_a_quick_start_and_remembers_it(guest, hold):
    hold("pyodide.asm.wasm")
    player = guest.open(wait=False)
    player.page.get_by_role("button", name="Quick start").click()
    assert player.ready().data("runtime") == "micropython"
    expect(player["#secondary"]).to_be_hidden()
    assert player.reload().data("runtime") == "micropython"


@pytest.mark.parametrize("connection", ["{ saveData: true }", "{ effectiveType: '2g' }"])
def test_a_sparing_connection_gets_the_light_runtime_unless_one_is_named(guest, connection):
    guest.context.add_init_script(
        f"Object.defineProperty(navigator, 'connection', {{ value: {connection} }})"
    )
    assert guest.open().data("runtime") == "micropython"
    assert guest.open("runtime=pyodide").data("runtime") == "pyodide"


def test_the_runtime_is_a_setting(guest):
    player = guest.open()
    assert player.data("runtime") == "pyodide"
    player.set(runtime="micropython")
    assert player.reload().data("runtime") == "micropython"


def test_pyodide_missing_falls_back_to_the_light_runtime(guest, server):
    guest.tolerated = ["404"]
    server.faults["pyodide.asm.wasm"] = lambda _: Answer(404)
    player = guest.open("deal=12").advance()
    assert (player.data("runtime"), player.state, player.problem) == ("micropython", "won", "")


FAULTS = {
    "missing": lambda _: Answer(404),
    "mistyped": lambda sent: Answer(200, sent.headers | {"Content-Type": "text/plain"}, sent.body),
}


@pytest.mark.parametrize(
    ("file", "fault"),
    [(".wasm", "missing"), (".wasm", "mistyped"), (".mjs", "mistyped"), (".gz", "missing")],
)
def test_a_bad_file_ends_in_a_message_and_retry(visitor, server, runtime, file, fault):
    guest = visitor()
    guest.tolerated = ["404", "MIME type"]
    server.faults[file] = FAULTS[fault]
    player = guest.open(wait=False)
    expect(player["[role=alert]:visible"]).to_contain_text(file)
    assert (player.state, player.data("runtime")) == ("error", runtime)
    server.faults.clear()
    with player.page.expect_navigation():
        player["#retry"].click()
    assert player.ready().advance(1).placed == 1


def test_a_stalled_file_ends_in_a_message(visitor, hold):
    hold(".wasm")
    guest = visitor()
    guest.context.clock.install()
    player = guest.open(wait=False)
    player.page.wait_for_function("() => document.querySelector('#progress')?.value > 0.33")
    while player.state == "loading":
        guest.context.clock.run_for(16_000)
    assert "micropython.wasm has stalled" in player.problem
    expect(player["#retry"]).to_be_visible()


def test_without_javascript(visitor):
    player = visitor(java_script_enabled=False).open(wait=False)
    expect(player.page.get_by_text("This game needs JavaScript")).to_be_visible()
    expect(player.page.get_by_text("Why the fourth King ends it")).to_be_visible()
    assert player[".card:visible"].count() == 52


def test_opened_from_disk(guest, site, tmp_path):
    write_site(site, tmp_path)
    guest.url, guest.tolerated = (tmp_path / "index.html").as_uri(), ["CORS", "ERR_FAILED"]
    player = guest.open(wait=False)
    expect(player["#problem"]).to_contain_text("python3 build.py serve")
    assert player.state == "error"


def test_a_browser_that_is_too_old_is_told_so(guest):
    guest.context.add_init_script("delete window.DecompressionStream")
    player = guest.open(wait=False)
    expect(player["#problem"]).to_contain_text("this browser is too old")
    assert (player.state, player["#retry"].is_visible()) == ("error", False)


def test_after_a_crash_retry_picks_up_the_last_move(visit, runtime):
    player = visit("deal=617").advance(5)
    player.visitor.tolerated = [""]
    player.page.evaluate("() => void (clockHost.focusIsOn = undefined)")
    player["#primary"].click()
    expect(player["#problem"]).to_contain_text("Something went wrong")
    with player.page.expect_navigation():
        player["#retry"].click()
    assert (player.ready().placed, player.problem) == (6, "")
