"""The Place control and Learn. Deal 617 begins 4♥ from the centre, then J♣ from 4 o'clock."""

from playwright.sync_api import expect

from support.decks import after


def test_dragging_with_a_mouse_is_forgiving(visit, runtime):
    player = visit("deal=617&control=place", reduced_motion="no-preference")
    player.drag(player.centre_of(13), player.centre_of(5))
    expect(player["#detail"]).to_have_text("Fours go to 4 o’clock.")
    player.drag(player.centre_of(13), (5, 5))
    player.check(after(617, 0))
    x, y = player.centre_of(4)
    player.drag(player.centre_of(13), (x - 45, y - 15))
    player.check(after(617, 1))
    expect(player[".card[style*=dx], .dragged"]).to_have_count(0)


def test_dragging_with_a_finger_and_a_pen(visit):
    player = visit("deal=617&control=place", has_touch=True)
    tools = player.page.context.new_cdp_session(player.page)

    def path(start, end):
        (x0, y0), (x1, y1) = player.centre_of(start), player.centre_of(end)
        return [{"x": x0 + (x1 - x0) * n / 4, "y": y0 + (y1 - y0) * n / 4} for n in range(5)]

    for kind, point in zip(["touchStart"] + ["touchMove"] * 4, path(13, 4), strict=True):
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(player["html"]).to_have_attribute("data-placed", "1")
    kinds = ["mousePressed", *["mouseMoved"] * 3, "mouseReleased"]
    for kind, point in zip(kinds, path(4, after(617, 2).live), strict=True):
        pen = {"type": kind, "button": "left", "pointerType": "pen", "clickCount": 1}
        tools.send("Input.dispatchMouseEvent", pen | point)
    player.check(after(617, 2))


def test_in_learn_nothing_glows_or_points_until_a_mistake(visit):
    player = visit("deal=5329&learn=1")
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    player.press("Space", "u")
    live = player["[data-live]"]

    def hinted():
        glows = live.evaluate("(pile) => getComputedStyle(pile).boxShadow") != "none"
        assert glows == ("Play here" in live.get_attribute("aria-label"))
        assert glows == ("Place on" in player["#primary"].inner_text())
        assert glows or "scale(0)" in player["#hand"].get_attribute("style")
        return glows

    assert not hinted()
    player["[data-pile]:not([data-live])"].first.click()
    assert hinted()
