"""Choosing, linking and sharing deals."""

import datetime
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from support.decks import DECK_617, after


def test_a_typed_number_and_a_typed_pack(visit, runtime):
    player = visit()
    player.menu("deals")
    player["#number-input"].fill("<b>1</b>")
    player.press("Enter")
    expect(player["#number-problem"]).to_have_text("'<b>1</b>' is not a deal number.")
    player["#number-input"].fill(" #1,234,567 ")
    player.press("Enter")
    assert player.name == "Deal 1234567"
    player.menu("deals")
    player["#deck-details summary"].click()
    for text, problem in [
        (DECK_617.replace("7S", "7C"), "7♣ appears twice and 7♠ is missing."),
        ("🂡\0" + DECK_617, "Card 1, '🂡?7D', is not a card."),
        ("AS " * 20_000, "The text is longer than the limit of 2,000 characters."),
    ]:
        player["#deck-input"].evaluate("(field, text) => { field.value = text }", text)
        player["#deck-form button"].click()
        expect(player["#deck-problem"]).to_have_text(problem)
        expect(player["#deck-input"]).to_have_value(text)
    player["#deck-input"].fill(DECK_617.lower().replace("h", "♥️").replace(" ", ";\n"))
    player["#deck-form button"].click()
    player.advance().check(after(617, 34))
    assert player.figures() == ["0", "0"]


def test_a_deal_that_comes_out(visit):
    player = visit()
    for variant in ("clock", "watch", "twelve"):
        player.choose(variant).menu("deals")
        player["#deal-sure"].click()
        assert (player.advance().state, player.data("variant")) == ("won", variant)
        assert player.figures() == ["0", "0"]


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        # Either side of midnight, and then of the night when the clocks go back.
        ("America/Los_Angeles", ["2027-11-07T06:59", "2027-11-07T07:01", "2027-11-08T07:59"]),
        ("Pacific/Auckland", ["2027-04-03T10:59", "2027-04-03T11:01", "2027-04-04T11:59"]),
    ],
)
def test_the_daily_deal_is_the_local_date(visitor, zone, moments):
    first = {"America/Los_Angeles": 20271106, "Pacific/Auckland": 20270403}[zone]

    def named(date):
        return f"Daily deal, {datetime.date.fromisoformat(str(date)):%b} {date % 100}"

    times = [datetime.datetime.fromisoformat(moment + "Z") for moment in moments]
    guest = visitor(timezone_id=zone)
    guest.context.clock.set_fixed_time(times[0])
    player = guest.open("deal=daily").advance(2)
    guest.context.clock.set_fixed_time(times[1])
    assert (player.reload().name, player.placed) == (named(first), 2)
    assert player.advance().reload().name == named(first + 1)
    for time in times[1:]:
        guest.context.clock.set_fixed_time(time)
        player.press("n")
        player.go("deal=daily")
        assert player.advance().name == named(first + 1)
    assert player.figures("played", "days") == ["2", "2"]
    player.menu("share")
    expect(player["#share-link"]).to_have_value(f"{guest.url}?deal={first + 1}&variant=clock")


def test_sharing_by_sheet_clipboard_or_selection(visit, runtime):
    player = visit(
        f"deck={quote(DECK_617)}&variant=twelve", permissions=["clipboard-read", "clipboard-write"]
    )
    player.advance().menu("share")
    link = f"{player.visitor.url}?deck={DECK_617.replace(' ', '')}&variant=twelve"
    player["#share-copy"].click()
    expect(player["#share-status"]).to_have_text("Copied.")
    assert player.page.evaluate("() => navigator.clipboard.readText()") == link
    player.page.evaluate("() => { navigator.share = async (data) => { window.shared = data } }")
    player["#share-send"].click()
    expect(player["#share-status"]).to_have_text("Shared.")
    text = player.page.evaluate("shared.text")
    assert ("Stopped at 38 of 48" in text, text.endswith(link)) == (True, True)
    player.page.evaluate("""() => {
      navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("No"));
    }""")
    player["#share-send"].click()
    expect(player["#share-status"]).to_contain_text("It is selected")
    assert player.page.evaluate("() => String(getSelection())") == text


def test_a_bad_address_stays_text_and_can_be_dismissed(visit):
    player = visit("deal=617").advance(5).go("control=%ff%00&deal=<img src=x py-click=1>")
    assert "'<img src=x py-click=1>' is not a deal number" in player.problem
    assert ("control cannot be" in player.problem, player["img"].count()) == (True, 0)
    player["#dismiss"].click()
    assert (player.problem, player.advance(1).placed) == ("", 6)


def test_the_loader_and_python_read_a_mangled_link_alike(visit):
    player = visit("deal=617&amp;embed=1%E2%80%8E&amp;variant=watch.")
    assert (player.problem, player.data("embed"), player.data("variant")) == ("", "linked", "watch")
    assert player.advance(1).storage() == {}


def test_an_address_is_read_as_typed_and_changes_no_setting(visit):
    player = visit("utm_source=x&variant=Watch&theme=%20Dark&control=PLACE&deal=#617")
    assert (player.problem, player.name, player.data("theme")) == ("", "Deal 617", "dark")
    player.set(odds=False)
    assert player.stored("settings") == {"format": 2, "odds": False}
    player.go().press("n")
    looks = [player.data(name) for name in ("variant", "theme", "control")]
    assert looks == ["clock", "light", "turn"]


def test_the_game_is_chosen_in_one_place_which_shows_the_one_on_the_table(visit):
    player = visit("variant=watch").advance(3).go()
    player.menu("games")
    expect(player["[data-game][aria-current]"]).to_contain_text("second chance")
    assert player["[value=watch], [data-game=watch]"].count() == 1
    player["[data-game=twelve]"].click()
    player.press("Space")
    assert (player.data("variant"), player.placed) == ("twelve", 1)
    assert player.advance().go().data("variant") == "twelve"
