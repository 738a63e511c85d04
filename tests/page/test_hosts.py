"""Playing, offline and embedded, on hosts that are not ours."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from clock_solitaire.cli.addresses import with_address
from support import hosts
from support.offline import cut_off, kept
from support.player import Player

pytestmark = pytest.mark.sweep

SANDBOX = 'sandbox="allow-scripts"'


@pytest.fixture(params=[hosts.nginx, hosts.gzip_encoding, hosts.no_folder_index, hosts.no_cors])
def server(request, server):
    server.site = with_address(server.site, server.url)
    request.param(server)
    server.kind = request.param
    return server


@pytest.mark.parametrize(
    ("server", "runtime"),
    [
        (hosts.nginx, "pyodide"),
        (hosts.nginx, "micropython"),
        (hosts.gzip_encoding, "pyodide"),
        (hosts.gzip_encoding, "micropython"),
        (hosts.no_folder_index, "micropython"),
        (hosts.no_cors, "micropython"),
    ],
    indirect=["server"],
)
def test_it_plays_and_is_kept_for_offline(visitor, server, runtime):
    guest = visitor(service_workers="allow")
    guest.url += "index.html"
    player = kept(guest.open("deal=5329").advance())
    cut_off(player, server)
    player = guest.open("deal=12")
    assert (player.advance().state, player.data("runtime")) == ("won", runtime)


def test_every_address_that_it_gives_out_works(visitor, server, host):
    guest = visitor()
    guest.url += "index.html"
    player = guest.open("deal=617")
    player.menu("share")
    link = player["#share-link"].input_value()
    player.press("Escape")
    player.menu("snippet")
    snippet = player["#snippet-text"].input_value()
    assert ("sandbox" in snippet) == (server.kind is not hosts.no_cors)
    _, (embedded,) = host(snippet)
    assert embedded.advance(1).placed == 1
    start = urljoin(server.url, json.loads(server.site["manifest.webmanifest"])["start_url"])
    for address in (link, start, embedded["#full-game"].evaluate("(link) => link.href")):
        assert player.page.request.get(address).ok, address
    player.page.get_by_role("link", name="example page").click()
    example = Player(guest, player.page.wait_for_selector("iframe[src]").content_frame())
    assert example.ready().advance(1).placed == 1


@pytest.mark.parametrize("server", [hosts.gzip_encoding], indirect=True)
def test_pyodide_runs_sandboxed_where_the_browser_unpacks_its_library(server, host):
    address = f"{server.url}?embed=1&runtime=pyodide"
    _, (game,) = host(f'<iframe src="{address}" {SANDBOX}></iframe>')
    assert game.advance(1).placed == 1


@pytest.mark.parametrize("server", [hosts.no_cors], indirect=True)
def test_a_sandboxed_frame_names_the_missing_header(visitor, server):
    guest = visitor()
    guest.tolerated = ["CORS", "ERR_FAILED"]
    page = guest.context.new_page()
    server.site["host.html"] = (
        f'<link rel="icon" href="data:,"><iframe src="./?embed=1" {SANDBOX}></iframe>'.encode()
    )
    page.goto(server.url + "host.html")
    problem = page.frame_locator("iframe").locator("#problem")
    expect(problem).to_contain_text("must send the header Access-Control-Allow-Origin")
    expect(problem).not_to_contain_text("connection")
