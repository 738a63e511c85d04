"""Random actions. For a long storm, set CLOCK_SOLITAIRE_STORM=10000."""

import itertools
import os
import random

import pytest
from playwright.sync_api import expect

from clock_solitaire import GAMES

pytestmark = pytest.mark.sweep

ACTIONS = int(os.environ.get("CLOCK_SOLITAIRE_STORM", "108"))
ACTIONS_A_GAME = 12
KEYS = ["Space"] * 8 + ["u", "u", "Shift+U", "Control+z", "t", "Tab", "ArrowLeft", "a", "h"]
CENTRES = """(piles) => piles.map((pile) => pile.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""
SIZES = [(320, 568), (390, 844), (844, 390), (1000, 700)]


def test_the_page_always_matches_the_engine(visitor, runtime):
    chance = random.Random(1913)
    guest = visitor(reduced_motion="no-preference")
    guest.context.add_init_script("""crypto.getRandomValues = (array) => {
      sessionStorage.seed = ((sessionStorage.seed ?? 1913) * 48271) % 2147483647;
      return array.fill(sessionStorage.seed * 2);
    }""")
    player, seen, games = guest.open(), set(), itertools.cycle(chance.sample(GAMES, len(GAMES)))

    def one_of(selector):
        # In one step, since autoplay may take a pile away at any moment.
        centres = player[selector].evaluate_all(CENTRES)
        return chance.choice(centres) if centres else None

    def any_pile():
        return one_of("[data-pile]")

    def live_pile():
        return one_of("[data-live]") or any_pile()

    def card_in_hand():
        return one_of("[data-holding]") or live_pile()

    def click(*ids):
        player[f"#{chance.choice(ids)}"].dispatch_event("click")

    def pick(dialog, choice):
        # Not by mouse: so soon after a tap at the same place, it would be taken for a double tap.
        player.menu(dialog)
        player[f"#{dialog} {choice}"].dispatch_event("click")

    def change_control():
        control = chance.choice(["turn", "turn", "place", "learn"])
        if player.data("patience") is None:  # The others have no such setting.
            pick("settings", f"[value={control}]")

    def resize():
        width, height = chance.choice(SIZES)
        player.page.set_viewport_size({"width": width, "height": height})

    def choose_game():
        game = next(games).id
        pick("games", f"[data-game={game}]")
        expect(player["html"]).to_have_attribute("data-variant", game)

    def change_motion():
        # Mostly off, since drawing it takes several times as long as all else.
        player.page.emulate_media(reduced_motion=chance.choice(["reduce"] * 7 + ["no-preference"]))

    def key():
        player.press(chance.choice(KEYS))

    weights = {
        lambda: player.page.mouse.click(*live_pile()): 60,
        lambda: player.page.mouse.click(*any_pile()): 10,
        lambda: player.drag(card_in_hand(), live_pile()): 12,
        lambda: player.drag(any_pile(), any_pile()): 4,
        lambda: player.advance(chance.randint(5, 40)): 10,
        lambda: click("undo", "undo", "redo", "primary", "secondary", "hint"): 30,
        lambda: click("new-deal", "new-deal", "restart", "today"): 6,
        change_control: 4,
        key: 50,
        resize: 2,
        change_motion: 1,
        player.reload: 0.7,
    }
    for count, action in enumerate(chance.choices(list(weights), weights.values(), k=ACTIONS)):
        if count % ACTIONS_A_GAME == 0:
            choose_game()
        action()
        if player["dialog[open]"].count():
            player.press("Escape")
        seen.add(player.check().variant)
        assert player.problem == ""
    assert seen == set(GAMES)
