import itertools

import pytest
from playwright.sync_api import expect

SIZES = [(320, 568), (360, 640), (390, 844), (600, 600), (768, 1024), (800, 1280), (1440, 2560)]
MEASURE = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility())
    .map((element) => element.getBoundingClientRect().toJSON());
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    scroll: [scrollWidth, scrollHeight],
    piles: boxes(".pile"),
    others: boxes(".panel button:not(#share-ending), .readout, header .round, #today, #full-game"),
  };
}"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 0.1


def assert_fits(player, width, height, narrowest):
    player.page.set_viewport_size({"width": width, "height": height})
    seen = player.page.evaluate(MEASURE)
    boxes = seen["piles"] + seen["others"]
    assert seen["scroll"] == [width, height]
    assert min(pile["width"] for pile in seen["piles"]) >= narrowest, (width, height)
    for box in boxes:
        assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= -0.5
    assert not [pair for pair in itertools.combinations(boxes, 2) if overlap(*pair)]


@pytest.mark.sweep
@pytest.mark.parametrize("query", ["deal=12", "deal=617&variant=watch&learn=1"])
def test_every_stage_fits_every_screen(visit, query):
    player = visit(query)
    for stage in (0, 34, 60, "#secondary"):
        if isinstance(stage, int):
            player.advance(stage)
        elif player.state == "lost":
            player[stage].click()
        for width, height in SIZES:
            assert_fits(player, width, height, 40)
            assert_fits(player, height, width, 40)


def test_a_notice_leaves_the_table_playable(visit):
    assert_fits(visit("deal=abc"), 320, 568, 38)


@pytest.mark.sweep
def test_an_embed_fits_small_frames(visit):
    player = visit("deal=617&embed=1")
    for moves in (0, 34):
        player.advance(moves)
        for width, height in [
            (280, 320),
            (320, 320),
            (280, 520),
            (400, 640),
            (640, 360),
            (480, 320),
        ]:
            assert_fits(player, width, height, 30)


def test_taps_neither_zoom_nor_select_but_pinching_works(visit):
    player = visit()
    player["#headline"].dblclick()
    assert player.page.evaluate("() => String(getSelection())") == ""
    assert player.pile(13).evaluate("(e) => getComputedStyle(e).touchAction") == "manipulation"
    assert "scal" not in player["[name=viewport]"].get_attribute("content").replace(
        "initial-scal", ""
    )


def test_large_print_keeps_every_tool_in_sight_and_enlarges_the_words(visit):
    def sizes(query):
        player = visit("variant=aces-up&deal=10" + query, viewport={"width": 320, "height": 568})
        player.press("d", "u")
        expect(player["#new-deal"]).to_be_in_viewport(ratio=1)
        player.menu("settings")
        font = "(e) => parseFloat(getComputedStyle(e).fontSize)"
        return [player[each].evaluate(font) for each in ("#detail", "#undo-label", "#settings")]

    normal, large = sizes(""), sizes("&print=large")
    assert (normal[0] >= 15, normal[1] >= 12) == (True, True)
    assert all(bigger > 1.15 * size for size, bigger in zip(normal, large, strict=True))


def test_cards_lie_on_the_chosen_felt_and_only_the_panel_is_light(visit):
    def colours(theme):
        player = visit(f"variant=pyramid&theme={theme}")
        felt = player["#game"].evaluate("(e) => getComputedStyle(e, '::before').backgroundImage")
        return felt, player["#panel"].evaluate("(e) => getComputedStyle(e).color")

    (light_felt, light_ink), (dark_felt, dark_ink) = colours("light"), colours("dark")
    assert (light_felt == dark_felt, light_ink == dark_ink) == (True, False)
