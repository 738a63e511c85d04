"""An embedded game's commands and events."""

import json

import pytest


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


def send(tab, **command):
    tab.command(json.dumps({"protocol": "clock-solitaire", "version": 1} | command))


def test_a_command_after_a_deal_is_for_that_deal_even_if_it_must_be_sought(browser):
    tab = browser.open(embed=True, deals="winning")
    send(tab, type="deal", variant="aces-up")
    assert tab.session.is_waiting
    send(tab, type="play")
    heard = [(each["action"], each["variant"]) for each in tab.told[1:]]
    assert heard == [("deal", "aces-up"), ("turn", "aces-up")]


def test_an_over_long_message_is_refused(browser):
    tab = browser.open(embed=True)
    send(tab, type="play", padding="x" * 5_000)
    assert ("the limit is 5,000 characters" in tab.told[-1]["message"], tab.placed) == (True, 0)


def test_the_host_hears_when_the_player_goes_back_to_a_game(browser):
    heard = browser.open(embed=True, deal="5329").press("primary", "new-deal", "secondary").told[-1]
    assert (heard["action"], heard["deal"], heard["placed"]) == ("resume", 5329, 1)
