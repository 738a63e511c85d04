import pytest
from playwright.sync_api import expect

from clock_solitaire.cli.server import Answer
from support.access import violations
from support.paper import sides
from support.player import DIALOGS


def faults_in_each_theme(player):
    """A theme changes only colours, so one theme does for every other rule."""
    found = violations(player)
    for theme in ("dark", "contrast", "light"):
        player.page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
        if theme != "light":
            found += [f"{theme}: {each}" for each in violations(player, "color-contrast")]
    return found


@pytest.mark.sweep
def test_axe_finds_nothing_on_any_screen(visit):
    player = visit("deal=617&variant=watch&theme=light&speed=warp")
    found = {"start, with a notice": faults_in_each_theme(player)}
    found["second chance"] = faults_in_each_theme(player.advance(34))
    found["loss"] = faults_in_each_theme(player.advance())
    player["#secondary"].click()
    found["why"] = faults_in_each_theme(player)
    player.with_a_months_results()["#open-menu"].click()
    found["menu"] = faults_in_each_theme(player)
    for dialog in DIALOGS:
        player.press("Escape")
        player.menu(dialog)
        player.unfold()
        found[dialog] = faults_in_each_theme(player)
    player["#reset"].click()
    found["confirm"] = faults_in_each_theme(player)
    found["learn"] = faults_in_each_theme(player.go("deal=12&learn=1&theme=light"))
    found["win"] = faults_in_each_theme(player.advance())
    player.page.goto(player.visitor.url + "rules.html")
    found["rules page"] = violations(player)  # It is always light.
    player.page.set_viewport_size({"width": 280, "height": 320})
    found["embed"] = faults_in_each_theme(player.go("embed=1&theme=light"))
    assert {screen: each for screen, each in found.items() if each} == {}


@pytest.mark.sweep
def test_axe_finds_nothing_when_the_game_cannot_start(visitor, server):
    guest = visitor()
    guest.runtime, guest.tolerated = "pyodide", ["404"]
    server.faults[".wasm"] = lambda _: Answer(404)
    player = guest.open(wait=False)
    expect(player["#retry"]).to_be_visible()
    assert violations(player) == []


def test_the_theme_follows_the_system_until_one_is_chosen(visit):
    player = visit(color_scheme="dark")
    page = player["html"]
    expect(page).to_have_attribute("data-theme", "dark")
    player.page.emulate_media(contrast="more")
    expect(page).to_have_attribute("data-theme", "contrast")
    player.set(theme="light", motion="full")
    assert (player.data("theme"), player.data("motion")) == ("light", "full")
    assert player.reload().data("theme") == "light"


def test_reduced_motion_moves_nothing(visit):
    player = visit("deal=12")
    for moves in (1, 60):
        assert player.advance(moves).page.evaluate("() => document.getAnimations().length") == 0


@pytest.mark.sweep
def test_forced_colours_still_single_out_the_live_pile(visit):
    player = visit(forced_colors="active")
    colours = player[".pile"].evaluate_all(
        "(all) => all.map((e) => getComputedStyle(e).borderColor)"
    )
    assert set(colours[:12]) == {"rgba(0, 0, 0, 0)"} != {colours[12]}


@pytest.mark.sweep
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_focus_ring_on_the_centre_pile_is_in_the_dials_own_ink(visit, theme):
    player = visit(f"theme={theme}")
    player.pile(13).focus()
    ink = player[".numeral"].first.evaluate("(e) => getComputedStyle(e).stroke")
    expect(player.pile(13)).to_have_css("outline-color", ink)


def test_sound_is_off_until_asked_for(visitor):
    guest = visitor()
    guest.context.add_init_script("""window.tones = 0; navigator.audioSession = {};
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); }""")
    player = guest.open("deal=12")
    player.press("Space")
    assert player.page.evaluate("tones") == 0
    player["#sound"].click()

    def tones_of(moves):
        before = player.page.evaluate("tones")
        return player.advance(moves).page.evaluate("tones") - before

    turn, _, chime = tones_of(1), tones_of(49), tones_of(1)
    assert 0 < turn < chime
    assert player.page.evaluate("navigator.audioSession.type") == "ambient"


def test_printing_gives_the_rules(visit):
    player = visit()
    player["#rules"].wait_for(state="attached")
    player.page.emulate_media(media="print")
    expect(player.page.get_by_text("Questions and answers")).to_be_visible()
    expect(player["#table"]).to_be_hidden()
    # Our own face may be missing from the first print.
    expect(player["#rules-title"]).to_have_css("font-family", "Georgia, serif")
    assert sides(player.page) == 2
