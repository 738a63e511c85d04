"""The games with choices, in a browser."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from clock_solitaire import Game
from support.access import violations
from support.decks import WINS, dealing_first
from support.player import AFTER_A_PAINT
from support.positions import two_discards_in_one_pile

MEASURE = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => element.getBoundingClientRect().toJSON());
  const reached = (pile) => {
    const { x, y, width, height } = pile.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === pile;
  };
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    scroll: [scrollWidth, scrollHeight],
    piles: boxes("[data-pile]"),
    cards: boxes(".card"),
    others: boxes(".panel button:not(#share-ending), .readout, header"),
    reached: [...document.querySelectorAll("[data-pile]")].every(reached),
  };
}"""


def assert_fits(player):
    for width, height in [(320, 568), (568, 320), (1280, 800), (390, 844)]:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(AFTER_A_PAINT)  # by when the table has taken the screen's shape
        seen = player.page.evaluate(MEASURE)
        assert (seen["scroll"], seen["reached"]) == ([width, height], True)
        assert min(min(pile["width"], pile["height"]) for pile in seen["piles"]) >= 36
        for box in seen["piles"] + seen["cards"]:
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) > -1
        for a, b in itertools.product(seen["cards"], seen["others"]):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) <= 0


@pytest.mark.sweep
@pytest.mark.parametrize("name", WINS)
def test_real_taps_and_drags_play_it_and_every_stage_fits(visit, name):
    """tests/app plays the same win and loss to their ends by taps and drags."""
    player, game = visit(f"variant={name}&deal={WINS[name]}"), Game(WINS[name], name)
    assert_fits(player)
    assert violations(player) == []
    for _ in range(6):
        move = game.state.default_move
        # A tap would send the card home, if it can go there.
        player.make(move, game.cursor % 2 or (">" in move and move[:2] in game.state.playable))
        player.check(game.play(move))
    for game, choose in ((game, lambda _: None), (Game(617, name), dealing_first)):  # noqa: B020
        while not game.state.is_over:
            game.play(choose(game.state))
            if game.cursor in (11, 36) and not game.state.is_over:
                assert_fits(player.skip_to(game))
        player.skip_to(game)
    assert (player.state, violations(player)) == ("lost", [])


def test_keys_follow_a_hint_and_a_win_takes_the_focus_off_the_table(visit):
    player, game = visit("variant=accordion&deal=28"), Game(28, "accordion")
    for _ in range(48):
        game.play()
    player.skip_to(game).press("h")
    expect(player["#voice"]).to_contain_text("Hint.")  # The first one has to be searched for.
    player.press("Enter", "Enter", *["h", "Enter", "Enter"] * 2)
    expect(player["#voice"]).to_contain_text("You win!")
    expect(player["#primary"]).to_be_focused()


def test_a_lost_game_is_asked_about_by_keyboard_and_tried_again(visit, runtime):
    player, game = visit().choose("pyramid"), Game(6, "pyramid")  # One pack comes after another.
    expect(player["#heading"]).to_have_text("Pyramid")
    game.finish()
    player.skip_to(game)["#primary"].focus()
    player.press("Enter")
    expect(player["html"]).to_have_attribute("data-verdict", "winnable")
    expect(player["#voice"]).to_contain_text("This move lost the game. You paired the")
    if runtime == "micropython":  # The markup is the same on both.
        assert violations(player) == []
    expect(player["#moment"]).to_be_focused()
    player.press("ArrowRight")
    expect(player["#moment"]).to_have_attribute("aria-valuetext", re.compile("Already lost here"))
    player.press("ArrowLeft", "ArrowLeft")
    player["#primary"].click()
    player.check(game.go_to(49))
    assert player.data("verdict") is None


def test_a_finger_drags_and_a_double_click_moves_one_card(visit):
    player = visit("variant=aces-up&deal=2", has_touch=True, reduced_motion="no-preference")
    game, card = two_discards_in_one_pile()
    player.skip_to(game).card(card).dblclick()
    assert player.placed == game.play(card).placed
    touch = player.page.context.new_cdp_session(player.page).send
    source = player.centre_of(player.card(game.state.default_move).get_attribute("data-pile"))
    home = player.centre_of(6)
    for kind, points in (("Start", [source]), ("Move", [home]), ("End", [])):
        fingers = [{"x": x, "y": y} for x, y in points]
        touch("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": fingers})
    expect(player["html"]).to_have_attribute("data-placed", str(game.play().placed))
    expect(player[".card.aloft"]).to_have_count(0)


def test_a_card_may_be_dropped_anywhere_in_a_columns_bed(visit):
    player = visit("variant=aces-up&deal=1")
    player.make("2D")
    beds = player["#beds"].bounding_box()
    foot = (player.centre_of(2)[0], beds["y"] + beds["height"] - 10)
    player.drag(player.centre_of(1), foot)
    expect(player['[data-pile="2"]']).to_have_attribute("data-top", "JD")


def test_the_list_of_games_opens_at_its_top_with_this_players_games_first(visit):
    player = visit("variant=accordion&deal=8")
    player.make(Game(8, "accordion").state.default_move)
    for _ in range(2):
        player["[data-open=games]"].first.click()
        expect(player["#games-date"]).to_be_in_viewport()
        expect(player[".game-choice"].nth(1)).to_have_id("game-accordion")
        player["#game-pyramid"].scroll_into_view_if_needed()
        player.press("Escape")
