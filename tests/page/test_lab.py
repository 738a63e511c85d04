"""The probability lab, and the rules page."""

import re

import pytest
from playwright.sync_api import expect

from support.access import text_faults, violations
from support.offline import cut_off, kept
from support.paper import sides

ANSWER = re.compile(r"7\.69|\b1 in 13|game in 13|one in 13|Better than", re.IGNORECASE)


def lab(guest, query=""):
    guest.url = guest.url.removesuffix("lab.html") + "lab.html"
    return guest.open(query)


def played(player):
    return int(player["#played"].inner_text().replace(",", ""))


def test_a_lesson(visitor, runtime):
    player = lab(visitor())
    player["#guess"].fill("50/50")
    expect(player["#guess-problem"]).to_contain_text("a percentage")
    player["#guess"].fill("٢٤٫٢")
    expect(player["#guessed"]).to_have_text("24.2%")
    player["#guess-slider"].press("ArrowRight")
    expect(player["#guess"]).to_have_value("25")
    expect(player["#guess-meaning"]).to_have_text("That is about 1 in 4.")
    for button in ("[data-add='1']", "[data-add='10']", "[data-add='100']"):
        player[button].click()
    expect(player["#status"]).to_contain_text("in 111 deals")
    player["#class-deal"].click()
    expect(player["#clocks [role=img]"]).to_have_count(30)
    player["#class-played"].fill("26")
    player["#class-won"].fill("2")
    player.press("Enter")
    assert "The odds expect" not in player["main"].inner_text()
    assert not ANSWER.search(player["main"].inner_text())
    assert (
        player["#running-exact, #lab-chart-curve"].evaluate_all(
            "(a) => a.map((e) => e.hasAttribute('d'))"
        )
        == [False] * 2
    )
    player["#reveal"].click()
    expect(player["#answer"]).to_have_text("The exact win rate is 7.69%. You guessed 25%.")
    expect(player["#comparison"]).to_contain_text("The odds expect 2.0. That is ordinary luck.")
    expect(player.page.get_by_text("4 in 52 is 1 in 13")).to_be_visible()
    assert sum(map(int, player["#lab-rows td:nth-child(2)"].all_text_contents())) == 141
    with player.page.expect_download() as download:
        player["#download"].click()
    assert len(download.value.path().read_text().splitlines()) == 142


def test_a_long_run_can_be_stopped_and_each_game_keeps_its_results(visitor):
    player = lab(visitor(), "variant=watch")
    for _ in range(3):
        player["[data-add='10000']"].click()
    expect(player["#played"]).not_to_have_text("0")
    player["#stop"].click()
    stopped = played(player)
    player["[value=twelve]"].check()
    assert (played(player), "variant=twelve" in player.page.url) == (0, True)
    player["[value=watch]"].check()
    assert 0 < played(player) == stopped < 30_000
    player["#clear"].click()
    player["#confirm-yes"].click()
    assert played(player) == 0


@pytest.mark.sweep
def test_it_works_offline_after_a_visit_to_the_game(visitor, server):
    guest = visitor(service_workers="allow")
    cut_off(kept(guest.open()), server)
    player = lab(guest, "variant=twelve")
    player["[data-add='100']"].click()
    expect(player["#status"]).to_contain_text("in 100 deals")


@pytest.mark.sweep
def test_the_lab_and_the_rules_can_be_read_by_all(visitor, server):
    player = lab(visitor(viewport={"width": 320, "height": 568}), "variant=pyramid")
    assert "This is Clock" in player.problem
    for button in ("[data-add='100']", "#class-deal", "#reveal"):
        player[button].click()
    for theme in ("light", "dark"):
        player.page.emulate_media(color_scheme=theme)
        assert violations(player) + text_faults(player) == []
    player.page.goto(server.url + "rules.html")
    assert text_faults(player) == []
    assert player[".example li"].count() == 9


@pytest.mark.sweep
def test_a_german_lesson_fits_a_small_phone_a_spreadsheet_and_one_side_of_paper(visitor):
    small = {"width": 320, "height": 568}
    player = lab(visitor(locale="de-DE", viewport=small, color_scheme="dark"))
    page = player.page
    for button in ("#class-deal", "#reveal"):
        player[button].click()
    with page.expect_download() as download:
        player["#download"].click()
    assert download.value.path().read_text().startswith("game;variant;deal;placed;won;")
    assert sides(page) == 1
    player["details"].evaluate_all("(all) => all.forEach((each) => (each.open = true))")
    for size in (16, 32):
        fonts = {"fontSizes": {"standard": size}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", fonts)
        assert text_faults(player) == [], size
    page.emulate_media(media="print")
    expect(player["#played"]).to_have_css("color", "rgb(0, 0, 0)")


@pytest.mark.sweep
def test_odds_0_hides_the_answer_all_through_the_game(visitor):
    player = lab(visitor())
    assert player["#play"].get_attribute("href") == "index.html?variant=clock&odds=0"
    player.visitor.url = player.visitor.url.removesuffix("lab.html")
    player.go("odds=0&deal=617")
    seen = [player.advance(3)["main"].inner_text(), player.advance()["main"].text_content()]
    for dialog in ("rules", "games", "statistics"):
        player.menu(dialog)
        seen.append(player[f"#{dialog}"].inner_text())
        player.press("Escape")
    seen.append(player.go("odds=0&deal=12").advance()["main"].text_content())
    seen.append(player.go("odds=0&deal=617&variant=watch").advance(34)["#voice"].inner_text())
    assert [text for text in seen if ANSWER.search(text)] == []
    assert "%" not in seen[0] + seen[1] + seen[-1] + str(
        player[".pile"].evaluate_all("(a) => a.map((e) => e.outerHTML)")
    )
