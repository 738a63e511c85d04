"""Endings, cards, felts and the calendar, as they are drawn."""

import datetime

import pytest
from playwright.sync_api import expect

DESKTOP = {"width": 1280, "height": 800}
PLACES = """() => [...document.querySelectorAll(".card")].map((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return `${Math.round(x + width / 2)} ${Math.round(y + height / 2)}`;
})"""


def style(player, selector, name):
    return player[selector].first.evaluate(f"(e) => getComputedStyle(e).{name}")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_at_a_win_every_card_leaves_its_pile_and_a_tap_stills_them(visit, motion):
    player = visit("deal=12", reduced_motion="reduce").advance(51)
    before = player.page.evaluate(PLACES)
    player.page.emulate_media(reduced_motion=motion)
    expect(player["html"]).to_have_attribute(
        "data-motion", "reduced" if motion == "reduce" else "full"
    )
    expect(player.advance()[".aloft"]).to_have_count(0)
    whirling = "() => document.getAnimations().filter((a) => a.animationName === 'whirl').length"
    assert player.page.evaluate(whirling) == (0 if motion == "reduce" else 52)
    player.page.mouse.click(*player.centre_of(13))
    after = player.page.evaluate(PLACES)
    assert (player.page.evaluate(whirling), len(set(after)), set(before) & set(after)) == (
        0,
        52,
        set(),
    )


def test_the_caption_waits_for_the_cards_face_and_the_ring_for_its_landing(visit):
    player = visit("deal=617", reduced_motion="no-preference")
    seen = player.page.evaluate("""() => {
      document.querySelector("[data-live]").click();
      const shows = (selector) => getComputedStyle(document.querySelector(selector)).opacity > 0;
      const ring = getComputedStyle(document.querySelector("[data-live]"));
      return [0, 50, 100, 115, 200, 540, 560].map((time) => {
        for (const animation of document.getAnimations()) animation.currentTime = time;
        return [shows(".fly > .face"), shows("#readout"), ring.borderColor !== "rgba(0, 0, 0, 0)"];
      });
    }""")
    assert seen == [[False, False, False]] * 3 + [[True, True, False]] * 3 + [[True, True, True]]


@pytest.mark.sweep
def test_courts_come_after_the_start_and_only_where_cards_are_large(visit, server, hold):
    released = hold("KD.svg")
    small = visit("deal=617", viewport={"width": 320, "height": 568}).advance(3)
    assert not [name for name, _ in server.sent if "courts" in name]
    small.page.set_viewport_size(DESKTOP)
    expect(small["[data-court][href]"]).to_have_count(11)
    released.set()
    expect(small["[data-court][href]"]).to_have_count(12)


@pytest.mark.sweep
def test_large_print_on_a_tablet(visit):
    def measure(query):
        player = visit(query, viewport={"width": 820, "height": 1180}).advance(1)
        ranks = style(player, ".card", "getPropertyValue('--jumbo')").strip()
        return ranks, player["#chance"].is_visible(), player["#big-card"].bounding_box()["height"]

    usual, large = measure("deal=617"), measure("deal=617&print=large")
    assert (usual[:2], large[:2]) == (("none", True), ("inline", False))
    assert large[2] > 1.5 * usual[2]


def test_a_felt_and_a_back_last_and_are_there_at_the_first_paint(visit, hold):
    player = visit(color_scheme="dark")

    def look():
        return style(player, "html", "backgroundColor"), style(player, ".back", "backgroundImage")

    usual = look()
    player.set(felt="blue", back="black")
    chosen = look()
    assert (chosen[0] != usual[0], chosen[1] != usual[1]) == (True, True)
    player.visitor.runtime = "pyodide"
    hold(".wasm")
    player.go(wait=False)[".back"].first.wait_for()
    assert (player.state, look()) == ("loading", chosen)


def test_the_heading_face_comes_first_and_dark_modes_leave_the_light_theme_alone(visit):
    player = visit()
    asked = player.page.evaluate(
        "() => performance.getEntriesByType('resource').map(({ name }) => name)"
    )
    assert next(name for name in asked if not name.endswith(".svg")).endswith(".woff2")
    assert player.page.evaluate("() => [...document.fonts].map((face) => face.status)") == [
        "loaded"
    ]
    assert "only" in style(player, "html", "colorScheme")
    assert player["meta[name=darkreader-lock]"].count() == 1


@pytest.mark.sweep
def test_the_calendar_has_the_regions_week_and_dates_and_still_arrows(visitor, runtime):
    locale, friday, today, missed = {
        "pyodide": ("en-US", 5, "Dec 25", "Nov 30"),
        "micropython": ("en-GB", 4, "25 Dec", "30 Nov"),
    }[runtime]
    guest = visitor(locale=locale)
    guest.context.clock.set_fixed_time(datetime.datetime(2026, 12, 25, 12))
    player = guest.open("deal=daily").advance()
    player.menu("calendar")
    day = player.page.get_by_role("button", name=f"{today}: Clock: Stopped at 49 of 52")
    column = player["#weekdays span"].nth(friday).bounding_box()
    assert day.bounding_box()["x"] == pytest.approx(column["x"], abs=1)
    arrow = player["#earlier-month"].bounding_box()
    for button in ["earlier"] * 10 + ["later"] * 9:  # through months of four, five and six weeks
        player[f"#{button}-month"].dispatch_event("click")
        assert player["#earlier-month"].bounding_box() == arrow
    expect(player["#month"]).to_have_text("November 2026")
    player.page.get_by_role("button", name=f"{missed}: Not played").click()
    player["#calendar [data-daily=clock]"].click()
    player.press("Space")
    assert (player.name, player.placed) == (f"Daily deal, {missed}", 1)


def test_the_title_opens_the_games_which_notice_midnight(visitor):
    guest = visitor(locale="en-GB")
    guest.context.clock.install(time=datetime.datetime(2026, 12, 25, 23, 50))
    player = guest.open("deal=daily").advance()
    player.page.get_by_role("button", name="Clock Solitaire").press("Enter")
    expect(player["#daily-clock"]).to_have_text("49 of 52")
    guest.context.clock.fast_forward("15:00")
    expect(player["#daily-clock"]).to_have_text("To play")
    player["#daily-pyramid"].press("Enter")
    expect(player["#deal-name"]).to_have_text("Daily deal, 26 Dec")
