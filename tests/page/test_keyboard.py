from playwright.sync_api import expect

from support.decks import after


def focused(player):
    return player.page.evaluate(
        "() => document.activeElement.dataset.pile ?? document.activeElement.id"
    )


def test_the_keys(visit, runtime):
    player = visit("deal=617")
    for key, moves in [
        *[("Space", 1), ("Enter", 2), ("u", 1), ("Shift+U", 2), ("Control+z", 1)],
        *[("Meta+Shift+z", 2), ("Alt+u", 2), ("r", 0)],
    ]:
        player.press(key)
        player.check(after(617, moves))
    player.press("t")
    expect(player["#voice"]).to_contain_text("12 o’clock, Queens: 4 face down, 0 placed. Centre")
    player.press("?")
    expect(player["#keys"]).to_be_visible()
    player.press("Escape", "n")
    assert player.name != "Deal 617"


def test_letters_can_be_turned_off_and_never_fire_while_typing(visit):
    player = visit("deal=617").advance(2)
    player.menu("deals")
    player["#deck-details summary"].click()
    player["#deck-input"].press_sequentially("run at?")
    expect(player["#deck-input"]).to_have_value("run at?")
    player.press("Escape")
    player.set(letters=False)
    player.press("u", "r", "n", "a")
    player.check(after(617, 2))
    player.press("Control+z")
    assert player.placed == 1


def test_space_plays_after_a_click_but_a_button_reached_by_keyboard_keeps_it(visit):
    player = visit("deal=617").advance(3)
    player["#undo"].click()
    player.press("Space")
    assert player.placed == 3
    player.press("Tab", "Shift+Tab", "Space", "Enter")
    assert (focused(player), player.placed) == ("undo", 1)
    player["#open-menu"].click()
    player["[data-open=rules]"].click()
    player["#rules [data-close]"].click()
    player.press("Space")
    assert player.placed == 2


def test_the_piles_are_one_tab_stop_and_focus_is_never_lost(visit):
    player = visit("deal=5329")
    player.press(*["Tab"] * 5, "Space")  # Past the title, Today, Sound and the menu.
    assert focused(player) == str(after(5329, 1).live)
    player.press("ArrowRight", "Space")
    assert player.placed == 1
    player.press("Tab")
    assert focused(player) == "primary"
    player.advance().press("Tab")
    assert focused(player) == "secondary"
    player.press("u")
    assert focused(player) == "primary"
    player["#open-menu"].focus()
    player.press("Enter")
    expect(player["#menu"]).to_be_visible()
    player.press("Tab", "Enter", "Escape")
    assert focused(player) == "open-menu"


def test_holding_space_on_a_button_presses_it_once(visit):
    player = visit("deal=617").advance(3)
    player["#undo"].focus()
    for _ in range(3):
        player.page.keyboard.down("Space")
    player.page.keyboard.up("Space")
    assert player.placed == 2
