"""No text overlaps, is cut or is squeezed, on any screen, and the big button stays put."""

import pytest
from playwright.sync_api import expect

from clock_solitaire import GAMES
from support.access import FAULTS
from support.player import AFTER_A_PAINT, DIALOGS, Visitor
from tools.checks.browsers import CHROMIUM_FLAGS, lightest_chromium

pytestmark = pytest.mark.sweep

DOUBLED = "--blink-settings=defaultFontSize=32"
AT_LEAST_20 = "--blink-settings=minimumFontSize=20"
# Before each card is turned: what is wrong with the text, and where the big button is.
EACH_TURN = f"""() => {{
  const [faults, button, seen] = [{FAULTS}, document.getElementById("primary"), []];
  for (; document.documentElement.dataset.state === "playing"; button.click()) {{
    seen.push([faults(), Math.round(button.offsetTop)]);
  }}
  return seen;
}}"""
SMALLEST = """() => {
  const least = (selector, measure) => Math.min(...[...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility()).map(measure));
  const style = (element, part, name) => parseFloat(getComputedStyle(element, part)[name]);
  return {
    label: least(".tools span", (label) => style(label, null, "fontSize")),
    badge: least("[data-counted], [data-badge*='•']", (pile) => style(pile, "::after", "width")),
    room: least(".pile", (pile) => innerHeight - pile.getBoundingClientRect().bottom),
  };
}"""


@pytest.fixture
def reader(browser, server):
    """A player whose browser has its own settings for text."""
    opened = []

    def reader(flags, width, height):
        launch = browser.browser_type.launch
        opened.append(launch(executable_path=lightest_chromium(), args=[*CHROMIUM_FLAGS, *flags]))
        size = {"viewport": {"width": width, "height": height}}
        return Visitor(opened[-1], server.url, "micropython", size)

    yield reader
    for each in opened:
        each.close()


@pytest.mark.parametrize(
    ("flags", "width", "height", "query"),
    [
        ([], 320, 568, "print=large"),
        ([], 844, 390, ""),
        ([DOUBLED], 320, 568, ""),
        ([DOUBLED], 390, 844, "control=place"),
        ([AT_LEAST_20], 320, 568, ""),
    ],
    ids=["large print", "sideways", "doubled, small", "doubled", "at least 20 px"],
)
def test_every_screen(reader, flags, width, height, query):
    player = reader(flags, width, height).open(f"deal=1234567890&variant=watch&{query}")
    turns = player.page.evaluate(EACH_TURN)
    faults = {placed: found for placed, (found, _) in enumerate(turns)}
    places = {top for _, top in turns}
    faults["second chance"] = player.page.evaluate(FAULTS)
    faults["loss"] = player.advance().page.evaluate(FAULTS)
    player["#secondary"].click()
    faults["why"] = player.page.evaluate(FAULTS)
    player["#today"].click()
    faults["daily"] = player.advance().page.evaluate(FAULTS)
    player.with_a_months_results()
    for dialog in DIALOGS:
        player.menu(dialog)
        player.unfold()
        faults[dialog] = player.page.evaluate(FAULTS)
        player.press("Escape")
    player["#open-menu"].click()
    faults["menu"] = player.page.evaluate(FAULTS)
    faults["win"] = player.go(f"deal=12&speed=warp&{query}").advance().page.evaluate(FAULTS)
    assert {screen: found[:4] for screen, found in faults.items() if found} == {}
    assert (len(turns) > 20, len(places)) == (True, 1)
    assert player["#table"].bounding_box()["y"] + player.page.evaluate("scrollY") < height / 4


@pytest.mark.parametrize("size", ["normal", "large"])
def test_every_game_at_twice_the_size_in_a_long_language(reader, size):
    player = reader([DOUBLED], 568, 320).open(f"lang=de&print={size}")
    for game in GAMES:
        player.choose(game.id)["html"].and_(player[f"[data-variant={game.id}]"]).wait_for()
        for width, height in [(568, 320), (640, 360), (667, 375), (320, 568)]:
            player.page.set_viewport_size({"width": width, "height": height})
            player.page.evaluate("() => scrollTo(0, 0)")
            player.page.evaluate(AFTER_A_PAINT)
            least, where = player.page.evaluate(SMALLEST), (game.id, width)
            assert player.page.evaluate(FAULTS) == [], where
            assert (least["label"] >= 14, least["badge"] >= 14, least["room"] > -1) == (
                True,
            ) * 3, where


@pytest.mark.parametrize("size", [(568, 320), (640, 360), (667, 375)])
def test_doubled_text_in_landscape_keeps_the_table_and_the_big_button_together(reader, size):
    player = reader([DOUBLED], *size).open("deal=617")
    for moves in (3, 60):
        player.advance(moves)
        for part in ("#table", "#primary"):
            expect(player[part]).to_be_in_viewport(ratio=0.98)
