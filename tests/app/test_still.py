"""When the loader is asked to keep a still, and what becomes of a tap on it."""

import random
from collections import Counter

import pytest

from support.fake_browser import Browser


def kept(browser):
    still = browser.still
    return still and (int(still["position"].split()[1]), still["marks"]["status"])


def test_it_is_kept_once_the_cards_have_landed_or_as_the_tab_goes(browser):
    tab = browser.open(deal="12").advance(3).wait(1000)
    assert kept(browser) is None
    tab.page.finish_animations()
    assert kept(tab.wait(1000).browser) == (3, "playing")
    tab.advance().wait(2000).close()
    assert kept(browser) == (52, "won")
    assert not [card for card in tab.stage.cards.elements if card.is_moving]
    assert not {"state", "show"} & set(browser.still["marks"])


def test_only_the_game_that_a_visit_would_resume_is_kept(browser):
    first = browser.open(deal="617").advance(3)
    browser.open(variant="pyramid").advance(2).close()
    first.close()
    assert browser.still["marks"]["variant"] == "pyramid"


@pytest.mark.parametrize(
    ("variant", "moves", "button"),
    [
        ("clock", 3, "autoplay"),
        ("clock", 60, "secondary"),
        ("pyramid", 3, "hint"),
        ("aces-up", 99, "primary"),
    ],
)
def test_none_is_kept_of_what_a_visit_would_not_bring_back(browser, variant, moves, button):
    tab = browser.open(variant=variant, deal="617").advance(moves).wait(2000)
    browser.still = None
    tab.press(button).wait(5000).close()
    assert browser.still is None


GAMES = ["clock", "clock", "watch", "pyramid"]
ADDRESSES = [
    *[{}] * 4,
    *({"variant": game} for game in GAMES),
    *({"deal": deal} for deal in ("617", "daily", "20261001", "20261003")),
    {"deal": "617", "variant": "watch", "odds": False},
    {"deal": "daily", "variant": "pyramid", "beat": "20"},
    {"deals": "winning", "variant": "clock"},
]


def test_every_visit_that_it_names_opens_the_table_that_it_shows():
    chance, named = random.Random(1), Counter()
    steps = [
        *[lambda tab: tab.advance(chance.choice([1, 5, 200]))] * 3,
        lambda tab: tab.press(chance.choice(["undo", "restart", "new-deal", "today"])),
        lambda tab: tab.choose(chance.choice(GAMES)),
    ]
    browser = Browser()
    for visit in range(90):
        browser.today, browser.still = 20261001 + visit // 6, None
        tab = browser.open(**chance.choice(ADDRESSES))
        for step in chance.choices(steps, k=chance.randint(0, 3)):
            step(tab.wait(2000))
        tab.wait(2000).close()
        for each in browser.still["visits"]:
            later = Browser(seed=2)
            later.texts, later.today = dict(browser.texts), each["day"] or browser.today + 2
            asked = {name: value for name, value in each["address"].items() if value is not None}
            opened = later.open(note=tab.note if each["tab"] else "", **asked).session
            assert f"{opened.sitting.id} {opened.game.cursor}" == browser.still["position"]
            assert opened.sitting.beat == tab.session.sitting.beat
            named[bool(each["tab"]), bool(each["day"])] += 1
    assert (len(named), min(named.values()) > 10) == (4, True)


@pytest.mark.parametrize("trouble", ["embedded", "full", "newer"])
def test_none_is_kept_of_a_game_that_is_not_saved(browser, trouble):
    browser.room = 0 if trouble == "full" else None
    if trouble == "newer":
        browser.store("results", '{"format":99}')
    browser.open(embed=trouble == "embedded").advance(3).close()
    assert browser.still is None


def returning(browser, target, sees_it, moves=3, **asked):
    """`target` is of the first visit's state."""
    left = browser.open(**{"deal": "617"} | asked).advance(moves)
    left.close()
    seen = f"{left.session.sitting.id} {left.session.game.cursor}"
    browser.early_tap = (str(target(left)), seen if sees_it else "")
    return browser.open(note=left.note, **left.asked)


def big_button(_tab):
    return "primary"


def live_pile(tab):
    return tab.marked("live")[0]


@pytest.mark.parametrize(
    ("target", "sees_it", "control", "placed"),
    [
        (big_button, False, "turn", 4),
        (big_button, True, "turn", 4),
        (live_pile, True, "turn", 4),
        (live_pile, True, "place", 4),
        (big_button, False, "place", 3),
    ],
)
def test_an_early_tap_counts_in_clock_unless_it_was_blind(
    browser, target, sees_it, control, placed
):
    assert returning(browser, target, sees_it, control=control).placed == placed


@pytest.mark.parametrize(("sees_it", "status"), [(True, "playing"), (False, "lost")])
def test_an_early_tap_on_next_deal_deals(browser, sees_it, status):
    assert returning(browser, big_button, sees_it, moves=60).state.status == status


def test_a_blind_tap_makes_no_pick_in_watch(browser):
    tab = returning(browser, big_button, False, moves=0, variant="watch")
    while tab.state.status == "playing":
        tab.advance(1)
    assert tab.reload().state.status == "second-chance"


def test_a_blind_tap_does_not_play_over_what_can_be_redone(browser):
    browser.open(deal="617").advance(9).press("undo", "undo").close()
    browser.early_tap = ("primary", "")
    assert browser.open().placed == 7


def test_a_tap_on_a_position_that_another_tab_has_left_behind_deals_nothing(browser):
    other = browser.open(deal="617").advance(3)
    browser.early_tap = ("primary", f"{other.advance().session.sitting.id} 3")
    assert browser.open().state.status == "lost"


def test_an_early_tap_plays_no_card_in_a_game_with_choices(browser):
    assert returning(browser, big_button, True, variant="pyramid").session.game.cursor == 3


def test_it_is_good_for_no_visit_once_another_tab_has_changed_what_is_drawn(browser):
    tab = browser.open(deal="617").advance(3)
    browser.open().session.change_setting("odds", False)
    tab.close()
    assert browser.still["visits"] == []
