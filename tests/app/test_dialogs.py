"""What the dialogs show and do. tests/page has only what a real browser adds to them."""

from types import SimpleNamespace

import pytest

from app.saves.envelope import FORMAT
from app.session import next_game
from app.settings.options import CHOICES, SWITCHED
from support.decks import DECK_617
from support.fake_browser import SITE


def submit(tab, form, text):
    tab.menu("deals").page[f"{form}-input"].value = text
    tab.page[f"{form}-form"].fire("submit")
    return tab


def change(tab, name, value="", checked=False):
    tab.page["settings"].fire(
        "change", target=SimpleNamespace(name=name, value=value, checked=checked)
    )
    return tab


def figures(tab, *names):
    return [tab.menu("statistics")["statistics-" + name] for name in names or ("played", "won")]


def day(tab, date):
    return next(each for each in tab.page["days"].children if each.get("data-date") == str(date))


def test_a_typed_number(browser):
    tab = submit(browser.open(), "number", "<b>1</b>")
    assert (tab["number-problem"], tab.dialogs) == ("'<b>1</b>' is not a deal number.", ["deals"])
    assert (submit(tab, "number", " #1,234,567 ").name, tab.dialogs) == ("Deal 1234567", [])
    assert (tab.page.focused, tab.menu("deals")["number-problem"]) == ("primary", "")
    assert submit(tab, "number", "20261225").name == "Daily deal, 20261225"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (DECK_617.replace("7S", "7C"), "7♣ appears twice and 7♠ is missing."),
        ("🂡\0" + DECK_617, "Card 1, '🂡?7D', is not a card."),
        ("AS " * 20_000, "The text is longer than the limit of 2,000 characters."),
    ],
    ids=range(3),
)
def test_a_bad_pack_is_kept_for_mending(browser, text, problem):
    tab = submit(browser.open(), "deck", text)
    field = tab.page["deck-input"]
    assert (tab["deck-problem"], field.value, field.get("aria-invalid")) == (problem, text, "true")


def test_a_typed_pack_plays_and_does_not_count(browser):
    tab = submit(browser.open(), "deck", DECK_617.lower().replace("h", "♥️").replace(" ", ";\n"))
    assert (tab.advance().placed, figures(tab)) == (34, ["0", "0"])


@pytest.mark.parametrize("game", ["clock", "watch", "twelve", "pyramid"])
def test_a_deal_that_comes_out(browser, game):
    tab = browser.open(variant=game).menu("deals").press("deal-sure").wait(1000)
    assert (tab.advance(999).state.status, tab.state.variant.id) == ("won", game)
    assert figures(tab) == ["0", "0"]


def test_the_menu_offers_the_way_back_only_when_there_is_one(browser):
    tab = browser.open(deal="617").advance(2)
    assert tab.menu("menu").page["menu-back"].get("hidden") == ""
    assert tab.press("new-deal").menu("menu")["menu-back-label"] == "Back to last game (Clock)"
    assert (tab.press("menu-back").placed, tab.dialogs) == (2, [])
    tab.choose("pyramid").advance(1).press("new-deal").choose("watch")
    assert tab.menu("menu")["menu-back-label"] == "Back to last game (Pyramid)"


@pytest.mark.parametrize(
    ("asked", "lines"),
    [
        (
            {"deal": "16"},
            "Clock Solitaire, deal 16|Stopped at 51 of 52|"
            "🟩🟡🟡🟡🟩|🟡🟩🟩🟩🟡|🟡🟩👑🟩🟡|🟡🟩🟩🟩🟡|🟩🟡🟡⚫🟩",
        ),
        (
            {"deal": "2", "variant": "aces-up"},
            f"Clock Solitaire (Aces Up), deal 2|Won|{'🟡' * 10}🔔",
        ),
    ],
)
def test_any_ending_is_shared_with_a_picture(browser, asked, lines):
    tab = browser.open(**asked).advance(999).wait(2000)
    tab.press("share-ending" if tab["share-ending-label"] else "secondary").press("share-send")
    link = f"{SITE}?deal={asked['deal']}&variant={tab.state.variant.id}"
    link += "&beat=48" * ("variant" in asked)
    assert (tab.dialogs, tab.copied[0].splitlines()) == (["share"], [*lines.split("|"), link])


@pytest.mark.parametrize(
    ("ending", "status"),
    [("copied", "Copied."), ("shared", "Shared."), ("cancelled", ""), ("denied", "This browser")],
)
def test_copying_says_how_it_went(browser, ending, status):
    tab = browser.open(deck=DECK_617, variant="twelve").menu("share")
    tab.copying_ends = ending
    assert tab.press("share-copy")["share-status"][:12] == status
    assert tab.copied == [f"{SITE}?deck={DECK_617.replace(' ', '')}&variant=twelve"]
    assert tab.page["share-link"].is_selected == (ending == "denied")


def test_the_snippet_says_what_was_chosen(browser):
    tab = browser.open(deal="617", variant="watch", control="place", theme="dark").menu("snippet")
    page, start = tab.page, f"{SITE}?embed=1&runtime=micropython&"

    def address():
        page["snippet"].fire("change")
        (preview,) = page["snippet-preview"].children
        assert f'src="{preview.get("src").replace("&", "&amp;")}"' in page["snippet-text"].value
        return preview.get("src").removeprefix(start)

    assert address() == "variant=watch&control=place&theme=dark"
    page.radios |= {"snippet-size": "small", "snippet-deal": "daily", "snippet-control": "learn"}
    page["snippet-colours"].checked = page["snippet-language"].checked = True
    for name, value in (("felt", "#102030"), ("back", "#405060"), ("language", "de")):
        page["snippet-" + name].value = value
    assert address() == "variant=watch&deal=daily&learn=1&lang=de&felt=102030&back=405060"
    assert 'loading="lazy" width="280" height="320"' in page["snippet-text"].value
    page["snippet"].fire("close")
    assert page["snippet-preview"].children == []


def test_every_setting_is_kept_and_shown_again(browser):
    tab = browser.open().menu("settings")
    radios = {name: CHOICES[name][-1] for name in CHOICES.keys() - {"variant", *SWITCHED}}
    switches = dict.fromkeys([*SWITCHED, "sound", "voice"], True) | {
        "odds": False,
        "letters": False,
    }
    for name, value in (radios | {"control": "learn"}).items():
        change(tab, name, value)
    for name, checked in switches.items():
        change(tab, name, checked=checked)
    page = tab.reload().menu("settings").page
    assert page.radios.items() >= (radios | {"control": "learn"}).items()
    assert {name: page["setting-" + name].checked for name in switches} == switches


def test_for_a_child_is_three_settings_and_follows_them(browser):
    tab = change(browser.open().menu("settings"), "child", checked=True)
    page, saved = tab.page, {"control": "place", "learn": True, "voice": True, "deals": "winning"}
    assert browser.stored("settings") == saved | {"format": FORMAT}
    assert (page.radios["control"], page["setting-deals"].checked) == ("learn", True)
    assert (tab.session.is_sure_win, tab.said[-1]) == (True, tab["headline"])
    assert not change(tab, "voice").page["setting-child"].checked
    assert change(tab, "voice", checked=True).page["setting-child"].checked
    settings = change(tab, "child").session.settings
    assert (settings.control, settings["voice"], settings["deals"]) == ("turn", False, "all")


def test_a_language_is_gone_to_only_once_it_is_chosen_and_within_reach(browser):
    tab = change(browser.open().menu("settings"), "language", "ru")
    assert (tab["language-status"][:22], tab.language) == ("“RU” is not on this de", "en")
    tab.page["setting-language"].fire("keydown", key="ArrowDown")
    assert change(tab, "language", "de").language == "en"
    tab.page["settings"].fire("close")
    assert (tab.language, browser.stored("settings")["language"]) == ("de", "de")


def test_the_chart_waits_for_twenty_games(browser):
    tab, hidden = browser.open(), []
    for _ in range(20):
        tab.session.play_out()
        hidden.append(tab.menu("statistics").page["statistics-charted"].get("hidden"))
        next_game.new_deal(tab.session)
    assert hidden == [""] * 19 + [None]


def test_recent_games_can_be_continued_or_replayed(browser):
    tab = browser.open(deal="617").advance().press("new-deal").advance(3)
    name = tab.name
    rows = tab.press("new-deal").menu("statistics").page["recent"].children
    assert [[cell.text for cell in row.children] for row in rows] == [
        [f"{name}\nNot finished", "Continue"],
        ["Deal 617\nStopped at 34 of 52, not counted", "Replay"],
    ]
    assert (tab.click_in("recent", rows[1].children[1]).name, tab.placed) == ("Deal 617", 0)
    rows = tab.menu("statistics").page["recent"].children
    assert (tab.click_in("recent", rows[0].children[1]).name, tab.placed) == (name, 3)


@pytest.mark.parametrize(("asked", "moves"), [({}, 1), ({"deal": "daily"}, 0), ({"deal": "7"}, 0)])
@pytest.mark.parametrize("switch", ["deals", "child"])
def test_winning_deals_only_takes_no_game_away_and_says_so(browser, asked, moves, switch):
    tab = browser.open(**asked).advance(moves)
    name = tab.name
    change(tab.menu("settings"), switch, checked=True)
    assert (tab.name, "may not come out" in tab["deals-status"]) == (name, True)
    assert (tab.press("deal-a-win").wait(100).advance().state.status, tab.dialogs) == ("won", [])
    assert tab.menu("settings")["deals-status"] == ""
