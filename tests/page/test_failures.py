"""When the game cannot start or go on, it says why, and Retry mends it."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from clock_solitaire.cli.server import Answer
from clock_solitaire.cli.site import write_site
from support.hosts import with_headers


def scrambled(sent):
    content = gzip.decompress(sent.body)
    return Answer(200, sent.headers, gzip.compress(content[:99] + bytes(len(content) - 99), 1))


def dropped(_sent):
    raise ConnectionAbortedError


FAULTS = {
    "missing": (".wasm", lambda _: Answer(404), "error 404 for"),
    "mistyped": (".js", with_headers({"Content-Type": "text/plain"}), "the wrong type"),
    "cut short": (".files.gz", lambda sent: Answer(200, {}, b"{}"), ".files.gz damaged"),
    "damaged, at the right length": (".wasm", scrambled, ".wasm damaged"),
    "unreachable": (".wasm", dropped, "Check your connection"),
}


@pytest.mark.parametrize(
    ("runtime", "fault"),
    [
        *(("micropython", fault) for fault in FAULTS),
        pytest.param("pyodide", "damaged, at the right length", marks=pytest.mark.sweep),
    ],
)
def test_a_bad_file_ends_in_its_cause_and_retry(visitor, server, runtime, fault):
    ending, answer, cause = FAULTS[fault]
    server.faults[ending] = answer
    guest = visitor()
    guest.tolerated = [""]
    player = guest.open(wait=False)
    expect(player["[role=alert]:visible"]).to_contain_text(cause)
    assert ("connection" in player.problem) == (fault == "unreachable")
    assert (player.state, player.data("runtime")) == ("error", runtime)
    server.faults.clear()
    with player.page.expect_navigation():
        player["#retry"].click()
    assert player.ready().advance(1).placed == 1


@pytest.mark.sweep
def test_a_stalled_file_has_a_message_until_it_comes(visitor, hold):
    released = hold(".wasm")
    guest = visitor()
    guest.context.clock.install()
    player = guest.open(wait=False)
    while "micropython.wasm has stalled" not in player.problem:
        player.page.wait_for_function("() => document.querySelector('[href$=\"core.js\"]')")
        guest.context.clock.run_for(16_000)
    expect(player["#retry"]).to_be_visible()
    released.set()
    expect(player["html"]).to_have_attribute("data-state", "playing")
    assert player.problem == ""


@pytest.mark.sweep
def test_a_script_that_is_still_arriving_has_not_stalled(visit, server, site):
    (script,) = [name for name in site if "/core-" in name]
    server.faults[script] = with_headers({"Cache-Control": "no-store"})
    player = visit()
    player.page.clock.install()
    tools = player.page.context.new_cdp_session(player.page)
    tools.send("Network.enable")
    slow = {"offline": False, "latency": 0, "uploadThroughput": -1}
    tools.send("Network.emulateNetworkConditions", slow | {"downloadThroughput": 8000})
    player.go("deal=12", wait=False)
    for _ in range(4):
        share = player["#progress"].evaluate("(bar) => bar.value")
        expect(player["#progress"]).not_to_have_js_property("value", share)
        player.page.clock.run_for(6000)
    tools.send("Network.emulateNetworkConditions", slow | {"downloadThroughput": -1})
    assert player.ready().state == "playing"


@pytest.mark.sweep
def test_someone_elses_errors_are_not_ours(visitor, runtime):
    guest = visitor()
    guest.tolerated = ["nothing", "stray"]
    guest.context.add_init_script("""window.thrown = 0;
      setInterval(() => { thrown++; Promise.reject(new Error("stray")); nothing() }, 50)""")
    player = guest.open()
    player.page.wait_for_function(
        "(before) => thrown > before + 2", arg=player.page.evaluate("thrown")
    )
    assert (player.advance(1).placed, player.problem) == (1, "")


def test_after_a_crash_retry_picks_up_the_last_move(visit, runtime):
    player = visit("deal=617").advance(5)
    player.visitor.tolerated = [""]
    player.page.evaluate("() => void (clockHost.focusIsOn = undefined)")
    player["#primary"].click()
    expect(player["#problem"]).to_contain_text("Something went wrong")
    with player.page.expect_navigation():
        player["#retry"].click()
    assert (player.ready().placed, player.problem) == (6, "")


@pytest.mark.sweep
@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "delete AbortSignal.timeout",
        "CSS.supports = (_, value) => !value.includes('vh')",
    ],
)
def test_a_browser_that_is_too_old_is_told_so(visitor, server, lack):
    guest = visitor()
    guest.context.add_init_script(lack)
    player = guest.open(wait=False)
    expect(player["[role=alert]:visible"]).to_contain_text("this browser is too old")
    assert (player.state, player["#retry"].is_visible()) == ("error", False)
    assert not [name for name, _ in server.sent if name.startswith("runtime/")]


@pytest.mark.sweep
def test_opened_from_disk(visitor, site, tmp_path):
    write_site(site, tmp_path)
    guest = visitor()
    guest.url, guest.tolerated = (tmp_path / "index.html").as_uri(), ["CORS", "ERR_FAILED"]
    player = guest.open(wait=False)
    expect(player["#problem"]).to_contain_text("python3 build.py serve")
    assert player.state == "error"


@pytest.mark.sweep
@pytest.mark.parametrize("trouble", ["a file", "no script"])
def test_the_lab_fails_in_its_own_name(visitor, server, trouble):
    server.faults[".wasm"] = lambda _: Answer(503)
    guest = visitor(java_script_enabled=trouble == "a file")
    guest.url, guest.tolerated = server.url + "lab.html", ["503"]
    expect(guest.open(wait=False)[".notice:visible p"]).to_contain_text(re.compile("^The lab "))
