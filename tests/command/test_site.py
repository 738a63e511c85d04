import pytest

from clock_solitaire.cli.site import read_address, read_site, with_address, write_site
from clock_solitaire.cli.usage import UsageError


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


def test_an_address_reaches_the_policy_and_the_preview(site):
    placed = with_address(site, "https://example.org/clock")
    page = placed["index.html"].decode()
    assert "script-src 'self' https://example.org 'wasm-unsafe-eval' " in page
    assert 'content="https://example.org/clock/preview.png"' in page
    assert placed["sw.js"] != site["sw.js"]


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
