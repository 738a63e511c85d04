"""Real storage, real tabs and real files. tests/app has the rules that they follow."""

import pytest
from playwright.sync_api import expect

from support.inputs import SAMPLES, with_a_long_game
from support.player import STILL

SAMPLE = SAMPLES[1]


@pytest.mark.sweep
def test_a_game_passes_between_the_runtimes_and_damage_is_set_aside(visit, runtime):
    player = visit("deal=617").advance(9)
    player.page.goto(player.visitor.url + "rules.html")
    player.page.evaluate("() => localStorage.setItem('clock-solitaire:settings', '{')")
    player.visitor.runtime = {"pyodide": "micropython", "micropython": "pyodide"}[runtime]
    assert (player.go().placed, "set aside" in player.problem) == (9, True)
    assert player.storage()["clock-solitaire:damaged:settings:1"] == "{"


def test_real_tabs_follow_each_other_and_a_move_in_one_ends_the_others_undo(visit):
    first = visit().advance(2)
    second = first.visitor.open().advance(1)
    expect(first["html"]).to_have_attribute("data-placed", "3")
    second.menu("statistics")
    second["#reset"].click()
    second["#confirm-yes"].click()
    expect(second["#undo-change"]).to_be_visible()
    first.advance(1)
    expect(second["#undo-change"]).to_be_hidden()


WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) {WEBKIT} Mobile/15E148"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("agent", "is_installed", "is_warned"),
    [
        (f"{IPHONE} Version/17.5 Safari/604.1", False, True),
        (f"{IPHONE} CriOS/126.0 Safari/604.1", False, True),
        (f"{IPHONE} Version/17.5 Safari/604.1", True, False),
        (f"Mozilla/5.0 (Macintosh) {WEBKIT} Chrome/126.0 Safari/537.36", False, False),
        ("Mozilla/5.0 (Macintosh; rv:128.0) Gecko/20100101 Firefox/128.0", False, False),
    ],
    ids=["safari", "chrome on an iphone", "installed", "chrome", "firefox"],
)
def test_only_a_browser_that_forgets_is_warned_of(visitor, agent, is_installed, is_warned):
    guest = visitor(user_agent=agent)
    guest.context.add_init_script(f"navigator.standalone = {str(is_installed).lower()}")
    player = guest.open()
    player.menu("statistics")
    expect(player["#forgetful"]).to_be_visible(visible=is_warned)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "script",
    [
        "for (const name of ['localStorage', 'indexedDB', 'caches']) Object.defineProperty(window,"
        " name, { configurable: true, get() { throw new DOMException('', 'SecurityError') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_on_and_says_so_once(visitor, script):
    guest = visitor()
    guest.context.add_init_script(script)
    player = guest.open()
    assert player.advance(2).problem.count("won’t remember") == 1
    player["#dismiss"].click()
    assert (player.advance().figures("played"), player.problem) == (["1"], "")


def restore(player, content):
    with player.page.expect_file_chooser() as chooser:
        player["#restore"].click()
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})


def test_a_backup_goes_out_as_a_file_and_comes_back_even_as_utf_16(visit, runtime):
    player = visit().advance()
    player.menu("statistics")
    with player.page.expect_download() as download:
        player["#backup"].click()
    for answer, played in (("Cancel", "1"), ("Reset", "0")):
        player["#reset"].press("Enter")
        player["#confirm"].get_by_role("button", name=answer).press("Enter")
        expect(player["#statistics-played"]).to_have_text(played)
    restore(player, download.value.path().read_text().encode("utf-16"))
    player["#confirm-yes"].click()
    expect(player["#statistics-played"]).to_have_text("1")


@pytest.mark.sweep
def test_a_restored_backup_shows_its_own_game_with_its_wins_in_the_chart(visit):
    player = visit()
    player.menu("statistics")
    restore(player, SAMPLE.read_bytes())
    player["#confirm-yes"].click()
    expect(player["#statistics-played"]).to_have_text("10")
    player["#statistics-charted"].evaluate("(chart) => (chart.hidden = false)")  # Ten are too few.
    assert player["#statistics .chart path.wins"].bounding_box()["height"] > 50


@pytest.mark.sweep
def test_a_file_of_megabytes_with_a_long_game_is_restored_resumed_and_undone(visit):
    player = visit().advance(2)
    player.menu("statistics")
    restore(player, with_a_long_game(600).replace(", ", "," + " " * 1000).encode())
    player["#confirm-yes"].click()
    expect(player["html"]).to_have_attribute("data-variant", "four-seasons")
    assert player.visitor.open().data("variant") == "four-seasons"
    player["#undo-change"].click()
    expect(player["html"]).to_have_attribute("data-placed", "2")


FILL = """() => {
  for (let size = 2 ** 22; size; size >>= 1) {
    try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size) } catch {}
  }
}"""


@pytest.mark.sweep
def test_full_storage_takes_the_stills_room_and_then_refuses_a_restore(visit):
    player = visit("deal=12").advance(1)
    player.page.wait_for_function("(key) => localStorage[key]", arg=STILL)
    player.page.evaluate(FILL)
    assert (player.advance(1).record()["cursor"], player.problem) == (2, "")
    player.page.evaluate(f"(key) => {{ delete localStorage[key]; ({FILL})() }}", STILL)
    player.menu("statistics")
    restore(player, SAMPLE.read_bytes())
    player["#confirm-yes"].click()
    expect(player["#backup-problem"]).to_contain_text("nothing was changed. This browser’s storage")
    assert player.reload().placed == 2


@pytest.mark.sweep
def test_a_file_that_is_not_text_or_is_huge_changes_nothing(visit, tmp_path):
    player = visit().advance()
    before = player.storage()
    player.menu("statistics")
    for content, cause in [
        (b"\x89PNG" + b"\0\xff[{" * 9999, "not Clock Solitaire data"),
        (SAMPLE.read_bytes() + b" " * 30_000_000, "limit of 5,000,000"),
        (b"\x89PNG" + b"\0\xff[{" * 5_000_000, "not Clock Solitaire data"),
        (SAMPLE.read_bytes() + b"\0" * 30_000_000, "limit of 5,000,000"),
    ]:
        (tmp_path / "a.json").write_bytes(content)
        player["#restore-file"].set_input_files(tmp_path / "a.json")
        expect(player["#backup-problem"]).to_contain_text(cause)
    assert player.storage() == before
