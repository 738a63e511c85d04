"""Which language a visit gets, and that each one fits."""

import json
import re

import pytest
from playwright.sync_api import expect

from app.saves.envelope import FORMAT, seal
from clock_solitaire.cli.server import Answer
from clock_solitaire.games import PATIENCES
from support.access import text_faults, violations
from support.hosts import with_headers
from support.offline import cut_off, kept
from support.player import DIALOGS, Player, Visitor
from tools.checks.browsers import CHROMIUM_FLAGS, chromium
from tools.site.languages import languages

CATALOGUES = {each.code: each.translation for each in languages()[1:]}
# Notes each page that is ever shown.
PAINTED = """new PerformanceObserver(() => {
  sessionStorage.painted = `${sessionStorage.painted ?? ""} ${document.documentElement.lang}`;
}).observe({ type: "largest-contentful-paint", buffered: true })"""
VOICES = """window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () => [
  { name: "remote", lang: "de-DE", localService: false, default: true },
  { name: "english", lang: "en-US", localService: true },
  { name: "own", lang: "de_AT", localService: true },
  { name: "remote", lang: "fr-FR", localService: false },
];
speechSynthesis.speak = ({ text, voice }) => said.push([voice.name, text]);"""
BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
  window, name, { get() { throw new DOMException("", "SecurityError") } })"""
NOTE_CACHED = "onpageshow = ({ persisted }) => persisted && (sessionStorage.wasCached = 1)"
SETTINGS = "clock-solitaire:settings"


def spoken(player):
    return player["html"].get_attribute("lang")


def speaks(player, code):
    expect(player["html"]).to_have_attribute("lang", code)
    return player


def change_to(player, setting, code=None):
    player.menu("settings")
    player["#setting-language"].select_option(setting)
    return speaks(player, code or setting).ready()


def test_the_browsers_language_comes_at_once_and_plays_offline(visitor, server, runtime):
    guest = visitor(locale="de-AT", service_workers="allow")
    guest.context.add_init_script(PAINTED)
    player = kept(guest.open("deal=617").advance(3))
    assert player["#primary"].inner_text() == CATALOGUES["de"]["Turn a card"].string
    assert re.search(r"\d,\d\xa0%", player["#chance"].inner_text())
    assert set(player.page.evaluate("sessionStorage.painted").split()) == {"de"}
    named = {re.match(r"(\w\w)[/-]|", name)[1] for name, _ in server.sent}
    assert named == {"de", None}
    cut_off(player, server)
    player = guest.open("lang=fr")
    assert (spoken(player), player.placed) == ("de", 3)
    player.menu("settings")
    expect(player["#setting-language"]).to_have_value("de")
    player.press("Escape")
    expect(player.choose("pyramid")["#heading"]).to_have_text(CATALOGUES["de"]["Pyramid"].string)
    player.page.goto(server.url + "rules.html")
    expect(player["html"]).to_have_attribute("lang", "de")


@pytest.mark.sweep
def test_a_setting_and_the_address_override_it_and_saves_and_links_are_shared(visit, server):
    player = visit("deal=617", locale="es-MX").advance(5)
    player.menu("settings")
    player["#setting-language"].select_option(label="繁體中文")
    expect(player["html"]).to_have_attribute("lang", "zh-Hant")
    assert (player.ready().placed, spoken(player.go())) == (5, "zh-Hant")
    player.menu("share")
    assert player["#share-link"].input_value() == server.url + "?deal=617&variant=clock"
    for query, code in (
        ("lang=JA-jp.", "ja"),
        ("lang=xx", "en"),
        ("embed=1", "es"),
        ("embed=1&lang=hi", "hi"),
    ):
        assert (spoken(player.go(query)), player.problem) == (code, "")
    player.go().menu("settings")
    player["#setting-language"].select_option("auto")
    expect(player["html"]).to_have_attribute("lang", "es")
    assert spoken(visit(locale="nl-NL")) == "en"


def test_each_tab_keeps_its_own_game_through_a_change_of_language(visit):
    first = visit().advance(2)
    second = first.visitor.open()
    second.press("n")
    second.advance(1)
    assert change_to(first, "de").placed == 2
    first.advance(1)
    assert speaks(second.reload(), "de").ready().placed == 1
    change_to(second, "fr").advance(1)
    # As Back does from the page cache. Chromium keeps a running game there only now and then.
    first.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert speaks(first, "fr").ready().placed == 3


@pytest.mark.sweep
def test_with_storage_blocked_the_language_changes_and_the_deal_stays(visitor):
    guest = visitor()
    guest.context.add_init_script(BLOCKED)
    player = guest.open("variant=pyramid")
    tops = "(piles) => piles.map((pile) => pile.dataset.top)"
    before = player[".pile"].evaluate_all(tops)
    for setting, code in (("es", "es"), ("auto", "en")):
        assert change_to(player, setting, code)[".pile"].evaluate_all(tops) == before


def test_the_settings_show_the_language_that_the_page_is_in(visitor, server):
    guest = visitor()
    english, other = guest.open(), guest.open()
    change_to(other, "de")
    english.menu("settings")
    expect(english["#setting-language"]).to_have_value("en")
    english["#setting-language"].select_option("de")
    speaks(english, "de")
    guest = visitor()
    guest.url += "de/"
    german = guest.open()
    german.menu("settings")
    expect(german["#setting-language"]).to_have_value("de")
    german["#setting-language"].select_option("auto")
    speaks(german, "en")


def test_files_are_still_found_while_the_address_is_another_languages(visit):
    player = visit(viewport={"width": 200, "height": 300})
    player.page.evaluate("history.replaceState(history.state, '', 'de/')")
    player.page.set_viewport_size({"width": 1280, "height": 800})
    expect(player["[data-court][href]"]).to_have_count(12)


@pytest.mark.sweep
def test_back_from_the_page_cache_follows_a_language_picked_on_the_rules_page(browser, server):
    """In a whole browser, since the headless shell has no such cache."""
    with browser.browser_type.launch(
        executable_path=chromium(),
        channel="chromium",
        args=CHROMIUM_FLAGS,
        ignore_default_args=["--disable-back-forward-cache"],
    ) as whole:
        guest = Visitor(whole, server.url, "micropython", {})
        guest.context.add_init_script(NOTE_CACHED)
        rules = Player(guest, guest.context.new_page())
        for address in ("en/rules.html", "fr/rules.html"):
            rules.page.goto(server.url + address)
        rules[".languages [lang=es]"].click()
        speaks(rules, "es").page.evaluate("setTimeout(() => history.back())")
        rules.page.wait_for_function("() => sessionStorage.wasCached")
        speaks(rules, "es")
        assert guest.close() == []


@pytest.mark.sweep
def test_the_rules_page_saves_a_pick_only_into_sound_settings(visitor, server):
    guest = visitor()
    rules = Player(guest, guest.context.new_page())

    def pick_with(text):
        rules.page.goto(server.url + "rules.html?lang=fr")
        speaks(rules, "fr").page.evaluate("([k, v]) => (localStorage[k] = v)", [SETTINGS, text])
        rules[".languages [lang=es]"].click()
        return speaks(rules, "es").storage()[SETTINGS]

    for text in (
        "{",
        "[]",
        seal({"theme": "pink", "language": "de"}),
        json.dumps({"format": FORMAT + 1, "language": "de"}),
    ):
        assert pick_with(text) == text
    assert pick_with("") == seal({"language": "es"})
    others = {"7": "of a later release", "theme": "dark", "sound": True}
    saved = pick_with(json.dumps({"format": 1} | others))
    assert (saved, rules.page.url) == (
        seal(others | {"language": "es"}),
        server.url + "es/rules.html",
    )
    for address, code in (("rules.html?lang=de", "de"), ("lab.html?runtime=micropython", "es")):
        rules.page.goto(server.url + address, wait_until="commit")
        assert speaks(rules, code).storage()[SETTINGS] == saved


@pytest.mark.sweep
def test_an_installed_app_starts_in_its_language_and_stays_the_same_app(visitor, server):
    guest = visitor(service_workers="allow")
    guest.tolerated = ["ERR_FAILED"]
    guest.url += "zh-Hant/"
    player = kept(guest.open())
    player.set(runtime=True)  # Or the next start would download Pyodide.
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    identity, start = (manifest["manifest"][name] for name in ("id", "startUrl"))
    assert identity == server.url + "index.html"  # Where released versions start.
    player.page.goto(start, wait_until="commit")
    cut_off(speaks(player, "zh-Hant").ready(), server)
    guest.runtime = None
    for guest.url, code in ((start, "zh-Hant"), (identity, "en")):
        player = speaks(guest.open(wait=False), code).ready()
        player.menu("settings")
        assert player.problem == ""


@pytest.mark.sweep
def test_offline_a_language_that_is_not_on_the_device_is_refused(visitor, server):
    guest = visitor(locale="de-DE", service_workers="allow")
    guest.tolerated = ["ERR_FAILED"]
    cut_off(kept(guest.open()), server)
    player = guest.open()
    for code, name in (("en", "English"), ("ru", "Русский")):
        player.menu("settings")
        player["#setting-language"].select_option(code)
        expect(player["#language-status"]).to_contain_text(name)
        expect(player["#setting-language"]).to_have_value("auto")
        assert spoken(player.reload()) == "de"


@pytest.mark.sweep
def test_lang_lasts_through_links_and_keys_do_not_leave_the_settings(visit):
    player = visit("lang=en", locale="de-DE")
    player.menu("rules")
    player["#rules a[href='rules.html']"].click()
    expect(player["h1"]).to_have_text("How to play Clock Solitaire")
    player.go().menu("settings")
    player["#setting-language"].focus()
    player.press("ArrowDown", "ArrowDown", "Escape")
    expect(player["html"]).to_have_attribute("lang", "ar")


@pytest.mark.sweep
def test_a_folder_whose_slash_the_host_has_dropped_still_plays(visitor, server):
    server.site = server.site | {"de": server.site["de/index.html"]}
    server.faults["de"] = with_headers({"Content-Type": "text/html"})
    guest = visitor()
    guest.url += "de"
    player = guest.open("deal=617")
    assert (spoken(player), player.advance().placed) == ("de", 34)


@pytest.mark.sweep
def test_a_host_hears_of_a_failure_in_english(visitor, server):
    guest = visitor(locale="ar")
    guest.tolerated = ["404"]
    server.faults[".wasm"] = lambda _: Answer(404)
    page = guest.context.new_page()
    page.goto(server.url + "example/")
    expect(page.locator("#events")).to_contain_text(
        "The game could not start. The server answered with error 404 for micropython.wasm."
    )


def test_arabic_runs_right_to_left_and_the_clock_still_clockwise(visit):
    player = visit("lang=ar")
    (three, _), (nine, _) = player.centre_of(3), player.centre_of(9)
    undo, new_deal = (player[f"#{name}"].bounding_box()["x"] for name in ("undo", "new-deal"))
    assert (three > nine, undo > new_deal, violations(player)) == (True, True, [])
    player.menu("deals")
    player["#number-input"].fill("٦١٧")
    player.press("Enter")
    assert ("617" in player.name, player.advance().placed) == (True, 34)
    player.menu("share")
    assert player["#share-text"].input_value().count("\n\u2066") == 5


def test_the_voice_is_off_until_asked_for_and_only_ever_the_devices_own(visitor):
    guest = visitor()
    guest.context.add_init_script(VOICES)
    player = guest.open("lang=de&deal=617").advance(1)
    player.set(voice=True)
    player.advance(1)
    ((voice, text),) = player.page.evaluate("said")
    assert (voice, player["#headline"].inner_text() in text) == ("own", True)
    player.go("lang=fr").advance(1).menu("settings")
    expect(player["#no-voice"]).to_be_visible()
    assert player.page.evaluate("said") == []


@pytest.mark.sweep
@pytest.mark.parametrize("code", CATALOGUES)
def test_nothing_overlaps_or_is_cut_on_a_small_phone_even_with_doubled_text(visit, server, code):
    player = visit(f"lang={code}&deal=617&variant=watch", viewport={"width": 320, "height": 568})
    send, faults = player.page.context.new_cdp_session(player.page).send, {}
    sizes = [32, 16]

    def look(screen):
        sizes.reverse()  # Begin with the size that is showing.
        for size in sizes:
            send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            faults[screen, size] = text_faults(player)[:6]

    look("start")
    for moves in (3, 31, 60):
        player.advance(moves)
        look(player.state)
    for dialog in DIALOGS:
        player.menu(dialog)
        if dialog == "settings":
            player.unfold()
        look(dialog)
        player.press("Escape")
    player["#open-menu"].click()
    look("menu")
    player.press("Escape")
    for game in PATIENCES:
        player[f"[data-game={game.id}]"].dispatch_event("click")
        expect(player["html"]).to_have_attribute("data-variant", game.id)
        look(game.id)
    player.page.goto(f"{server.url}{code}/rules.html")
    look("rules page")
    player.page.goto(f"{server.url}{code}/lab.html?runtime=micropython")
    player.ready()["#class-deal"].click()
    player["#reveal"].click()
    look("lab")
    found = {screen: each for screen, each in faults.items() if each}
    assert not found, str(found)
