"""What an ending says and shows. Deal 12 wins, 16 stops at 51, 617 at 34 and 5329 at 6."""

import pytest

from app.saves.sitting import RANDOM
from clock_solitaire import CLOCK, Deal


def play(tab, number):
    """As if that deal had come by luck."""
    tab.session.open(tab.session.dealer.sit(RANDOM, CLOCK, Deal.numbered(number)))
    return tab.advance()


@pytest.mark.parametrize(
    ("deal", "headline", "detail"),
    [
        ("16", "One card short!", "51 of 52 cards placed. Better than 85% of deals."),
        ("1", "So close!", "49 of 52 cards placed. Better than 72% of deals."),
        ("617", "The clock stopped", "34 of 52 cards placed. Only 1 in 6 deals stops so soon."),
        (
            "5329",
            "The clock stopped",
            "6 of 52 cards placed. Only 1 in 18,048 deals stops so soon.",
        ),
        (
            "12",
            "You win!",
            "The clock strikes: all 52 cards are home. Only 1 game in 13 comes out.",
        ),
    ],
)
def test_an_ending_stands_against_the_exact_distribution(browser, deal, headline, detail):
    tab = browser.open(deal=deal).advance()
    assert (tab["headline"], tab["detail"], detail in tab["voice"]) == (headline, detail, True)
    assert "Share" in (tab["secondary-label"], tab["share-ending-label"])


def test_an_ending_stands_against_the_players_own_record(browser):
    tab = browser.open()
    remarks = [play(tab, number)["detail"] for number in (617, 1, 1, 12, 12, 16, 12)]
    marks = ("best yet", "first win", "2 wins in a row")
    assert [[mark for mark in marks if mark in remark] for remark in remarks] == [
        *([], ["best yet"], []),
        *(["first win"], ["2 wins in a row"], [], []),
    ]


def test_a_record_is_still_told_after_a_reload_but_a_chosen_deal_sets_none(browser):
    assert "first win" not in browser.open(deal="12").advance()["detail"]
    assert "first win" in play(browser.open(), 12).reload()["detail"]


def test_a_loss_rings_no_pile_and_drops_the_hand(browser):
    table = browser.open(deal="16").advance().stage.scene.table
    others = {n: pile.marks for n, pile in table.piles.items() if pile.marks != ["finished"]}
    assert (others, table.dial.pointing) == ({5: []}, 6)


@pytest.mark.parametrize("end", ["pointerdown", "keydown", "time"])
def test_a_wins_show_ends_at_a_touch_or_by_itself(browser, end):
    tab = browser.open(deal="12").advance().wait(7000)
    assert tab.page.root.get("data-show") == ""
    if end == "time":
        tab.wait(2000)
    else:
        tab.key("x") if end == "keydown" else tab.finger.tap((0, 0))
    assert (tab.page.root.get("data-show"), tab.state.status) == (None, "won")


@pytest.mark.parametrize("deal", ["12", "5329"])
@pytest.mark.parametrize("pause", [100, 1000])
def test_the_big_button_waits_until_the_taps_have_stopped(browser, deal, pause):
    tab = browser.open(deal=deal).advance()
    for _ in range(30):
        assert tab.wait(pause).press("primary").name == f"Deal {deal}"
    assert tab.wait(1500).press("primary").name != f"Deal {deal}"


def test_watchs_third_king_threatens_nothing(browser):
    def third_king(variant):
        tab = browser.open(deal="617", variant=variant)
        while tab.stage.scene.meters.crowns.seen < 3:
            tab.advance(1)
        return tab["detail"]

    assert third_king("clock").endswith("One more stops the clock!")
    assert third_king("watch").endswith("The fourth brings a second chance.")


@pytest.mark.parametrize("asked", [{"deal": "3"}, {"deals": "winning", "learn": True}])
def test_twelve_pile_watch_has_no_king_and_no_centre_in_anything_it_says(browser, asked):
    tab, told = browser.open(variant="twelve", **asked), []
    tab.session.change_setting("voice", True)

    def listen():
        told.extend([tab["voice"], tab.key("t")["voice"], *map(str, tab.page.drawing().values())])

    while not tab.state.is_over:
        listen()
        tab.advance(1)
    listen()
    tab.wait(2000).press("secondary")
    listen()
    text = " ".join([*told, *tab.said, tab.menu("share").page["share-text"].value]).lower()
    assert [word for word in ("queen", "king", "centre", "👑") if word in text] == ["queen"]


def test_a_near_miss_is_not_also_called_below_average(browser):
    tab = browser.open(deal="5", variant="watch").advance()
    assert (tab["headline"], tab["detail"]) == ("So close!", "49 of 52 cards placed.")
