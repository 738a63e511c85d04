from threading import Event

import pytest
from playwright.sync_api import sync_playwright

from support.checkout import built_with
from support.player import Player, Visitor
from tools.checks.browsers import CHROMIUM_FLAGS, lightest_chromium
from tools.checks.pages_server import PagesServer


@pytest.fixture(params=[pytest.param("pyodide", marks=pytest.mark.sweep), "micropython"])
def runtime(request):
    """Pyodide takes seconds to start, so to repeat a test on it is a sweep."""
    return request.param


@pytest.fixture
def server(site):
    server = PagesServer(site)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # No test runs for long enough to repay the optimising of its WebAssembly.
        flags = [*CHROMIUM_FLAGS, "--js-flags=--liftoff-only", "--disable-gpu"]
        yield playwright.chromium.launch(executable_path=lightest_chromium(), args=flags)


@pytest.fixture(scope="session")
def next_release(tmp_path_factory, site):
    """The page and the Python both change, so that a mix of releases would show."""
    edits = {
        "app/clock/endings.py": "You win!",
        "app/patience/games/pyramid.py": "The pyramid is gone.",
        "pages/parts.html": "<title>",
    }
    return built_with(tmp_path_factory.mktemp("next"), {n: (t, t + " B") for n, t in edits.items()})


@pytest.fixture
def visitor(request, browser, server):
    """Makes browser profiles. A test fails on any console error or outside request in them.

    They use both runtimes in turn if the test asks for `runtime`, and else the light one.
    """
    both = "runtime" in request.fixturenames
    runtime = request.getfixturevalue("runtime") if both else "micropython"
    made = []

    def make(**options):
        made.append(Visitor(browser, server.url, runtime, options))
        return made[-1]

    yield make
    complaints = [complaint for each in made for complaint in each.close()]
    assert complaints == []


@pytest.fixture
def visit(visitor):
    """Opens the game in a new profile."""
    return lambda query="", **options: visitor(**options).open(query)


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
def host(visitor):
    """A page on another site, with the given body."""
    server = PagesServer({})

    def host(body):
        server.site["index.html"] = f'<!doctype html><link rel="icon" href="data:,">{body}'.encode()
        guest = visitor(viewport={"width": 900, "height": 700}, service_workers="allow")
        page = guest.context.new_page()
        page.goto(server.url.replace("127.0.0.1", "localhost"))
        frames = [element.content_frame() for element in page.query_selector_all("iframe")]
        return page, [Player(guest, frame).ready() for frame in frames]

    yield host
    server.stop()
