"""What each release stored, opened by the real runtimes. tests/app checks all that is in it."""

import datetime

import pytest
from playwright.sync_api import expect

from support.player import Player
from support.saves import FOLDER, left_in_the_browser

pytestmark = pytest.mark.sweep

LEFT_BY_1, LEFT_BY_2, LEFT_BY_3 = map(left_in_the_browser, (1, 2, 3))
LAST_DAY = datetime.datetime(2027, 1, 9, 18)
# Cards placed in each game of format 2's sample. No two in a row are the same.
PLACES = {
    "clock": 6,
    "accordion": 8,
    "watch": 34,
    "twelve": 5,
    "german-clock": 52,
    "four-seasons": 2,
    "perpetual-motion": 0,
    "aces-up": 4,
    "pyramid": 8,
}


def with_saves(guest, sample):
    page = guest.context.new_page()
    page.goto(guest.url + "rules.html")
    page.evaluate("(saved) => Object.assign(localStorage, saved)", sample["localStorage"])
    return page


def test_format_1_opens_whole_from_the_browser(visitor, runtime):
    guest = visitor()
    guest.context.clock.set_fixed_time(datetime.datetime(2026, 12, 25, 18))
    with_saves(guest, LEFT_BY_1)
    player = guest.open()
    for _ in range(2):
        assert (player.problem, player.placed, player.data("theme")) == ("", 7, "dark")
        assert (player.data("variant"), player.data("control")) == ("watch", "place")
        player.menu("statistics")
        expect(player["#recent li"]).to_have_count(5)
        player.page.evaluate("(n) => history.replaceState(n, '')", LEFT_BY_1["history.state"])
        player.reload()
    player.press("Shift+U", "Shift+U")
    assert player.placed == 9
    player["#open-menu"].click()
    player["#menu-back"].click()
    assert (player.data("variant"), player.placed) == ("clock", 3)
    assert player.figures("played", "days") == ["3", "2"]


def test_format_2_opens_whole_from_the_browser(visitor, runtime):
    guest = visitor()
    guest.context.clock.set_system_time(LAST_DAY)
    page = with_saves(guest, LEFT_BY_2)
    tab = [LEFT_BY_2["history.state"], f"de/?runtime={runtime}"]
    page.evaluate("([note, address]) => history.replaceState(note, '', address)", tab)
    player = Player(guest, page).reload()
    assert (player.problem, player.placed, player.data("runtime")) == ("", 8, runtime)
    assert player.figures("played", "won") == ["2", "0"]
    for variant, placed in PLACES.items():
        expect(player.choose(variant)["html"]).to_have_attribute("data-placed", str(placed))
        if variant == "clock":
            assert player.figures("played", "won", "days") == ["54", "6", "4"]
    player.press("Shift+U", "Shift+U", "Shift+U")
    expect(player["html"]).to_have_attribute("data-placed", "11")
    assert player.problem == ""


def test_a_backup_of_format_2_restores_in_a_new_browser(visitor):
    guest = visitor()
    guest.context.clock.set_system_time(LAST_DAY)
    player = guest.open()
    player.menu("statistics")
    player["input[type=file]"].set_input_files(FOLDER / "format-2-backup.json")
    question = player.page.get_by_role("dialog", name="Restore")
    question.get_by_role("button", name="Restore").click()
    expect(player["html"]).to_have_attribute("data-placed", "8")
    player.go()
    expect(player["html"]).to_have_attribute("lang", "de")
    assert (player.problem, player.placed) == ("", 8)
    expect(player.choose("aces-up")["html"]).to_have_attribute("data-placed", "4")
    assert player.figures("played", "won", "days") == ["4", "0", "4"]


def test_format_3_opens_whole_from_the_browser(visitor, runtime):
    guest = visitor()
    guest.context.clock.set_system_time(datetime.datetime(2026, 12, 30, 18))
    with_saves(guest, LEFT_BY_3)
    player = guest.open()
    assert (player.problem, player.name, player.placed) == ("", "Daily deal, Dec 30", 8)
    assert player.choose("clock").figures("played", "won") == ["61", "4"]
