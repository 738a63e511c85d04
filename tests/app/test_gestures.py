"""A card moves only where the player meant it to, and a doubt moves nothing."""

from itertools import pairwise

import pytest

from app.scene.parts import BIG_CARD, FACE_DOWN
from support.finger import Finger

OFF_THE_TABLE = (5, 800)


def moves(tab):
    return " ".join(map(str, tab.session.game.moves[: tab.session.game.cursor]))


def in_the_air(tab):
    return [c for c in tab.page.all(".card") if {"dragged", "lifted"} & set(c.get("class").split())]


def tap(tab, *cards):
    for card in cards:
        tab.finger.tap(tab.finger.card(card))
    return tab


CHANGES_OF_MIND = {
    **{key: lambda tab, key=key: tab.key(key) for key in ("Escape", "h", " ", "d", "u", "n", "?")},
    "right click": lambda tab: tab.finger.move(tab.finger.at, buttons=3),
    "taken by the browser": lambda tab: tab.finger.lose(),
    "held key": lambda tab: tab.key(" ").key(" ", repeat=True),
    "resize": lambda tab: tab.page.window.fire("resize"),
    "another window": lambda tab: tab.page.window.fire("blur"),
}


@pytest.mark.parametrize("how", CHANGES_OF_MIND)
@pytest.mark.parametrize(
    ("asked", "card", "over"),
    [
        ({"variant": "aces-up", "deal": "10"}, "6H", 3),
        ({"variant": "aces-up", "deal": "10"}, "5S", 6),
        ({"deal": "617", "control": "place"}, "4H", 4),
        ({"deal": "5329", "control": "place"}, "KS", 13),  # It belongs on its own pile.
    ],
)
def test_a_change_of_mind_in_mid_drag_puts_the_card_back(browser, how, asked, card, over):
    tab = browser.open(**asked)
    finger, name = tab.finger, tab.name
    finger.press(finger.card(card)).slip(60).move(finger.pile(over))
    assert in_the_air(tab)
    CHANGES_OF_MIND[how](tab)
    finger.slip(1).release()
    assert (moves(tab), in_the_air(tab), tab.name, tab.dialogs) == ("", [], name, [])


def test_a_card_that_belongs_on_its_own_pile_is_played_only_there(browser):
    tab = browser.open(deal="5329", control="place")
    finger = tab.finger
    finger.drag(finger.card("KS"), OFF_THE_TABLE)
    assert (tab.placed, in_the_air(tab)) == (0, [])
    finger.drag(finger.card("KS"), finger.pile(13))
    assert tab.placed == 1


@pytest.mark.parametrize("mover", ["autoplay", "another tab"])
def test_a_press_is_forgotten_when_the_table_changes_under_it(browser, mover):
    tab = browser.open(variant="aces-up", deal="10")
    finger = tab.finger
    if mover == "autoplay":
        tab.press("autoplay").finger.press(finger.card("5H")).slip(40)
        tab.wait(400)
    else:
        finger.press(finger.card("5H")).slip(40)
        browser.open().advance(1)
    finger.move(finger.pile(6)).release()
    assert (tab.session.game.cursor, in_the_air(tab)) == (1, [])


@pytest.mark.parametrize("hinted", [False, True])
@pytest.mark.parametrize("cards", [("6S", "7H"), ("7H", "6S")])
def test_a_pair_takes_two_taps(browser, cards, hinted):
    tab = browser.open(variant="pyramid", deal="69")
    first, second = map(tab.finger.card, cards)
    tab.press(*["hint"] * hinted).finger.tap(first)
    assert (moves(tab), tab["detail"]) == ("", "Choose a gold card to make 13.")
    tab.finger.tap(second)
    assert moves(tab) == "7H>6S"


def test_a_wrong_pair_of_the_stock_and_the_waste_does_not_deal(browser):
    tab = browser.open(variant="pyramid", deal="617")
    while not (tab.state.waste and tab.marked("live") == [29]):
        tab.press("primary") if tab.state.default_move == "deal" else tab.advance(1)
    before = tab.state
    assert tab.key("Enter", shift=True, pile=29).tap(30).state == before


def test_tapping_a_card_and_then_its_target_makes_one_move(browser):
    tab = browser.open(variant="accordion", deal="617")
    source, end = tab.holding("8C"), tab.holding("5C")
    assert (moves(tab.tap(source)), moves(tab.tap(end))) == ("", "8C>5C")


def test_a_card_that_goes_home_goes_at_a_tap_whatever_is_in_hand(browser):
    assert moves(tap(browser.open(variant="pyramid", deal="617"), "8D", "KD")) == "KD"


def test_watchs_king_can_be_dragged_to_its_pile_in_place(browser):
    tab = browser.open(variant="watch", deal="617", control="place").advance(34)
    assert tab.drag(13, 9).state.picked == 9


@pytest.mark.parametrize("rank", [3, 4, 8, 9, 13])
def test_a_card_dropped_on_the_figure_at_the_top_of_its_pile_is_placed(browser, rank):
    tab = browser.open(deal="12", learn=True)
    while tab.state.play().last.rank != rank or tab.state.live == rank:
        tab.advance(1)
    placed, finger = tab.placed, tab.finger
    finger.drag(finger.card(tab.stage.scene.big_card.face), finger.pile(rank, 0, -0.38))
    assert tab.placed == placed + 1


@pytest.mark.parametrize("across", [0, 0.25, -0.49])
def test_a_drop_on_any_part_of_a_wrong_card_is_refused(browser, across):
    tab = browser.open(variant="accordion", deal="617")
    assert "8C>5C" in tab.state.playable
    tab.finger.drag(tab.finger.card("8C"), tab.finger.pile(tab.holding("AD"), across))
    assert (moves(tab), tab["detail"].startswith("It needs its suit")) == ("", True)


@pytest.mark.parametrize("grip", [0, -9])
@pytest.mark.parametrize(
    ("pile", "across", "down", "is_miss"), [(3, 0.2, -0.42, True), (5, 0.48, -0.45, False)]
)
def test_a_wrong_hours_edge_is_a_miss_unless_the_right_one_is_as_near(
    browser, pile, across, down, is_miss, grip
):
    tab = browser.open(deal="12", learn=True)
    finger = tab.finger
    finger.drag(
        finger.card(tab.stage.scene.big_card.face, 0, grip), finger.pile(pile, across, down)
    )
    assert (tab.placed, tab["detail"] == "Fours go to 4 o’clock.") == (0, is_miss)


def test_a_drop_between_two_right_piles_moves_nothing(browser):
    tab = browser.open(variant="pyramid", deal="617")
    while not (found := _neighbouring_partners(tab)):
        tab = browser.open(variant="pyramid", deal=str(tab.session.game.deal.number + 1))
    card, left = found
    tab.finger.drag(tab.finger.card(card), tab.finger.pile(left, across=0.46))
    assert (moves(tab), in_the_air(tab)) == ("", [])


def _neighbouring_partners(tab):
    row = [pile[0] for pile in tab.state.piles[21:]]
    for number, (left, right) in enumerate(pairwise(row), 22):
        if left.rank == right.rank and (card := tab.state.stock[-1]).rank + left.rank == 13:
            return str(card), number
    return None


@pytest.mark.parametrize("asked", [{"control": "place"}, {"variant": "german-clock"}])
def test_an_hours_numeral_takes_a_drop_as_its_pile_does(browser, asked):
    tab = browser.open(deal="617", **asked).press(*["primary"] * ("variant" in asked))
    in_hand = tab.stage.scene.big_card
    card = in_hand.face if in_hand else str(tab.state.last)
    for hour, placed in ((int(card[0]) + 1, 0), (int(card[0]), 1)):
        tab.finger.drag(tab.finger.card(card), tab.finger.numeral(hour))
        assert tab.placed == placed


def test_a_refused_card_goes_back_over_the_others(browser):
    tab = browser.open(variant="accordion", deal="617").key("t")
    tab.drag(tab.holding("AD"), 40)
    assert len([card for card in tab.page.all(".card") if "aloft" in card.get("class")]) == 1


def test_a_thumb_that_rests_on_the_felt_does_not_stop_a_tap(browser):
    for pause, played in ((100, ""), (2000, "5S")):
        tab = browser.open(variant="aces-up", deal="10", embed=True)
        tab.finger.press(OFF_THE_TABLE)
        Finger(tab.wait(pause), pointer=2).tap(tab.finger.card("5S"))
        assert moves(tab) == played


def test_a_drop_that_falls_short_of_a_pile_with_no_rival_is_forgiven(browser):
    tab = browser.open(deal="617", control="place")
    tab.finger.drag(tab.finger.card("4H"), tab.finger.pile(4, -0.7, -0.2))
    assert tab.placed == 1


@pytest.mark.parametrize("corner", [(-22, -28), (22, -28), (-22, 28), (22, 28)])
def test_a_drop_goes_by_the_card_and_not_by_the_pointer(browser, corner):
    tab = browser.open(variant="pyramid", deal="617")
    finger = tab.finger
    # The pointer ends on the partner, but the card is on the row above.
    finger.drag(finger.card("8D", 22, 28), finger.card("5H"))
    assert moves(tab) == ""
    finger.drag(finger.card("8D", *corner), finger.card("5H", *corner))
    assert moves(tab) == "8D>5H"


def test_a_card_taken_by_its_column_comes_under_the_pointer(browser):
    tab = browser.open(variant="aces-up", deal="617").press(*["primary"] * 4)
    while len(tab.state.default_move) != 2:
        tab.press("primary")
    finger, card = tab.finger, tab.state.default_move
    finger.drag(finger.pile(tab.holding(card), down=-0.45), finger.pile(6))
    assert tab.placed == 1


@pytest.mark.parametrize("how", ["drag", "tap"])
@pytest.mark.parametrize("corner", [7, 8, 9])
def test_a_new_foundation_lies_where_it_was_put_for_good(browser, corner, how):
    tab = browser.open(variant="four-seasons", deal="1")
    if how == "drag":
        tab.finger.drag(tab.finger.card("JC"), tab.finger.pile(corner))
    else:
        tab.key("Enter", shift=True, pile=tab.holding("JC")).tap(corner)
    assert (moves(tab), tab.holding("JC")) == ("JC", corner)
    assert tab.press("undo", "redo").reload().holding("JC") == corner
    tab = browser.tabs[0]
    while not tab.advance(1).state.is_over:
        assert tab.piles[corner]["data-top"].endswith("C")


def test_a_second_finger_may_rest_during_a_drag_but_spoils_a_tap(browser):
    tab = browser.open(variant="aces-up", deal="10")
    finger, other = tab.finger, Finger(tab, pointer=2)
    finger.press(finger.card("5S"))
    other.press(finger.pile(5))
    assert not tab.page["game"].fire("touchmove", cancelable=True).defaultPrevented  # A pinch.
    finger.release()
    assert moves(tab) == ""
    finger.press(finger.card("5S")).slip(40)
    other.press(finger.pile(5)).slip(50).release()
    assert tab.page["game"].fire("touchmove", cancelable=True).defaultPrevented
    finger.move(finger.pile(6)).release()
    assert moves(tab) == "5S"


@pytest.mark.parametrize(
    ("asked", "target", "move"),
    [
        ({"deal": "617"}, 13, "13"),
        ({"deal": "617"}, BIG_CARD, "13"),
        ({"deal": "617", "control": "place"}, 4, "13"),
        ({"deal": "10", "variant": "aces-up"}, 5, "deal"),
        ({"deal": "10", "variant": "aces-up"}, 2, "5H"),
        ({"deal": "617", "variant": "pyramid"}, FACE_DOWN, "deal"),
    ],
)
@pytest.mark.parametrize(("slip", "is_tap"), [(0, True), (17, True), (25, False)])
def test_a_tap_may_slip_a_little_even_off_its_pile(browser, asked, target, move, slip, is_tap):
    tab = browser.open(**asked)
    start = (70, 640) if target == BIG_CARD else tab.finger.pile(target, across=0.35)
    tab.finger.press(start, on=target).slip(slip).release()
    assert (moves(tab), in_the_air(tab)) == (move * is_tap, [])


def test_pyramids_face_down_pack_deals_and_its_face_up_card_does_not(browser):
    tab = browser.open(variant="pyramid", deal="617")
    assert moves(tap(tab, "8S")) == ""
    pack = tab.finger.pile(FACE_DOWN)
    for _ in range(26):  # The same place turns the waste over.
        tab.finger.tap(pack)
    assert (len(tab.state.stock), moves(tab)) == (23, " ".join(["deal"] * 26))


def test_a_hint_to_deal_lights_the_face_down_cards_and_leaves_the_top_one_a_card(browser):
    tab = browser.open(variant="pyramid", deal="1").advance(8).key("h")
    assert (tab.page["face-down"].get("data-lit"), tab.marked("lit")) == ("", [])
    assert (tab.page.focused, moves(tap(tab, "TD", "3S")).split()[-1]) == ("primary", "TD>3S")


@pytest.mark.parametrize("pause", [500, 30_000])
def test_one_undo_takes_back_a_move_with_the_obvious_ones_that_followed_it(browser, pause):
    tab = browser.open(variant="perpetual-motion", deal="1")
    while not tab.state.play().is_obvious:
        tab.advance(1)
    before = tab.state
    tab.session.hand.play(before.default_move, "")
    assert tab.wait(pause).state != before.play()
    assert tab.press("undo").wait(30_000).state == before


@pytest.mark.parametrize("game", ["watch", "perpetual-motion"])
def test_one_undo_takes_back_a_restart(browser, game):
    tab = browser.open(variant=game, deal="617").advance(40).press("undo")
    before = tab.state
    assert tab.press("restart").key("t").press("undo").state == before
    assert tab.press("restart").advance(1).press("undo", "undo").session.game.cursor == 0


def test_space_deals_with_a_pile_in_focus_and_enter_taps_it(browser):
    tab = browser.open(variant="aces-up", deal="10")
    assert moves(tab.key(" ", pile=2).key(" ", pile=2, repeat=True)) == "deal deal"
    assert moves(tab.press("restart").key("Enter", pile=2).key("Enter", True, pile=2)) == "5H"


@pytest.mark.parametrize("arrow", ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"])
@pytest.mark.parametrize("game", ["clock", "pyramid", "accordion"])
def test_the_first_arrow_reaches_a_pile_that_can_be_played(browser, game, arrow):
    tab = browser.open(variant=game, deal="617").key(arrow)
    assert tab.page.focused[1] + 1 in tab.marked("live")


def test_after_an_ending_the_arrows_are_left_to_scroll_the_page(browser):
    assert browser.open(deal="617").advance().key("ArrowDown").page.focused is None


@pytest.mark.parametrize("pause", [150, 600, 1200])
@pytest.mark.parametrize(
    "again",
    [
        lambda tab: tab.press("primary"),
        lambda tab: tab.key(" "),
        lambda tab: tab.key("Enter", pile=tab.stage.piles.tab_stop),
        lambda tab: tab.key(" ", repeat=True),
    ],
    ids=["button", "space", "enter on the pile", "held"],
)
def test_steady_taps_never_make_watchs_pick(browser, again, pause):
    tab = browser.open(deal="617", variant="watch")
    for _ in range(70):
        again(tab.wait(pause))
    assert tab.state.status == "second-chance"
    assert tab.key("ArrowRight", pile=1).key("Enter", pile=2).state.picked == 2
