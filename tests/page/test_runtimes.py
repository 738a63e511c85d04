"""Which runtime plays, and what is downloaded for it."""

import re
from collections import Counter

import pytest

from clock_solitaire.cli.server import Answer
from clock_solitaire.cli.site import PAGES
from support.offline import kept, until
from support.player import Player
from tools.bench.starts import HAS_PYODIDE, TEN_MEGABITS
from tools.checks.pages_server import packed
from tools.site.languages import languages

# So that a busy test machine does not pass for a slow connection.
FAST_CONNECTION = """performance.getEntriesByName = () => [{ responseStart: 1, responseEnd: 2 }];
  const realTimeout = setTimeout;
  setTimeout = (action, ms) => realTimeout(action, ms === 2000 ? 20000 : ms)"""
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
SETTING = """if (location.host)
  localStorage['clock-solitaire:settings'] ??= '{"format":1,"runtime":"%s"}'"""


@pytest.fixture
def guest(visitor):
    guest = visitor(service_workers="allow")
    guest.runtime = None
    return guest


def sent(server, part=""):
    return sum(size for name, size in server.sent if part in name)


def heaviest(site, *prefixes):
    """The language whose own files with these names take the most to send."""

    def weight(code):
        page = site[f"{code}/index.html"].decode()
        named = [*re.findall(r"assets/[\w-]+\.\w+", page), *(f"{code}/{name}" for name in PAGES)]
        files = {name for name in named if name.split("/")[1].startswith(prefixes)}
        return sum(len(packed(site[name])) for name in files)

    return max((each.code for each in languages()[1:]), key=weight)


@pytest.mark.parametrize(
    ("runtime", "files"),
    [
        ("pyodide", None),
        ("micropython", None),
        ("micropython", ("index", "headings")),
        ("micropython", ("index", "headings", "rules", "lab.html", "dialogs", "patience")),
    ],
    ids=["pyodide", "english", "heaviest to start", "heaviest to keep"],
)
def test_a_first_visit_is_small_and_fetches_nothing_twice(visit, server, site, runtime, files):
    code = heaviest(site, *files) if files else "en"
    player = kept(visit("deal=12", service_workers="allow", locale=code))
    assert max(Counter(name for name, _ in server.sent).values()) == 1
    assert sent(server, {"pyodide": "micropython", "micropython": "pyodide"}[runtime]) == 0
    later = ("assets/dialogs", "sw.js", "NOTICES.txt", "assets/courts")
    later += ("rules.html", "lab.html", "assets/lab", "assets/patience")
    before_a_move = sent(server) - sum(sent(server, name) for name in later)
    limits = {"pyodide": (5.7e6, 6e6), "micropython": (450e3, 800e3)}[runtime]
    assert before_a_move <= limits[0]
    assert sent(server) <= limits[1]
    assert player.data("runtime") == runtime


def test_pyodide_plays_when_it_arrives_promptly(guest):
    guest.context.add_init_script(FAST_CONNECTION)
    assert guest.open().data("runtime") == "pyodide"


def test_on_a_slow_connection_the_light_one_plays_and_pyodide_comes_for_next_time(guest):
    page = guest.context.new_page()
    tools = guest.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", TEN_MEGABITS)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    player = Player(guest, page).go("deal=12")
    assert (player.data("runtime"), [url for url in asked if "pyodide" in url]) == (
        "micropython",
        [],
    )
    until(player.advance(3), HAS_PYODIDE)
    assert (player.reload().data("runtime"), player.placed) == ("pyodide", 3)
    assert "clock-solitaire:settings" not in player.storage()


@pytest.mark.parametrize("trouble", ["hangs", "is missing"])
def test_the_light_one_plays_without_asking_if_pyodide(guest, server, hold, trouble):
    guest.tolerated = ["404"]
    server.faults["pyodide.asm.wasm"] = lambda _: Answer(404)
    if trouble == "hangs":
        hold("pyodide.asm.wasm")
    player = guest.open("deal=12").advance()
    assert (player.data("runtime"), player.state, player.problem) == ("micropython", "won", "")


def test_a_chosen_pyodide_that_cannot_run_gives_way_too(guest):
    guest.tolerated = ["No memory"]
    guest.context.add_init_script(SETTING % "pyodide")
    guest.context.add_init_script("""const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = (source, imports) => imports.env.Jsv_GetError_import
        ? Promise.reject(new RangeError("No memory")) : instantiateStreaming(source, imports)""")
    player = guest.open("deal=12").advance()
    assert (player.data("runtime"), player.state) == ("micropython", "won")


@pytest.mark.parametrize("choice", [SAVE_DATA, SETTING % "micropython"], ids=["browser", "setting"])
def test_where_light_is_chosen_pyodide_is_never_fetched(guest, server, choice):
    guest.context.add_init_script(choice)
    player = kept(kept(guest.open()).reload())
    assert (player.data("runtime"), sent(server, "pyodide")) == ("micropython", 0)
    assert guest.open("runtime=pyodide").data("runtime") == "pyodide"


def test_a_stored_choice_of_pyodide_holds_until_the_switch_is_used(guest):
    guest.context.add_init_script(SAVE_DATA + ";" + SETTING % "pyodide")
    player = kept(guest.open())
    assert player.data("runtime") == "pyodide"
    player.set(runtime=True)
    assert player.reload().data("runtime") == "micropython"
    player.set(runtime=False)
    assert player.reload().data("runtime") == "pyodide"  # It is cached, and so costs no data.
