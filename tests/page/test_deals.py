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
    player["#deck-details summary"].click()
    player["#deck-input"].evaluate("(field) => { field.value = '🂡\\0\\ud800' }")
    player["#deck-form button"].dispatch_event("click")
    expect(player["#deck-problem"]).to_have_text("Card 1, '🂡?\ufffd', is not a card.")
    player["#deck-input"].fill(DECK_617.lower().replace("h", "♥️").replace(" ", ";\n"))
    player["#deck-form button"].click()
    player.advance().check(after(617, 34))


@pytest.mark.sweep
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
    guest = visitor(timezone_id=zone)
    times = [datetime.datetime.fromisoformat(moment + "Z") for moment in moments]
    guest.context.clock.set_fixed_time(times[0])
    player = guest.open()
    for time, date in zip(times, (first, first + 1, first + 1), strict=True):
        guest.context.clock.set_fixed_time(time)
        player.press("n")
        player["#today"].dispatch_event("click")
        assert (
            player.name == f"Daily deal, {datetime.date.fromisoformat(str(date)):%b} {date % 100}"
        )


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


@pytest.mark.sweep
def test_the_loader_and_python_read_a_mangled_link_alike(visit):
    player = visit("deal=617&amp;embed=1%E2%80%8E&amp;variant=watch.")
    assert (player.problem, player.data("embed"), player.data("variant")) == ("", "linked", "watch")
    assert player.advance(1).storage() == {}


def test_an_address_is_read_as_typed(visit):
    player = visit("utm_source=x&variant=Watch&theme=%20Dark&control=PLACE&deal=#617")
    assert (player.problem, player.name) == ("", "Deal 617")
    looks = [player.data(name) for name in ("variant", "theme", "control")]
    assert looks == ["watch", "dark", "place"]
