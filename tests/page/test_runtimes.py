"""Which runtime plays, and what is downloaded for it."""

import re
from collections import Counter
from threading import Event

import pytest
from playwright.sync_api import expect

from clock_solitaire.cli.server import Answer
from clock_solitaire.cli.site import PAGES
from support.offline import HAS_PYODIDE, kept, until
from support.player import PATIENCE_MS, Player
from tools.checks.pages_server import packed
from tools.site.languages import languages

# How much longer this machine's start is to seem. At 0, a busy one does not pass for a slow one.
PACE = "{ const now = performance.now.bind(performance); performance.now = () => now() * %d }"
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
        ("micropython", ("index", "headings", "rules", "lab.html")),
    ],
    ids=["pyodide", "english", "heaviest to start", "heaviest to keep"],
)
def test_a_first_visit_is_small_and_fetches_nothing_twice(visit, server, site, runtime, files):
    code = heaviest(site, *files) if files else "en"
    player = kept(visit("deal=12", service_workers="allow", locale=code))
    assert max(Counter(name for name, _ in server.sent).values()) == 1
    assert sent(server, {"pyodide": "micropython", "micropython": "pyodide"}[runtime]) == 0
    later = ("sw.js", "NOTICES.txt", "assets/courts", "rules.html", "lab.html")
    before_a_move = sent(server) - sum(sent(server, name) for name in later)
    limits = {"pyodide": (5.8e6, 6.05e6), "micropython": (550e3, 800e3)}[runtime]
    assert before_a_move <= limits[0]
    assert sent(server) <= limits[1]
    assert player.data("runtime") == runtime


def paced(guest, pace):
    page = guest.context.new_page()
    page.add_init_script(PACE % pace)
    return Player(guest, page).go("deal=12")


def test_pyodide_is_the_default_while_the_device_is_quick_enough(guest, server):
    slow = kept(paced(guest, 100))
    assert kept(slow.advance(3).reload()).data("runtime") == "micropython"
    assert sent(server, "pyodide") == 0
    slow.page.close()
    until(paced(guest, 0), HAS_PYODIDE)
    tabs = [paced(guest, pace) for pace in (100, 0, 0)]
    assert [(tab.data("runtime"), tab.placed) for tab in tabs] == [
        ("pyodide", 3),
        ("micropython", 3),
        ("micropython", 3),
    ]
    assert "clock-solitaire:settings" not in tabs[0].storage()


@pytest.mark.sweep
@pytest.mark.parametrize("trouble", ["hangs", "is missing"])
def test_the_light_one_plays_without_asking_if_pyodide(guest, server, hold, trouble):
    guest.tolerated = ["404"]
    guest.context.add_init_script(SETTING % "pyodide")
    guest.context.clock.install()
    server.faults["pyodide.asm.wasm"] = lambda _: Answer(404)
    if trouble == "hangs":
        hold("pyodide.asm.wasm")
    player = guest.open("deal=12", wait=False)
    while trouble == "hangs" and player.data("runtime") != "micropython":
        guest.context.clock.run_for(8_000)
    expect(player["html"]).to_have_attribute("data-state", "playing")
    assert (player.advance().state, player.problem) == ("won", "")
    assert player.data("runtime") == "micropython"


@pytest.mark.sweep
def test_a_chosen_pyodide_that_cannot_run_gives_way_too(guest):
    guest.tolerated = ["No memory"]
    guest.context.add_init_script(SETTING % "pyodide")
    guest.context.add_init_script("""const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = (source, imports) => imports.env.Jsv_GetError_import
        ? Promise.reject(new RangeError("No memory")) : instantiateStreaming(source, imports)""")
    player = guest.open("deal=12").advance()
    assert (player.data("runtime"), player.state) == ("micropython", "won")


@pytest.mark.sweep
@pytest.mark.parametrize("choice", [SAVE_DATA, SETTING % "micropython"], ids=["browser", "setting"])
def test_where_light_is_chosen_pyodide_is_never_fetched(guest, server, choice):
    guest.context.add_init_script(choice)
    player = kept(kept(guest.open()).reload())
    assert (player.data("runtime"), sent(server, "pyodide")) == ("micropython", 0)
    assert guest.open("runtime=pyodide").data("runtime") == "pyodide"


@pytest.mark.sweep
def test_a_stored_choice_of_pyodide_holds_until_the_switch_is_used(guest):
    guest.context.add_init_script(";".join([SAVE_DATA, PACE % 0, SETTING % "pyodide"]))
    player = kept(guest.open())
    assert player.data("runtime") == "pyodide"
    player.set(runtime=True)
    assert player.reload().data("runtime") == "micropython"
    player.set(runtime=False)
    assert player.reload().data("runtime") == "pyodide"  # It is cached, and so costs no data.


def test_chrome_on_an_ipad_that_claims_to_be_an_old_safari_starts_light(visit):
    claim = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 CriOS/140 Version/11.1.1 Safari/605.1.15"
    assert visit("embed=1", user_agent=claim).advance(1).placed == 1


@pytest.mark.sweep
def test_a_pyodide_that_does_not_arrive_is_tried_again_at_the_next_visit(guest, server):
    guest.context.add_init_script(PACE % 0)
    refused = Event()
    server.faults["pyodide.asm.wasm"] = lambda _: refused.set() or Answer(503)
    player = kept(guest.open())
    assert refused.wait(PATIENCE_MS / 1000)
    assert kept(player.reload()).data("runtime") == "micropython"
    server.faults.clear()
    while not kept(player.reload()).page.evaluate(HAS_PYODIDE):
        assert player.state == "playing"
    assert player.reload().data("runtime") == "pyodide"
