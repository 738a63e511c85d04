"""Double taps, and taps on what looks as if it could be tapped."""

from playwright.sync_api import expect


def test_a_second_tap_does_not_spend_the_pick(visit):
    player = visit("deal=617&variant=watch").advance(33)
    player["[data-live]"].dblclick()
    assert player.state == "second-chance"
    player.pile(1).click()
    assert player.check().picked == 1


def test_a_second_tap_does_not_land_in_a_dialog_or_behind_one(visit):
    player = visit("deal=617").advance(3)
    for opener in ("deals", "calendar", "settings", "games"):
        if opener != "games":
            player["#open-games" if opener == "calendar" else "#open-menu"].press("Enter")
        player[f"[data-open={opener}]"].dblclick()
        expect(player[f"#{opener}"]).to_be_visible()
        player.press("Escape")
    assert (player.name, player.placed) == ("Deal 617", 3)
    assert "clock-solitaire:settings" not in player.storage()


def test_a_second_tap_turns_no_card_of_the_next_deal_but_fast_play_goes_on(visit):
    player = visit("deal=5329").advance()
    player["#primary"].dblclick()
    assert (player.state, player.placed) == ("playing", 0)
    player["[data-live]"].click()
    player["#primary"].dblclick()
    assert player.placed == 3


def test_a_second_tap_does_not_switch_back_what_the_first_switched(visit):
    player = visit("deal=617", has_touch=True)
    player["#sound"].dblclick()
    expect(player["#sound"]).to_have_attribute("aria-pressed", "true")
    expect(player.advance()["#secondary"]).to_be_enabled()
    box = player["#secondary"].bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 20)
    assert player.data("why") == ""


def test_a_second_tap_is_no_miss_in_learn(visit):
    player = visit("deal=617&learn=1")
    player.pile(4).dblclick()
    assert (player.placed, player["#detail"].inner_text()) == (1, "Where does it go?")


def test_the_big_card_turns_a_card_and_a_numeral_stands_for_its_pile(visit):
    player = visit("deal=617")
    player["#big-card"].click()
    assert player.placed == 1
    player.set(control="learn")
    player["#big-card"].click()
    box = player['[data-hour="2"] .numeral'].bounding_box()
    player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert player.placed == 2
