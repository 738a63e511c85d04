"""Whole games by click and touch, and what the table shows."""

import re

import pytest
from playwright.sync_api import expect

from clock_solitaire import Deal, Game


@pytest.mark.parametrize(
    ("runtime", "deal", "touch", "ending", "headline"),
    [
        ("micropython", 12, True, "won", "You win!"),
        ("pyodide", 617, False, "lost", "The clock stopped"),
    ],
)
def test_a_whole_game(visit, runtime, deal, touch, ending, headline):
    player = visit(f"deal={deal}", has_touch=touch, reduced_motion="no-preference")
    assert player.data("runtime") == runtime
    game = Game(Deal.numbered(deal))
    hand = player.page.touchscreen.tap if touch else player.page.mouse.click
    while not game.state.is_over:
        hand(*player.centre_of(game.state.live))
        expect(player["html"]).to_have_attribute("data-placed", str(game.play().placed))
        player.check(game.state)
    assert player.state == ending
    expect(player["#headline"]).to_have_text(headline)
    expect(player["#crowns"]).to_have_accessible_name("Kings: 4 of 4")
    expect(player[".aloft, .fly"]).to_have_count(0)
    player["#primary"].click()
    assert (player.state, player.placed) == ("playing", 0)
    assert player.name != f"Deal {deal}"


def test_the_live_pile_is_gold_and_the_hand_points_to_it(visit):
    player = visit("deal=12").advance(30)
    expect(player.pile(9)).to_have_css("border-top-color", "rgb(255, 215, 94)")
    turned = re.search(r"rotate\((-?\d+)deg", player["#hand"].get_attribute("style"))
    assert int(turned[1]) % 360 == 270


def test_redo_and_the_labs_link_show_only_when_they_apply_and_take_no_stray_tap(visit):
    player = visit("deal=617", viewport={"width": 1280, "height": 800}).advance(3)
    assert (player["#redo"].is_visible(), player["#lab-link"].is_visible()) == (False, True)
    for tool, taps, placed in (("undo", 2, 1), ("redo", 3, 3)):
        box = player["#" + tool].bounding_box()
        for _ in range(taps):
            player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert (player.placed, player["#redo"].is_visible()) == (placed, tool == "undo")
    player["#headline"].click()  # Or so quick a hand would still be on its taps at Redo.
    player.advance(1)["#restart"].dblclick()
    assert player.placed == 0
    expect(player.choose("pyramid").page).to_have_title("Pyramid · Clock Solitaire")
    expect(player["#lab-link"]).to_be_hidden()


def test_autoplay_keeps_the_screen_on(visitor):
    guest = visitor()
    guest.context.add_init_script("""window.awake = 0;
      const request = async () => (awake++, { release: async () => void awake-- });
      Object.defineProperty(navigator, "wakeLock", { value: { request } })""")
    player = guest.open("deal=12&autoplay=1&speed=fast")
    player.page.wait_for_function(
        "() => awake === 1 && document.documentElement.dataset.placed > 1"
    )
    player.page.get_by_role("button", name="Pause").click()
    player.page.wait_for_function("() => awake === 0")


def test_face_down_cards_give_nothing_away(visitor):
    guest = visitor()
    tables = [guest.open(f"deal={deal}")["#table"].inner_html() for deal in (1, 2)]
    assert tables[0] == tables[1]


def test_the_watches(visit):
    player, game = visit("deal=617&variant=watch").advance(34), Game(617, "watch")
    player.pile(9).click()
    player.check([game.play(9 if move == 34 else None) for move in range(35)][-1])
    player.go("deal=617&variant=twelve&control=place").advance(5).check()
    assert (player.pile(13).is_visible(), player[".card:visible"].count()) == (False, 48)


def test_dealing_is_cut_short_and_cards_move_by_transform_and_opacity_alone(visit):
    player = visit(reduced_motion="no-preference")
    dealing, flying, properties = player.page.evaluate("""() => {
      const names = () => document.getAnimations().map((each) => each.animationName ?? "");
      const count = (name) => names().filter((each) => each.startsWith(name)).length;
      document.getElementById("new-deal").click();
      const dealing = [count("deal")];
      document.querySelector("[data-live]").click();
      const moving = document.getAnimations().filter((each) => each.effect.getTiming().duration);
      const frames = moving.flatMap((each) => each.effect.getKeyframes());
      return [[...dealing, count("deal")], count("fly"), frames.flatMap(Object.keys)];
    }""")
    assert (dealing, flying, player.placed) == ([52, 0], 1, 1)
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(properties) - timing == {"transform", "opacity"}


def test_a_flying_card_is_on_top_and_then_slides_under(visit):
    player = visit("deal=617", reduced_motion="no-preference")
    in_flight = player.page.evaluate("""() => {
      document.querySelector("[data-live]").click();
      return Number(getComputedStyle(document.querySelector(".faced")).zIndex);
    }""")
    expect(player[".fly"]).to_have_count(0)
    landed, stack = (
        int(player[card].evaluate("(card) => getComputedStyle(card).zIndex"))
        for card in (".faced", "[data-card='3']")
    )
    assert landed < stack < in_flight
    player.page.evaluate("""async () => {
      document.querySelector("[data-live]").click();
      await new Promise((started) => addEventListener("animationstart", started, { once: true }));
      document.documentElement.dataset.motion = "reduced";
    }""")
    expect(player[".fly"]).to_have_count(0)  # It lands even if its flight is cut short.


def test_a_new_deal_comes_from_the_secure_random_source(visitor):
    guest = visitor()
    guest.context.add_init_script("crypto.getRandomValues = (a) => a.fill(2 ** 32 - 1)")
    assert guest.open().advance(1).record()["deal"] == 2147483647


def test_why_it_stopped(visit):
    player = visit("deal=617").advance()
    player.page.get_by_role("button", name="Why did it stop?").click()
    state = player.check()
    assert player[".card.faced"].count() == state.variant.cards
    assert player["#loop"].get_attribute("d").count("C") == player["[data-looped]"].count() > 0
    assert "In the loop" in player["[data-looped]"].first.get_attribute("aria-label")
    player.press("u")
    assert player.data("why") is None
    player.check()
