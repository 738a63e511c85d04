import pytest
from playwright.sync_api import expect

from support.decks import after

WAKE_LOCK = """window.awake = 0;
const request = async () => (awake++, { release: async () => void awake-- });
Object.defineProperty(navigator, "wakeLock", { value: { request } })"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def paused(visitor):
    def paused(query):
        guest = visitor()
        guest.context.add_init_script(WAKE_LOCK)
        player = guest.open(query)
        player.page.clock.install(time=0)
        player.page.clock.pause_at(60)
        return player

    return paused


def test_a_whole_game_takes_about_a_minute_and_reads_out_only_the_kings(paused, runtime):
    player = paused("deal=12")
    player["#autoplay"].click()
    said, seconds = set(), 0
    while player.state == "playing":
        player.page.clock.run_for(1000)
        said.add(player["#voice"].inner_text())
        seconds += 1
    assert (player.state, 50 < seconds < 70) == ("won", True)
    assert len(said) <= 5
    expect(player["#autoplay"]).to_have_text("Autoplay")
    assert player.page.evaluate("awake") == 0


def test_it_rests_while_hidden_pauses_and_stops_on_undo(paused, runtime):
    player = paused("deal=12")

    def cards_in(seconds):
        before = player.placed
        player.page.clock.run_for(seconds * 1000)
        return player.placed - before, player.page.evaluate("awake")

    player.press("a")
    assert cards_in(2) == (2, 1)
    player.page.evaluate(SET_HIDDEN, True)
    assert cards_in(30) == (0, 0)
    player.page.evaluate(SET_HIDDEN, False)
    assert cards_in(2) == (1, 1)
    player.page.get_by_role("button", name="Pause").click()
    assert cards_in(30) == (0, 0)
    player.press("a", "u")
    assert cards_in(30) == (0, 0)


def test_three_speeds_and_a_longer_look_at_a_king(paused):
    player = paused("deal=12&speed=slow")
    counts = []
    for _ in range(3):
        player.press("r", "a")
        player.page.clock.run_for(6000)
        counts.append(player.placed)
        player["#secondary"].click()
    assert counts[0] < counts[1] < counts[2]
    first_king = next(moves for moves in range(1, 52) if after(12, moves).live == 13)
    player.press("r")
    player.advance(first_king - 1).press("a")
    player.page.clock.run_for(3000)
    assert player.placed == first_king


def test_from_the_address_and_through_the_second_chance(visit):
    player = visit("deal=16&variant=watch&control=place&autoplay=1&speed=fast")
    player.advance(49 - player.placed)
    expect(player["html"]).to_have_attribute("data-state", "won")


def test_a_late_pause_does_not_wipe_out_the_ending(paused):
    player = paused("deal=5329")
    player.press("a")
    player.advance().press("a")
    player["#autoplay"].click()
    assert (player.state, player.name) == ("lost", "Deal 5329")


def test_a_link_to_watch_leaves_the_players_own_game_alone(visit):
    player = visit("deal=617").advance(5).go("autoplay=1")
    assert player.name != "Deal 617"
    assert player.go("deal=617").placed == 5
