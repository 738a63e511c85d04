"""Real fingers and mice. tests/app/test_gestures.py has the rules that they follow."""

import pytest
from playwright.sync_api import expect

from clock_solitaire import GAMES
from support.positions import two_discards_in_one_pile


class Fingers:
    def __init__(self, player):
        self._send = player.page.context.new_cdp_session(player.page).send

    def __call__(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": fingers})


def centre(player, selector):
    box = player[selector].bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_key_or_a_right_click_in_mid_drag_puts_the_card_back(visit, runtime):
    player = visit("variant=aces-up&deal=10")
    mouse = player.page.mouse

    def right_click():
        mouse.down(button="right")
        mouse.up(button="right")

    for change_of_mind in (lambda: player.press("Escape"), lambda: player.press("h"), right_click):
        mouse.move(*centre(player, '[data-top="6H"]'))
        mouse.down()
        mouse.move(*centre(player, '[data-top="5S"]'), steps=2)
        expect(player[".dragged"]).to_have_count(1)
        change_of_mind()
        expect(player[".dragged, .lifted"]).to_have_count(0)
        mouse.up()
        assert player.check().placed == 0


@pytest.mark.sweep
def test_a_second_finger_leaves_a_drag_alone_but_two_together_zoom(visit):
    player = visit("variant=aces-up&deal=10", has_touch=True, is_mobile=True)
    touch, (x, y), home = Fingers(player), player.centre_of(1), player.centre_of(6)
    touch("Start", (x, y))
    touch("Move", (x + 30, y))
    touch("Start", (x + 30, y), (200, 380))
    for step in range(1, 5):
        touch("Move", (x + 30, y - 15 * step), (200, 380 + 25 * step))
    touch("Move", home, (200, 480))
    touch("End")
    expect(player["html"]).to_have_attribute("data-placed", "1")
    assert player.page.evaluate("visualViewport.scale") == 1
    x, y = player.centre_of(3)
    touch("Start", (x, y), (x, y + 60))
    for step in range(1, 6):
        touch("Move", (x, y - 12 * step), (x, y + 60 + 25 * step))
    touch("End")
    player.page.wait_for_function("() => visualViewport.scale > 1")
    assert player.check().placed == 1


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("query", "target"),
    [
        ("variant=clock", "[data-live]"),
        ("variant=clock", "#primary"),
        ("variant=aces-up", "button[data-stock]"),
        ("variant=pyramid", "#face-down"),
    ],
)
def test_a_tap_counts_once_whether_or_not_it_slips(visit, query, target):
    player = visit(f"deal=617&{query}", has_touch=True, is_mobile=True)
    touch = Fingers(player)
    for taps, (across, down) in enumerate([(0, 17), (17, 0), (0, 0), (0, -11)], 1):
        x, y = centre(player, target)
        touch("Start", (x, y))
        touch("Move", (x + across, y + down))
        touch("End")
        player.page.evaluate("() => new Promise(requestAnimationFrame)")
        assert player.stored("game:" + player.stored("game")["id"])["cursor"] == taps


def test_a_run_of_clicks_or_taps_on_a_card_plays_only_the_first(visit):
    player = visit("variant=aces-up&deal=2", has_touch=True)
    game, card = two_discards_in_one_pile()
    point, placed = centre(player.skip_to(game), f'[data-top="{card}"]'), game.state.placed
    player.page.mouse.click(*point, click_count=3)
    assert player.placed == placed + 1
    player.reload().press("u")
    for _ in range(3):
        player.page.touchscreen.tap(*point)
    assert player.placed == placed + 1


def test_space_deals_and_the_arrows_work_before_any_tab(visit):
    player = visit("variant=aces-up&deal=10")
    player.press("ArrowDown", "ArrowDown")
    expect(player.card("5H")).to_be_focused()
    player.press("Space")
    assert (len(player.check().stock), player.placed) == (44, 0)


@pytest.mark.sweep
def test_how_to_play_begins_with_the_game_on_the_table(visit):
    player = visit(viewport={"width": 1280, "height": 800})
    beginnings = ["Turn every card", "Watch", "Twelve-pile Watch", "German Clock", "Four Seasons"]
    beginnings += ["Perpetual Motion", "Aces Up", "Pyramid", "Accordion"]
    for game, beginning in zip(GAMES, beginnings, strict=True):
        expect(player.choose(game.id)["#how-to-play"]).to_have_attribute(
            "href", f"rules.html#{game.id}"
        )
        player.menu("rules")
        assert player["#rules .prose"].inner_text().startswith(beginning)
        assert player["[data-rules]:visible"].count() == 1
        player.press("Escape")
    player["#how-to-play"].click()
    expect(player.page.get_by_role("heading", name="Accordion")).to_be_in_viewport()
    assert player[",".join(f"#{game.id}" for game in GAMES)].count() == 9


def test_undo_stays_under_the_finger_when_redo_comes(visit):
    player = visit("deal=12").advance(2)
    before = player["#undo"].bounding_box()
    player.press("u")
    assert player["#redo"].is_visible()
    assert player["#undo"].bounding_box() == pytest.approx(before, abs=2)


@pytest.mark.parametrize(("button", "placed"), [("#primary", 2), ("#undo", 0)])
def test_a_button_works_while_a_thumb_rests_on_the_felt(visit, button, placed):
    player = visit("deal=617", has_touch=True).advance(1)
    send, (x, y) = player.page.context.new_cdp_session(player.page).send, centre(player, button)
    thumb, finger = {"x": 20, "y": 90, "id": 0}, {"x": x, "y": y, "id": 1}
    for kind, points in (("Start", [thumb]), ("Start", [thumb, finger]), ("End", [finger])):
        send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})
    expect(player["html"]).to_have_attribute("data-placed", str(placed))
