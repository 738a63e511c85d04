"""What the docs promise of the page's addresses, attributes and messages.

Other people rely on it: add to it, and change it only with a step in CHANGELOG.md.
"""

import json

import pytest

from clock_solitaire import Deal, daily_number

DECK = str(Deal.numbered(617))


def embed(browser, variant, deal=617):
    return browser.open(embed=True, variant=variant, deal=str(deal))


def send(tab, kind, **fields):
    """Gives the events that answer it."""
    heard = len(tab.told)
    tab.command(json.dumps({"protocol": "clock-solitaire", "version": 1, "type": kind} | fields))
    return tab.wait(0).told[heard:]


def assert_heard(events, *expected):
    for event, fields in zip(events, expected, strict=True):
        assert event.items() >= fields.items()


def tops(tab):
    return {number: pile["data-top"] for number, pile in tab.piles.items() if pile.get("data-top")}


def live(tab):
    return [number for number, pile in tab.piles.items() if pile.get("data-live") is not None]


def numbered(cards):
    return dict(enumerate(cards, 1))


@pytest.mark.parametrize(
    ("variant", "moves", "piles", "showing"),
    [
        ("german-clock", "deal 7D deal", 15, {7: "7D", 15: "AD"}),
        ("four-seasons", "", 11, numbered(["AD", "5C", "3S", "5S", "8C", "7D"]) | {11: "2D"}),
        ("perpetual-motion", "deal", 6, numbered(["5S", "8C", "2D", "AH"])),
        ("aces-up", "7D", 6, {2: "AD", 3: "5C", 4: "3S", 6: "7D"}),
        ("pyramid", "", 31, numbered(DECK.split()[:29])),
        ("accordion", "AD>7D", 51, numbered(DECK.split()[1:])),
    ],
)
def test_piles_keep_their_numbers_and_name_their_top_cards(browser, variant, moves, piles, showing):
    tab = embed(browser, variant)
    for move in moves.split():
        send(tab, "play", move=move)
    assert (list(tab.piles), tops(tab)) == (list(range(1, piles + 1)), showing)


def test_pyramids_stock_waste_and_discards(browser):
    tab = embed(browser, "pyramid")
    for move in ("KD", "deal"):
        send(tab, "play", move=move)
    assert [tops(tab).get(pile) for pile in (25, 29, 30, 31)] == [None, "7H", "8S", None]


@pytest.mark.parametrize(
    ("variant", "piles"),
    [
        ("german-clock", [14]),
        ("four-seasons", [10, 11]),
        ("perpetual-motion", [5]),
        ("aces-up", [1, 5]),
    ],
)
def test_the_piles_that_can_be_played_are_live(browser, variant, piles):
    assert live(embed(browser, variant)) == piles


def test_messages_in_a_game_with_choices(browser):
    tab = embed(browser, "aces-up")
    table = {"deal": 617, "variant": "aces-up", "state": "playing", "piles": []}
    assert_heard(tab.told, table | {"type": "ready", "placed": 0, "card": None})
    assert sorted(tab.told[0]["moves"]) == ["7D", "deal"]
    turn = table | {"type": "move", "action": "turn"}
    assert_heard(send(tab, "play", move="deal"), turn | {"placed": 0, "card": "AH"})
    assert_heard(send(tab, "undo"), turn | {"action": "undo", "card": None})
    assert_heard(send(tab, "play"), turn | {"placed": 1, "card": "7D"})
    for refused in ({"move": "AD"}, {"move": "nonsense"}, {"move": 5}, {"pile": 5}):
        (event,) = send(tab, "play", **refused)
        assert (event["type"], bool(event["message"]), tab.session.game.cursor) == (
            "error",
            True,
            1,
        )
    dealt = {"type": "move", "action": "deal", "placed": 0}
    heard = send(tab, "deal", deck=DECK, variant="pyramid")
    assert_heard(heard, dealt | {"deal": None, "variant": "pyramid"})
    assert_heard(send(tab, "play", move="3D>TC"), {"action": "turn", "placed": 2})
    browser.today = 20270109
    daily = {"deal": daily_number(2027, 1, 9, "pyramid"), "variant": "pyramid"}
    assert_heard(send(tab, "deal", deal="daily"), dealt | daily)
    assert browser.texts == {}


def test_the_last_moves_wait_for_the_host(browser):
    tab = embed(browser, "perpetual-motion", 1)
    for _ in range(151):
        send(tab, "play")
    assert (tab.state.is_obvious, tab.wait(60_000).session.game.cursor) == (True, 151)
    send(tab, "play")
    end = {"state": "won", "placed": 52, "piles": [], "moves": []}
    assert_heard(send(tab, "play"), end | {"type": "move"}, end | {"type": "end", "won": True})


def test_autoplay_follows_the_hints(browser):
    tab = embed(browser, "aces-up")
    send(tab, "autoplay", speed="fast")
    heard = tab.wait(600_000).told
    assert [event["type"] for event in heard] == ["ready", *["move"] * 46, "end"]
    assert_heard(heard[-1:], {"won": False, "state": "lost", "placed": 31, "card": "4H"})


@pytest.mark.parametrize("variant", ["clock", "pyramid"])
def test_an_address_can_ask_for_winning_deals(browser, variant):
    tab = browser.open(variant=variant, deals="winning")
    for _ in range(3):
        assert tab.wait(60_000).state.finish().status == "won"
        tab.press("new-deal")


def test_an_address_changes_no_saved_setting(browser):
    asked = {"variant": "aces-up", "print": "large", "deals": "winning", "odds": False}
    asked |= {"felt": "112233", "back": "ffcc00"}
    tab = browser.open(deal="617", **asked)
    assert {name: tab.session.settings[name] for name in asked} == asked
    tab.close()
    settings = browser.open().session.settings
    assert [settings[name] for name in asked] == ["clock", "normal", "all", True, "green", "red"]


def test_a_link_to_todays_number_is_the_daily_deal(browser):
    browser.today = 20270109
    assert browser.open(deal="20270109").session.sitting.source == "daily"


def test_a_link_has_a_score_to_beat(browser):
    assert "friend scored 20" in browser.open(variant="pyramid", deal="617", beat="20")["detail"]


def test_the_verdict_is_an_attribute_until_the_table_changes(browser):
    tab = browser.open(variant="pyramid", deal="6").advance(999).wait(2000).press("primary")
    verdicts = [tab.page.root.get("data-verdict"), tab.wait(9000).page.root.get("data-verdict")]
    assert verdicts == ["searching", "winnable"]
    assert tab.press("new-deal").page.root.get("data-verdict") is None
