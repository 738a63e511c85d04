"""Before Python is ready."""

import ast

from playwright.sync_api import expect

from tools.programs import WEB


def test_while_it_loads(visitor, runtime, hold, server):
    released = hold(".wasm")
    player = visitor().open("deal=617&variant=twelve&theme=contrast", wait=False)
    player.page.wait_for_function("() => document.querySelector('#progress')?.value > 0.02")
    assert (player.state, player.data("theme")) == ("loading", "contrast")
    assert player[".card:visible"].count() == 48
    assert player["#progress"].evaluate("(bar) => bar.value") < 0.6
    player.menu("rules")
    player.press("Escape")
    player.pile(12).click()
    expect(player["#primary"]).to_have_text("One moment…")
    assert any("python-" in name for name, _ in server.sent)
    released.set()
    assert player.ready().placed == 1
    expect(player["#primary"]).to_have_text("Turn a card")


def test_without_javascript(visitor):
    player = visitor(java_script_enabled=False).open(wait=False)
    expect(player.page.get_by_text("This game needs JavaScript")).to_be_visible()
    assert player[".card:visible"].count() == 52
    player.page.get_by_role("link", name="How to play").click()
    expect(player.page.get_by_text("Why does it always end on a King?")).to_be_visible()


def test_the_page_has_its_title_and_table_whatever_else_is_slow(visitor, hold):
    hold(".js")
    player = visitor().open("theme=contrast", wait=False)
    expect(player[".card:visible"]).to_have_count(52)
    assert (player.page.title()[:15], player.data("theme")) == ("Clock Solitaire", "contrast")
    assert player["dialog"].count() == 0


def test_a_fresh_game_deals_itself_out_until_a_tap_which_is_played(visitor, hold):
    released = hold(".wasm")
    guest = visitor(reduced_motion="no-preference")
    guest.context.add_init_script("""window.dealt = 0;
      addEventListener("animationstart", (event) => (dealt += event.animationName === "deal"))""")
    player = guest.open("deal=617", wait=False)
    player.page.wait_for_function("() => dealt > 0")
    player.page.mouse.click(*player.centre_of(13))
    assert (player.state, player.data("dealing")) == ("loading", None)
    released.set()
    assert player.ready().placed == 1
    assert player.reload().page.evaluate("dealt") == 0


def test_a_menu_opened_early_comes_to_life(visitor, hold):
    released = hold(".wasm")
    player = visitor().open(wait=False)
    player["#open-menu"].click()
    expect(player["[data-open=settings]"]).to_be_disabled()
    released.set()
    expect(player["[data-open=settings]"]).to_be_enabled()


def test_the_loader_has_just_the_functions_that_python_has_types_for(visit):
    stub = ast.parse((WEB / "app/dom/host.pyi").read_text())
    (host,) = [node for node in stub.body if getattr(node, "name", "") == "Host"]
    typed = {each.name: len(each.args.args) - 1 for each in host.body}
    counts = "() => Object.entries(clockHost).map(([name, each]) => [name, each.length])"
    assert dict(visit().page.evaluate(counts)) == typed
