import pytest
from playwright.sync_api import sync_playwright

from support.player import Visitor
from tools.checks.browsers import CHROMIUM_FLAGS, chromium
from tools.checks.pages_server import PagesServer


@pytest.fixture
def server(site):
    server = PagesServer(site)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=CHROMIUM_FLAGS)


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
