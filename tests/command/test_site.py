import json
import re
from contextlib import contextmanager
from urllib.parse import urldefrag, urljoin

import pytest

from clock_solitaire.cli.addresses import read_address, with_address
from clock_solitaire.cli.site import STAGING, read_site, write_site
from clock_solitaire.cli.usage import UsageError
from support.systems import needs_posix


def test_writing_again_removes_only_our_own_old_files(tmp_path):
    write_site({"index.html": b"A", "assets/a.js": b"A"}, tmp_path)
    (tmp_path / "CNAME").write_text("example.org")
    write_site({"index.html": b"B"}, tmp_path)
    assert read_site(tmp_path) == {"index.html": b"B"}
    assert (tmp_path / "CNAME").exists()
    assert not (tmp_path / "assets").exists()


@pytest.mark.parametrize(("target", "cause"), [(".", "other files"), ("index.html", "is a file")])
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, target, cause):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(UsageError, match=cause):
        write_site({"index.html": b"A"}, tmp_path / target)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("name", [".DS_Store", "Thumbs.db", "desktop.ini"])
def test_a_folder_that_looks_empty_is_empty_enough(tmp_path, name):
    (tmp_path / name).write_text("icons")
    write_site({"index.html": b"A"}, tmp_path)
    assert (read_site(tmp_path), (tmp_path / name).read_text()) == ({"index.html": b"A"}, "icons")


def test_what_a_killed_export_left_is_cleared(tmp_path):
    (tmp_path / STAGING).mkdir()
    (tmp_path / STAGING / "half").write_text("A")
    write_site({"index.html": b"B"}, tmp_path)
    assert (read_site(tmp_path), (tmp_path / STAGING).exists()) == ({"index.html": b"B"}, False)


@contextmanager
def files_limited_to(size):
    import resource  # Windows has none.

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@needs_posix
def test_running_out_of_room_leaves_the_old_site_and_names_the_file(tmp_path):
    old = {"index.html": b"A", "assets/a.js": b"A"}
    write_site(old, tmp_path)
    before = set(tmp_path.rglob("*"))
    with pytest.raises(UsageError, match=r"cannot write .+/b.js: File too"), files_limited_to(999):
        write_site({"index.html": b"B", "assets/b.js": b"B" * 1000}, tmp_path)
    assert (read_site(tmp_path), set(tmp_path.rglob("*"))) == (old, before)


def test_a_folder_in_the_way_leaves_the_old_site(tmp_path):
    write_site({"a.js": b"A"}, tmp_path)
    (tmp_path / "index.html").mkdir()
    with pytest.raises(UsageError, match=r"index.html is a folder"):
        write_site({"a.js": b"B", "index.html": b"B"}, tmp_path)
    assert read_site(tmp_path) == {"a.js": b"A"}


def test_an_address_reaches_the_policy_and_the_preview(site):
    placed = with_address(site, "https://example.org/clock")
    page = placed["index.html"].decode()
    assert "script-src 'self' https://example.org 'wasm-unsafe-eval' " in page
    assert 'content="https://example.org/clock/preview.png"' in page
    assert placed["sw.js"] != site["sw.js"]


def test_cloudflare_is_told_to_answer_at_each_canonical_address(site):
    placed = with_address(site, "https://example.org/clock")
    canonical = re.findall(r"example.org(\S+)\.html</loc>", placed["sitemap.xml"].decode())
    assert "/clock/de/rules" in canonical
    assert placed["_redirects"].decode().splitlines() == [f"{p}.html {p} 200" for p in canonical]


def test_an_owners_own_redirects_are_kept(tmp_path):
    write_site({"index.html": b"A"}, tmp_path)
    (tmp_path / "_redirects").write_text("mine")
    write_site({"index.html": b"B", "_redirects": b"ours"}, tmp_path)
    write_site({"index.html": b"C"}, tmp_path)
    assert (tmp_path / "_redirects").read_text() == "mine"


def test_every_language_is_one_app_at_the_sites_own_path(site):
    """With no `id`, a browser knows an app by its `start_url`, less the fragment."""
    home = "https://example.org/clock/"
    apps = {name: json.loads(site[name]) for name in site if name.endswith(".webmanifest")}
    starts = {urldefrag(urljoin(home + name, app["start_url"])).url for name, app in apps.items()}
    assert (starts, len(apps) >= 10) == ({home + "index.html"}, True)
    assert not [app for app in apps.values() if "id" in app]


def test_addresses_as_people_type_them():
    assert read_address(" HTTPS://Example.org:443/a/index.html?x ") == (
        "https://example.org",
        "/a/",
    )


@pytest.mark.parametrize(
    "address", ["", "example.org", "ftp://a", "https://a; b", 'https://a"', "http://["]
)
def test_bad_addresses(address):
    with pytest.raises(UsageError, match="is not an address"):
        read_address(address)
