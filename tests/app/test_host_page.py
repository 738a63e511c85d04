"""An embedded game's commands and events."""

import json

import pytest

from app.input.host_commands import SLICE
from clock_solitaire import Game


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"type": "play", "version": 2}, "version must be 1"),
        ({"type": "statistics"}, "type must be"),
        ({"type": ["play"]}, "type must be"),
        ({"type": "play", "pile": 3}, "pile 13 is live"),
        ({"type": "undo"}, "nothing to undo"),
        ({"type": "deal", "deal": None}, "run from 1"),
        ({"type": "autoplay", "speed": "warp"}, "speed has a value"),
    ],
)
def test_a_malformed_command_is_refused_and_changes_nothing(browser, message, cause):
    tab = browser.open(embed=True, deal="617")
    tab.command(json.dumps({"version": 1} | message))
    _ready, heard = tab.wait(5000).told
    assert (heard["type"], cause in heard["message"]) == ("error", True)
    assert (tab.name, tab.placed) == ("Deal 617", 0)


def loading(browser):
    browser.games_are_late = True
    tab = browser.open(embed=True)
    send(tab, type="deal", variant="perpetual-motion", deal=617)
    return tab


def send(tab, **command):
    tab.command(json.dumps({"protocol": "clock-solitaire", "version": 1} | command))


@pytest.mark.parametrize(("padding", "room"), [(0, 10_000), (4_900, 200)])
def test_commands_past_the_queues_limit_are_refused_until_it_has_run(browser, padding, room):
    tab = loading(browser)
    for _ in range(room + 1):
        send(tab, type="undo", padding="x" * padding)
    send(tab, type="play")  # It would fit, but it must not run without the one before.
    _ready, *refused = tab.told
    limit = "the limit is 10,000 commands or 1,000,000 characters"
    assert [limit in each["message"] for each in refused] == [True, True]
    tab.deliver().wait(1000)
    assert sum(each.get("message") == "there is nothing to undo" for each in tab.told) == room
    send(tab, type="play")
    assert tab.session.game.cursor == 1


def test_a_long_queue_runs_in_slices_and_in_order(browser):
    tab, game = loading(browser), Game(617, "perpetual-motion")
    game.finish()
    for move in game.notation.split():
        send(tab, type="play", move=move)
    tab.deliver()
    send(tab, type="undo")
    assert tab.session.game.cursor <= SLICE < game.cursor
    assert tab.wait(1000).session.game.cursor == game.cursor - 1


def test_an_over_long_message_does_not_wait_for_the_game(browser):
    tab = loading(browser)
    send(tab, type="play", padding="x" * 5_000)
    assert "the limit is 5,000 characters" in tab.told[-1]["message"]
    assert tab.deliver().wait(1).told[-1]["action"] == "deal"


def test_the_host_hears_when_the_player_goes_back_to_a_game(browser):
    heard = browser.open(embed=True, deal="5329").press("primary", "new-deal", "secondary").told[-1]
    assert (heard["action"], heard["deal"], heard["placed"]) == ("resume", 5329, 1)
