import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from support.player import Visitor
from tools.assemble import assemble
from tools.browsers import CHROMIUM_FLAGS, chromium
from tools.pages_server import PagesServer
from tools.runtimes import NAMES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    return assemble()


@pytest.fixture
def server(site):
    server = PagesServer(site)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)


@pytest.fixture(params=NAMES)
def runtime(request):
    return request.param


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
