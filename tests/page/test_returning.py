"""What a returning player sees before Python starts."""

import datetime

import pytest
from playwright.sync_api import expect

from support.hosts import hold_back_the_end
from support.player import STILL

# What each frame that is painted shows, until the game starts.
FRAMES = """window.frames_ = [];
(function note() {
  if (document.getElementById("game")?.checkVisibility()) {
    const shown = (selector) => [...document.querySelectorAll(selector)]
      .filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const words = shown("#heading, #primary-label").map((each) => each.textContent);
    frames_.push([...words, shown(".card.faced").length]);
  }
  window.framesSeen = (window.framesSeen ?? 0) + 1;
  requestAnimationFrame(note);
})()"""


def left(player):
    """A tab is closed, and leaves its still."""
    player.page.wait_for_function(
        '([key, n]) => localStorage[key]?.includes(`"placed":"${n}"`)', arg=[STILL, player.placed]
    )
    player.page.close()
    return player.visitor


def waiting(guest, query=""):
    held = []
    guest.context.route("**/*.wasm", lambda route: held.append(route))
    player = guest.open(query, wait=False)
    player.page.wait_for_load_state("domcontentloaded")

    def release():
        guest.context.unroute("**/*.wasm")  # This lets the held request go on.
        return player.ready()

    return player, release


def picture(player):
    return player.page.evaluate("""async () => {
      await document.fonts.ready;
      const shown = [...document.querySelectorAll("#game *:not(#voice, progress)")]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }));
      return shown.map((each) => [
        each.getBoundingClientRect().toJSON(),
        each.childElementCount || each.textContent,
        ["href", "class", "aria-label", "data-badge"].map((name) => each.getAttribute(name)),
      ]);
    }""")


@pytest.mark.parametrize(("query", "moves"), [("deal=12", 60), ("variant=pyramid&deal=617", 4)])
def test_the_first_paint_is_the_table_that_python_will_draw(visit, query, moves):
    player = visit(query, viewport={"width": 320, "height": 568})
    for _ in range(moves if "pyramid" in query else 0):
        player.make(player.check().default_move)
    player.advance(0 if "pyramid" in query else moves)
    title, before = player.page.title(), player.reload().check()
    player.visitor.context.add_init_script(FRAMES)
    player, release = waiting(left(player))
    still = picture(player)
    assert (player.state, player.page.title()) == ("loading", title)
    assert release().check() == before
    assert player.page.evaluate("frames_[0].at(-1)") == player[".card.faced:visible"].count() > 0
    assert picture(player) == still


@pytest.mark.parametrize("held_from", [b'<div id="panel"', b'<script id="dialogs"', b"</body>"])
def test_no_frame_shows_another_game_however_slowly_the_page_comes(visit, server, held_from):
    flowing = hold_back_the_end(server, "index.html", held_from)
    player = visit().choose("pyramid")
    player.make("deal")
    table = [player["#heading"].inner_text(), "Deal", player[".card.faced:visible"].count()]
    guest = left(player)
    guest.context.add_init_script(FRAMES)
    flowing.clear()
    player = guest.open(wait=False)
    player["#table"].wait_for(state="attached")
    player.page.wait_for_function(
        "(n) => framesSeen > n + 3", arg=player.page.evaluate("framesSeen")
    )
    flowing.set()
    player.ready().page.wait_for_function("() => frames_.length")
    assert {tuple(frame) for frame in player.page.evaluate("frames_")} == {tuple(table)}


def test_yesterdays_ending_is_not_shown_and_nor_is_a_name_that_may_be_wrong(visitor):
    guest = visitor()
    guest.context.clock.set_fixed_time(datetime.datetime(2027, 1, 9, 12))
    left(guest.open("deal=617&variant=watch").advance())
    guest.context.clock.set_fixed_time(datetime.datetime(2027, 1, 10, 12))
    player, release = waiting(guest, "deal=617&variant=watch")
    assert (player["h1"].inner_text(), player[".card:visible"].count()) == ("Watch", 0)
    player.go(wait=False).page.wait_for_load_state("domcontentloaded")
    assert (player["h1"].is_visible(), player[".card:visible"].count()) == (False, 0)
    expect(release()["h1"]).to_have_text("Clock Solitaire")


def test_a_tap_on_the_still_is_answered_and_played(visit):
    player, release = waiting(left(visit("deal=617").advance(5)))
    for target in ("#primary", "#restart", "[data-live]"):
        player[target].click()
    expect(player["#primary"]).to_have_text("One moment…")
    assert release().check().placed == 6


SPOILED = {
    "cut short": "localStorage[key] = localStorage[key].slice(0, -9)",
    "damaged": "localStorage[key] = localStorage[key].replace('--x:', '--x:1')",
    "for other settings": """localStorage["clock-solitaire:settings"] =
      '{"format":3,"odds":false}'""",
    "of other moves": """for (const name in { ...localStorage })
      localStorage[name] = localStorage[name].replace('"cursor":5', '"cursor":4')""",
    "missing": "delete localStorage[key]",
}


@pytest.mark.sweep
def test_without_a_good_still_no_table_is_shown_and_a_tap_counts(visit, server):
    guest = left(visit("deal=617&variant=watch").advance(5))
    beside = guest.context.new_page()
    beside.goto(server.url + "rules.html")
    saved = beside.evaluate("() => ({ ...localStorage })")
    player, release = waiting(guest, "variant=watch")
    for how, spoil in SPOILED.items():
        put_back = "localStorage.clear(); Object.assign(localStorage, saved)"
        beside.evaluate(f"([saved, key]) => {{ {put_back}; {spoil} }}", [saved, STILL])
        player.page.reload(wait_until="domcontentloaded")
        seen = [player[part].inner_text() for part in ("h1", "#headline")]
        assert (seen, player[".card:visible"].count()) == (["Watch", "Laying out the cards…"], 0), (
            how
        )
    player["#table"].click()
    assert release().check().placed == 6
