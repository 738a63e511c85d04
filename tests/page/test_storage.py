"""Storage that is damaged, newer, blocked or full, and backups."""

import json

import pytest
from playwright.sync_api import expect

from support.inputs import SAMPLE

NAMES = ("game", "results", "settings")


def store(player, records):
    for name, text in records.items():
        player.page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"clock-solitaire:{name}", text]
        )


def test_what_format_1_stored_opens_whole(visit, runtime):
    sample = json.loads(SAMPLE.read_text())
    player = visit()
    store(player, {name: json.dumps({"format": 1} | sample[name]) for name in NAMES})
    player.page.close()
    player = player.visitor.open()
    assert (player.problem, player.check().picked, player.data("theme")) == ("", 9, "contrast")
    assert player.figures("played") == ["10"]


def test_damaged_data_is_set_aside_each_time(visit, runtime):
    player = visit()
    for slot, damage in enumerate(['{"format":1,"theme":[', '{"format":1,"theme":7}'], 1):
        store(player, dict.fromkeys(NAMES, damage))
        assert player.reload().problem.count("set aside") == 3
        kept = player.advance().storage()
        assert [kept[f"clock-solitaire:damaged:{name}:{slot}"] for name in NAMES] == [damage] * 3
    assert (player.reload().problem, player.figures("played")) == ("", ["1"])


def test_newer_data_is_left_untouched(visit, runtime):
    player = visit()
    store(player, dict.fromkeys(NAMES, '{"format":2}'))
    before = player.storage()
    assert "newer version" in player.reload().problem
    player.advance().set(theme="dark")
    assert (player.figures("played"), player.storage()) == (["1"], before)


@pytest.mark.parametrize(
    "script",
    [
        "for (const name of ['localStorage', 'indexedDB', 'caches']) Object.defineProperty(window,"
        " name, { configurable: true, get() { throw new DOMException('', 'SecurityError') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_on_and_says_so_once(visitor, runtime, script):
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


def test_back_up_reset_and_restore(visit, runtime):
    player = visit().advance()
    player.press("n")
    player.advance(2).set(theme="dark")
    saved = {name: player.stored(name) for name in NAMES}
    player.menu("statistics")
    with player.page.expect_download() as download:
        player["#backup"].click()
    backup = download.value.path().read_bytes()
    for answer, played in (("Cancel", "1"), ("Reset", "0")):
        player["#reset"].click()
        player["#confirm"].get_by_role("button", name=answer).click()
        expect(player["#statistics-played"]).to_have_text(played)
    player.press("Escape")
    player.advance(1).set(theme="light")
    player.menu("statistics")
    restore(player, backup.decode().encode("utf-16"))
    expect(player["#confirm-text"]).to_contain_text("It holds 1 counted game")
    expect(player["#statistics-played"]).to_have_text("0")
    player["#confirm-yes"].click()
    assert {name: player.stored(name) for name in NAMES} == saved
    assert (player.data("theme"), player.placed) == ("dark", 2)


def test_a_bad_backup_changes_nothing(visit, runtime):
    player = visit().advance()
    before = player.storage()
    player.menu("statistics")
    sample = SAMPLE.read_bytes()
    for content, cause in [
        (b"\x89PNG\0\xff", "not Clock Solitaire data"),
        (sample.replace(b'"format": 1', b'"format": 2'), "newer version"),
        (sample[:900], "cut short"),
        (sample.replace(b'"cursor": 36', b'"cursor": 99'), "position cannot be read"),
        (b" " * 3_000_000, "limit of 200,000"),
    ]:
        restore(player, content)
        expect(player["#backup-problem"]).to_contain_text(cause)
    assert player.storage() == before
