"""The game that a tab takes with it to another language's page."""

import json

import pytest


def leave(tab):
    tab.page.window.fire("leaving")
    return tab


def table(tab):
    sitting = tab.session.sitting
    return tab.name, tab.placed, sitting.moves, sitting.cursor, sitting.joined


@pytest.mark.parametrize("variant", ["clock", "pyramid"])
@pytest.mark.parametrize("saved_moves", [None, 2], ids=["blocked", "full"])
def test_moves_that_could_not_be_saved_go_too_and_go_again(browser, variant, saved_moves):
    browser.room = None if saved_moves else 0
    tab = browser.open(variant=variant).advance(2)
    browser.room = 0
    for _ in range(2):
        before = table(tab.advance(3).press("undo"))
        tab = leave(tab).reload()
        assert table(tab) == before


def test_an_ending_goes_too_and_counts_once(browser):
    browser.room = 0
    tab = leave(browser.open().advance()).reload()
    browser.room = None
    tab.hide(False)
    assert (tab.state.is_over, tab.played(), tab.press("new-deal").played()) == (True, 1, 1)


def test_another_tabs_later_moves_win(browser):
    first = leave(browser.open().advance(2))
    browser.open().advance(3)
    assert first.reload().placed == 5


@pytest.mark.parametrize("paused", [False, True])
def test_an_autoplay_links_game_goes_on_as_it_was(browser, paused):
    tab = browser.open(autoplay=True, deal="617").wait(5000)
    before = table(tab.press("autoplay") if paused else tab)
    tab = leave(tab).reload()
    assert (table(tab), tab.placed > 0, tab.session.autoplaying) == (before, True, not paused)


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "13 13 13 13 13"},
        {"moves": [13]},
        {"cursor": 99},
        {"deal": 12},
        {"format": 99},
        {"padding": "x" * 500_001},
    ],
    ids=lambda damage: next(iter(damage)),
)
def test_a_bad_note_leaves_the_saved_game_as_it_is(browser, damage):
    tab = browser.open(deal="617").advance(2)
    browser.room = 0
    note = json.dumps(json.loads(leave(tab.advance(3)).note) | damage)
    tab.kill()
    browser.room = None
    tab = browser.open(note=note)
    assert (tab.name, tab.placed, tab["problem"], tab.advance().placed) == ("Deal 617", 2, "", 34)


def test_a_note_cannot_claim_a_result(browser):
    note = json.loads(leave(browser.open().advance(1)).note)
    claim = {"over": True, "placed": 52, "revision": 10**9}
    tab = browser.open(note=json.dumps(note | claim)).advance(1).reload()
    assert (tab.placed, tab.played(), tab["problem"]) == (2, 0, "")
