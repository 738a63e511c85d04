"""The games with choices at the table."""

import json
import random

import pytest

from app.saves.backups import read_backup
from app.saves.limits import MOST_CHARACTERS
from app.scene.parts import FACE_DOWN
from app.session import next_game
from app.session.restoring import restore
from app.words.names import card_name
from clock_solitaire import Game, read_variant, solve
from clock_solitaire.games import PATIENCES
from support.decks import WINS, dealing_first
from support.saves import back_up, scores_by_day

PYRAMID, MOTION = read_variant("pyramid"), read_variant("perpetual-motion")
each_game = pytest.mark.parametrize("game", [each.id for each in PATIENCES])


def deal(tab):
    has_pack = tab.page["face-down"].get("hidden") is None
    tab.finger.tap(tab.finger.pile(FACE_DOWN if has_pack else tab.marked("stock")[0]))


def tap(tab, *cards):
    for card in cards:
        tab.tap(tab.holding(card))
    return tab


def moves(tab):
    return " ".join(tab.session.game.moves)


def test_a_tap_sends_a_card_home_or_lifts_it(browser):
    tab = tap(browser.open(variant="pyramid", deal="617"), "KD", "3D", "TC", "5H")
    assert moves(tab) == "KD TC>3D"
    assert tab.marked("lit") == sorted([tab.holding("8D"), tab.holding("8S")])
    assert tab["voice"] == (
        "In hand: Five of hearts. With the Eight of diamonds. With the Eight of spades."
    )
    assert (tap(tab, "5H").marked("lit"), moves(tab)) == ([], "KD TC>3D")
    assert moves(tap(tab, "5H", "8S")) == "KD TC>3D 8S>5H"


def test_another_card_that_can_move_is_taken_up_if_tapped_and_refuses_a_drop(browser):
    tab = tap(browser.open(variant="pyramid", deal="617"), "5H", "3D")
    assert (moves(tab), tab.session.hand.lifted) == ("", tab.holding("3D"))
    tab.key("Escape")
    tab.drag(tab.holding("5H"), tab.holding("3D"))
    assert (moves(tab), tab.session.hand.lifted, "add up to 13" in tab["detail"]) == (
        "",
        None,
        True,
    )


@pytest.mark.parametrize(
    ("game", "cards", "reason"),
    [
        ("pyramid", ["7D"], "It is covered."),
        ("pyramid", ["9S"], "No free card makes 13"),
        ("pyramid", ["5H", "9S"], "add up to 13"),
        ("aces-up", ["AD"], "a higher top card of its suit"),
        ("four-seasons", ["7D"], "gone home stay there"),
        ("perpetual-motion", ["5C"], "to its left"),
        ("accordion", ["3D", "7D"], "one or three places before it"),
    ],
)
def test_a_refused_move_gets_a_reason(browser, game, cards, reason):
    tab = tap(browser.open(variant=game, deal="617"), *cards)
    assert (moves(tab), tab.session.hand.lifted) == ("", None)
    assert reason in tab["detail"]
    assert reason in tab["voice"]


@each_game
def test_every_legal_move_can_be_dragged_or_keyed_and_no_hidden_card_shows(browser, game):
    tab, chance = browser.open(variant=game, deal="3"), random.Random(1)
    for step in range(70):
        if (state := tab.state).is_over:
            break
        move = chance.choice(state.playable)
        card, _, target = move.partition(">")
        if move == "deal":
            tab.key("d") if step % 2 else deal(tab)
        else:
            source = tab.holding(card)
            tab.key("Enter", shift=True, pile=source)
            homes = set(tab.marked("lit")) & set(tab.marked("home"))
            end = int(target) if target.isdigit() else tab.holding(target) if target else min(homes)
            if step % 2:
                tab.key("Escape")
                tab.drag(source, end)
            else:
                tab.key("Enter", pile=end)
        assert tab.state == state.play(move)
        tab.key("t")
        tab.page.finish_animations()
        shown = str(tab.page.drawing().values()) + tab["voice"]
        for hidden in set(tab.state.stock) - set(tab.state.free):
            assert not [name for name in (card_name(hidden), f"{hidden}'") if name in shown]


def play_by_hand(tab, choose):
    """By taps and drags in turn, until the game ends or finishes by itself."""
    finger = tab.finger
    while not (state := tab.state).is_over and not state.is_obvious:
        move = choose(state)
        card, _, target = move.partition(">")

        def end(target=target):
            homes = set(tab.marked("lit")) & set(tab.marked("home"))
            pile = (
                int(target) if target.isdigit() else tab.holding(target) if target else min(homes)
            )
            return finger.pile(pile)

        if move == "deal":
            deal(tab.wait(2000))
        # A tap would send the card home, if it can go there.
        elif tab.session.game.cursor % 2 or (target and card in state.playable):
            finger.press(finger.card(card)).slip(25).move(end()).release()
        elif finger.tap(finger.card(card)) and tab.state == state:
            finger.tap(end())
        assert tab.state == state.play(move)
        tab.page.finish_animations()
    return tab.wait(30_000)


@each_game
def test_a_win_and_a_loss_by_taps_and_drags(browser, game):
    tab = browser.open(variant=game, deal=str(WINS[game]))
    assert "You win!" in play_by_hand(tab, lambda state: state.default_move)["voice"]
    tab = play_by_hand(browser.open(variant=game, deal="617"), dealing_first)
    score = f"{tab.placed} of {tab.state.variant.goal}"
    assert (tab.state.status, score in tab["detail"]) == ("lost", True)


def test_a_whole_game_by_keyboard_and_live_region(browser):
    tab = browser.open(variant="accordion", deal="28")
    while tab.key("h").wait(100 if tab.placed else 5000)["voice"].startswith("Hint."):
        for _each in ("card", "target"):
            tab.key("Enter", pile=tab.stage.piles.tab_stop)
    assert "You win!" in tab["voice"]


def test_pyramids_stock_is_a_card_to_play_until_it_is_empty(browser):
    tab = browser.open(variant="pyramid", deal="617")
    (stock,), (waste,) = tab.marked("stock"), tab.marked("waste")
    assert moves(tap(tab.tap(stock), "5H")) == "8S>5H"
    tab.drag(stock, waste)
    while tab.state.stock:
        tab.press("primary")
    assert (tab["primary-label"], tab.tap(stock)["chance"]) == (
        "Turn the waste over",
        "Pass 2 of 3",
    )


def test_a_hint_lights_both_cards_of_a_pair(browser):
    tab = tap(browser.open(variant="pyramid", deal="617"), "KD").press("hint").wait(1000)
    assert tab["detail"] == "Pair the Ten of clubs with the Three of clubs."
    assert tab.marked("lit") == sorted([tab.holding("TC"), tab.holding("3C")])
    assert moves(tap(tab, "TC", "3C")) == "KD TC>3C"


def test_in_german_clock_a_tap_on_an_hour_offers_it_the_wastes_card(browser):
    tab = browser.open(variant="german-clock", deal="617").press("primary")
    assert tab.tap(5)["detail"].startswith("A card goes to the hour of its rank")
    assert moves(tab.tap(7)) == "deal 7D"


def test_accordions_big_button_is_hint_and_leads_the_keyboard_to_it(browser):
    tab = browser.open(variant="accordion", deal="617")
    card, target = solve(tab.state).moves[0].split(">")
    tab.key(" ").wait(5000)
    assert (tab["primary-label"], moves(tab)) == ("Hint", "")
    assert set(tab.marked("lit")) == {tab.holding(card), tab.holding(target)}
    assert tab.page.focused == (".pile", tab.holding(card) - 1)


def test_only_a_games_first_deal_gets_the_guidance(browser):
    tab = browser.open().advance().choose("aces-up")
    assert tab["detail"].startswith("Tap a card to discard it")
    assert tab.advance(99).press("new-deal")["detail"] == "Discard all but the four Aces."


def test_the_player_is_told_when_nothing_useful_is_left(browser):
    tab = browser.open(variant="pyramid", deal="13")
    while not tab.state.is_stuck and not tab.state.is_over:
        tab.advance(1)
    placed = tab.placed
    assert tab["headline"] == "Nothing useful is left"
    assert "Nothing useful is left" in tab["voice"]
    assert f"{placed} of 28 cards cleared." in tab["detail"]
    assert tab.press("primary").page.root.get("data-verdict") is None  # That was meant for Deal.


@pytest.mark.parametrize(("game", "deal"), [("four-seasons", "6"), ("perpetual-motion", "1")])
def test_obvious_last_moves_finish_by_themselves_but_not_after_undo(browser, game, deal):
    tab = browser.open(variant=game, deal=deal)
    while not tab.state.is_obvious:
        assert tab.wait(1000).state.status == "playing"
        tab.session.hand.play(tab.state.default_move, "")
    assert tab.wait(30_000).state.status == "won"
    assert tab.press("undo").wait(30_000).state.status == "playing"


def test_each_game_keeps_its_place_and_is_not_given_up(browser):
    tab = browser.open().advance(5)
    pyramid = tab.choose("pyramid").advance(7).state
    assert (tab.choose("clock").placed, tab["secondary-label"]) == (5, "")
    backup = read_backup(back_up(tab.session))
    assert (tab.played(), tab.played(PYRAMID), backup.summary(browser.today).games) == (
        0,
        0,
        0,
    )
    tab.close()
    tab = browser.open(variant="pyramid")
    assert (tab.state, tab.press("new-deal").played(PYRAMID), tab.played()) == (pyramid, 1, 0)
    restore(tab.session, backup)
    assert (tab.placed, tab.choose("pyramid").state, tab.played(PYRAMID)) == (5, pyramid, 0)


@each_game
def test_winning_deals_are_won_by_the_hints(browser, game):
    tab = browser.open(deals="winning", speed="fast").choose(game).wait(10_000)
    end = tab.press("autoplay").wait(600_000).state
    assert (end.variant.id, end.status, tab.played(end.variant)) == (game, "won", 0)


def test_a_long_search_for_a_win_leaves_the_page_answering(browser):
    tab = browser.open(variant="aces-up", deals="winning", autoplay=True, speed="fast")
    assert (tab["primary-label"], tab.page.root.get("data-waiting")) == ("One moment…", "")
    assert tab.wait(60_000).state.status == "won"


def test_a_daily_deal_counts_once_even_after_its_moves_are_gone(browser):
    tab = browser.open(variant="aces-up", deal="daily").advance(999)
    score, variant = tab.placed, tab.state.variant
    browser.today += 1
    for _ in range(52):
        tab.press("new-deal").advance(1)
    next_game.open_day(tab.session, browser.today - 1)
    played = tab.played(variant)
    while not tab.state.is_over:
        tab.session.play(tab.state.playable[-1])
    assert tab.placed != score
    assert tab.played(variant) == played
    assert scores_by_day(tab.session.saves.tally(variant)) == {str(browser.today - 1): score}


def test_a_host_hears_moves_and_refusals(browser):
    tab = browser.open(embed=True)
    for command in (
        {"type": "deal", "variant": "aces-up", "deal": 617},
        {"type": "play", "move": "7d"},
        {"type": "play", "move": "AD"},
        {"type": "play", "pile": 1},
    ):
        tab.command(json.dumps(command | {"version": 1}))
    _ready, dealt, moved, illegal, pile = tab.told
    assert (dealt["moves"], dealt["piles"]) == (["7D", "deal"], [])
    assert (moved["action"], moved["card"], moved["placed"]) == ("turn", "7D", 1)
    assert ("Aces are high" in illegal["message"], "takes a move" in pile["message"]) == (
        True,
        True,
    )


def long_motion(moves):
    """Ten times the usual length, by moving cards but never completing a four."""
    chance, game = random.Random(5), Game(617, MOTION)
    while game.cursor < moves:
        state = game.state
        game.play(chance.choice([m for m in state.playable if not state.play(m).placed] or [None]))
    return game


def test_long_games_resume_and_never_outgrow_a_backup(browser):
    tab, game = browser.open(variant="perpetual-motion"), long_motion(3000)
    for _ in range(14):
        sitting = tab.session.dealer.sit("random", MOTION, game.deal)
        sitting.follow(game)
        tab.press("new-deal").session.open(sitting)
        tab.wait(100)
    tab = tab.advance(1).reload().wait(100)
    assert (tab.session.game.cursor, tab["problem"]) == (3001, "")
    text = back_up(tab.session)
    games = read_backup(text).summary(browser.today).games
    assert (len(text) < MOST_CHARACTERS / 50, games) == (True, 13)
