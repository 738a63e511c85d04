"""The games with choices, in a browser."""

import itertools

import pytest
from playwright.sync_api import expect

from clock_solitaire import Game, read_variant
from clock_solitaire.cli.server import Answer
from support.access import violations
from support.offline import cut_off, kept

# For each game, a short deal that the hints win.
WINS = {
    "german-clock": 42,
    "four-seasons": 6,
    "perpetual-motion": 1,
    "aces-up": 2,
    "pyramid": 3,
    "accordion": 28,
}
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
    others: boxes(".panel button:not(#share-ending), .readout, header, .corner .icon"),
    reached: [...document.querySelectorAll("[data-pile]")].every(reached),
  };
}"""


def assert_fits(player):
    for width, height in [(320, 568), (568, 320), (1280, 800), (390, 844)]:
        player.page.set_viewport_size({"width": width, "height": height})
        seen = player.page.evaluate(MEASURE)
        assert (seen["scroll"], seen["reached"]) == ([width, height], True)
        assert min(min(pile["width"], pile["height"]) for pile in seen["piles"]) >= 36
        for box in seen["piles"] + seen["cards"]:
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) > -1
        for a, b in itertools.product(seen["cards"], seen["others"]):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) <= 0


def play(player, game, choose):
    """By taps and drags in turn, until the game ends or finishes by itself."""
    while not game.state.is_over and not game.state.is_obvious:
        move = choose(game.state)
        # A tap would send the card home, if it can go there.
        player.make(
            move, dragging=game.cursor % 2 or (">" in move and move[:2] in game.state.playable)
        )
        game.play(move)
        if game.cursor % 10 == 0 and not game.state.is_obvious:
            player.check(game.state)
        if game.cursor in (11, 36):
            assert_fits(player)
    expect(player["html"]).to_have_attribute("data-state", game.finish().status)
    return player.check(game.state).status


@pytest.mark.parametrize("name", WINS)
def test_a_win_and_a_loss_by_taps_and_drags(visit, name):
    player = visit(f"variant={name}&deal={WINS[name]}")
    assert_fits(player)
    assert violations(player) == []
    assert play(player, Game(WINS[name], name), lambda state: state.default_move) == "won"
    expect(player["#voice"]).to_contain_text("You win!")
    player.go(f"variant={name}&deal=617")
    dealing = lambda state: "deal" if "deal" in state.playable else state.default_move  # noqa: E731
    assert play(player, Game(617, name), dealing) == "lost"
    expect(player["#detail"]).to_contain_text(f"{player.placed} of {read_variant(name).goal}")
    assert violations(player) == []


def test_a_whole_game_by_keyboard_and_live_region(visit):
    player = visit("variant=accordion&deal=28")
    for _ in range(51):
        player.press("h")
        if not player["#voice"].inner_text().startswith("Hint."):
            break
        player.press("Enter")
        if player["#voice"].inner_text().startswith("In hand"):
            player.press("Enter")
    expect(player["#voice"]).to_contain_text("You win!")
    expect(player["#primary"]).to_be_focused()


def test_a_finger_drags_and_a_double_click_moves_one_card(visit):
    player = visit("variant=aces-up&deal=2", has_touch=True, reduced_motion="no-preference")
    game = Game(2, "aces-up")
    # Until a card has another under it that could be discarded as well.
    while not (pair := [m for m in game.state.playable if is_one_of_two(game.state, m)]):
        player.make(game.state.default_move)
        game.play()
    player.card(pair[0]).dblclick()
    assert player.placed == game.play(pair[0]).placed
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
    beds = player["#track-beds"].bounding_box()
    foot = (player.centre_of(2)[0], beds["y"] + beds["height"] - 10)
    player.drag(player.centre_of(1), foot)
    expect(player['[data-pile="2"]']).to_have_attribute("data-top", "JD")


def test_a_drop_that_falls_short_goes_to_the_pile_that_takes_the_card(visit):
    player = visit("variant=pyramid&deal=617")
    piles = [player.card(card).get_attribute("data-pile") for card in ("8D", "5H", "KD")]
    eight, five, king = map(player.centre_of, piles)
    player.drag(eight, (five[0] + 0.55 * (king[0] - five[0]), five[1]))
    expect(player["html"]).to_have_attribute("data-placed", "2")


def test_a_columns_card_that_is_dragged_from_the_panel_is_under_the_pointer(visit):
    def centre(selector):
        box = player[selector].bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    player = visit("variant=aces-up&deal=617")
    for _ in range(5):
        player.make("deal")
    player.press("h")
    x, y = centre("#big-card")
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(x, y - 40, steps=2)
    assert centre(".card.dragged") == pytest.approx((x, y - 40), abs=12)


def is_one_of_two(state, move):
    under = [str(pile[-2]) for pile in state.piles if len(pile) > 1 and str(pile[-1]) == move]
    return bool(under) and under[0] in state.play(move).playable


def test_a_game_loads_only_when_chosen_and_plays_offline(visitor, server, runtime):
    guest, asked = visitor(service_workers="allow"), []
    guest.context.on("request", lambda request: request.service_worker or asked.append(request.url))
    player = kept(guest.open("deal=617").advance(3))
    assert not [url for url in asked if "/game-" in url]
    cut_off(player, server)
    player = guest.open()
    for name in WINS:
        expect(player.choose(name)["html"]).to_have_attribute("data-variant", name)
        player.make(player.check().default_move)
        state = player.check()
    assert player.reload().check() == state
    assert player.choose("clock").placed == 3


def test_a_game_that_cannot_be_fetched_says_so_and_can_be_tried_again(visitor, server):
    guest = visitor()
    guest.tolerated = ["503"]
    path = next(name for name in server.site if "game-pyramid" in name)
    server.faults[path] = lambda _: Answer(503)
    player = guest.open("variant=pyramid")
    assert (player.data("variant"), "error 503 for game-pyramid" in player.problem) == (
        "clock",
        True,
    )
    del server.faults[path]
    expect(player.choose("pyramid")["#heading"]).to_have_text("Pyramid")
