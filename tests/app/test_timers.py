"""Autoplay, and the rests that keep fast taps from skipping anything."""

from support.decks import after


def test_a_whole_game_takes_about_a_minute_and_reads_out_only_the_kings(browser):
    tab = browser.open(deal="12").press("autoplay")
    said = {tab.wait(1000)["voice"] for _ in range(50)}
    assert (tab.state.status, tab.awake, len(said) <= 4) == ("playing", True, True)
    assert tab.wait(20_000).state.status == "won"
    assert (tab["autoplay-label"], tab.awake) == ("Autoplay", False)


def test_autoplay_rests_while_hidden_pauses_and_stops_on_undo(browser):
    tab = browser.open(deal="12").press("autoplay")
    assert tab.wait(2000).placed == 2
    tab.hide(True)
    assert (tab.wait(30_000).placed, tab.awake) == (2, False)
    tab.hide(False)
    assert (tab.wait(2000).placed, tab.awake) == (3, True)
    assert tab.press("autoplay").wait(30_000).placed == 3
    assert tab.press("autoplay", "undo").wait(30_000).placed == 2


def test_three_speeds_and_a_longer_look_at_a_king(browser):
    tab = browser.open(deal="12", speed="slow")
    counts = []
    for _ in range(3):
        counts.append(tab.press("restart", "autoplay").wait(6000).placed)
        tab.press("secondary")
    assert counts[0] < counts[1] < counts[2]
    first_king = next(moves for moves in range(1, 52) if after(12, moves).live == 13)
    assert tab.press("restart").advance(first_king - 1).press("autoplay").wait(3000).placed == (
        first_king
    )


def test_autoplay_goes_through_the_second_chance(browser):
    tab = browser.open(deal="16", variant="watch", control="place", autoplay=True, speed="fast")
    assert tab.wait(30_000).state.status == "won"


def test_a_late_pause_does_not_wipe_out_the_ending(browser):
    tab = browser.open(deal="5329").press("autoplay").advance().press("autoplay")
    assert (tab.state.status, tab.name) == ("lost", "Deal 5329")


def test_a_fast_tapper_or_a_held_key_never_skips_the_ending(browser):
    tab = browser.open(deal="5329")
    for _ in range(12):
        tab.press("primary").wait(500)
    assert (tab.state.status, tab.name) == ("lost", "Deal 5329")
    tab.press("undo")
    for _ in range(4):
        tab.wait(5000).key(" ", repeat=True)
    assert (tab.state.status, tab.name) == ("lost", "Deal 5329")
    assert tab.press("primary").name != "Deal 5329"


def test_a_fast_tapper_gets_to_see_the_second_chance(browser):
    tab = browser.open(deal="617", variant="watch").advance(33).press(*["primary"] * 3)
    assert tab.state.status == "second-chance"
    assert tab.wait(1500).press("primary").state.picked == 1
