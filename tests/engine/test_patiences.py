"""The six games with choices, from their rules."""

import pickle
import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clock_solitaire import (
    GAMES,
    MAX_DEAL,
    PACK,
    VARIANTS,
    Deal,
    Game,
    IllegalMoveError,
    read_variant,
)
from clock_solitaire.games import PATIENCES
from clock_solitaire.reader import scan_cards

each_game = pytest.mark.parametrize("variant", PATIENCES, ids=lambda variant: variant.id)


def cards(text):
    return tuple(scan_cards(text))


def dealt(game, first, *moves):
    """A game whose deal begins with these cards, after these moves."""
    top = cards(first)
    state = read_variant(game).start(Deal.from_cards([*top, *(c for c in PACK if c not in top)]))
    for move in moves:
        state = state.play(move)
    return state


def laid(game, piles, **rest):
    """A position that would take long to reach."""
    fields = {name: cards(text) for name, text in rest.items()}
    empty = {"stock": (), "waste": (), "home": ()}
    return dealt(game, "")._with(piles=tuple(map(cards, piles)), **empty | fields)


def legal(state):
    return " ".join(sorted(state.playable))


def test_the_nine_games():
    assert GAMES[:3] == VARIANTS
    assert {game.id: game.goal for game in GAMES[3:]} == {
        "german-clock": 52,
        "four-seasons": 52,
        "perpetual-motion": 52,
        "aces-up": 48,
        "pyramid": 28,
        "accordion": 51,
    }
    assert read_variant(" Aces Up ") == read_variant("ACES_UP") == GAMES[6]


def test_german_clock_takes_its_suits_in_one_order_of_alternating_colours():
    state = dealt("german-clock", "7H 3S 7D 7C 3H 3C 7S", "deal", "7H", "deal")
    assert legal(state) == "deal"  # The first layer is hearts.
    assert legal(state.play()) == "deal"  # Red cannot follow red.
    state = state.play().play().play("7C")
    assert (state.suits, legal(state)) == ("HC", "7D deal")
    state = state.play("deal").play("3H").play("7D")
    assert legal(state) == "deal"  # The Three of spades is third in the waste, but last in order.
    assert (state.placed, state.piles[6]) == (4, cards("7H 7C 7D"))


def test_german_clock_turns_the_waste_over_once():
    state = dealt("german-clock", "7H 3S", *["deal"] * 53)
    assert (state.waste, state.stock[-2:]) == ((), cards("3S 7H"))
    for _ in range(52):
        state = state.play("deal")
    with pytest.raises(IllegalMoveError, match="only once"):
        state.play("deal")


def test_four_seasons_builds_up_in_suit_and_down_on_the_cross_round_the_corner():
    state = dealt("four-seasons", "KH AH KS 5C 4D 9C QD")
    assert (state.placed, legal(state)) == (1, "4D>5C AH KS KS>AH QD>KS deal")
    state = state.play("AH")
    assert legal(state) == "4D>1 4D>5C 5C>1 9C>1 KS KS>1 QD>1 QD>KS deal"
    assert state.play("QD>1").waste == ()


def test_four_seasons_is_lost_when_no_run_of_moves_gets_anywhere():
    piles = ["7S 6D", "7H", "9C", "JC", "KC"]
    assert laid("four-seasons", piles, home="AH", waste="3D").status == "lost"
    assert laid("four-seasons", piles, home="AH", waste="3D", stock="3S").status == "playing"
    # Shifting the Six uncovers the Seven that its foundation wants.
    assert laid("four-seasons", piles, home="5S 6S", waste="3D").default_move == "6D>7H"
    # Shifting the Six, and then the Seven, makes a gap for the waste.
    piles[2] = "8C"
    assert laid("four-seasons", piles, home="AH", waste="3D").default_move == "7H>8C"


def test_perpetual_motion_moves_left_and_loses_its_fours():
    state = dealt("perpetual-motion", "5C 9H 5D 5H 5S")
    assert legal(state) == "5D>5C 5H>5C 5H>5D deal"
    state = state.play("5D>5C").play("5H>5D").play("deal")
    assert (state.placed, state.piles[0], state.home) == (4, (), cards("5C 5D 5H 5S"))


def test_perpetual_motion_gathers_from_the_left_and_is_lost_on_a_repeat():
    state = laid("perpetual-motion", ["2C 3C 4C", "5C", "", "6C 7C 8C 9C"]).play("deal")
    assert (state.free, state.stock) == (list(cards("2C 3C 4C 5C")), cards("9C 8C 7C 6C"))
    # Dealing in fours, with no move, restores the order of 52 cards every fourth round.
    state = read_variant("perpetual-motion").start(617)
    for _ in range(4 * 13 - 1):
        state = state.play("deal")
    assert (state.status, state.play("deal").status) == ("playing", "lost")


def test_aces_up_discards_the_lower_card_of_a_suit_and_fills_gaps():
    state = dealt("aces-up", "KH AH 2S 9H")
    assert legal(state) == "9H KH deal"
    assert legal(state.play("KH")) == "2S>1 9H 9H>1 AH>1 deal"
    aces = laid("aces-up", ["AC AD", "AH", "AS", "2S"], home=" ".join(map(str, PACK[5:])))
    assert aces.play("2S").status == "won"


def test_pyramid_pairs_free_cards_and_takes_a_pair_either_way():
    top = " ".join(str(card) for card in PACK[:21])
    state = dealt("pyramid", top + " 6D 7C KC QC 9C 9D TC 7D KH")
    assert legal(state) == "7C>6D 7D>6D KC deal"
    assert state.play("6D>7C") == state.play("7C>6D")
    assert (state.play("7C>6D").placed, state.play("7D>6D").placed) == (2, 1)
    assert cards("4S")[0] in state.play("7C>6D").free
    assert legal(state.play("deal")) == "7C>6D 7D>6D KC KH deal"
    assert state.play("deal").play("KH").placed == 0


def test_pyramid_has_three_passes():
    state, deals = dealt("pyramid", ""), 0
    while "deal" in state.playable:
        state, deals = state.play("deal"), deals + 1
    assert deals == 3 * 24 + 2


def test_accordion_moves_whole_piles_one_or_three_back():
    state = laid("accordion", ["2H", "9C", "2S", "3S 5H", "5C"])
    assert legal(state) == "5C>5H 5C>9C 5H>2H"
    assert state.play("5H>2H").piles == (cards("2H 3S 5H"), *map(cards, ["9C", "2S", "5C"]))


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        ("german-clock", "7D", "7D is not free"),
        ("four-seasons", "AD", "goes up in suit"),
        ("four-seasons", "5C>AD", "one rank higher"),
        ("four-seasons", "5C>1", "only an empty pile"),
        ("perpetual-motion", "7D", "leave by themselves"),
        ("perpetual-motion", "3S>5C", "its own rank, to its left"),
        ("aces-up", "AD", "Aces are high"),
        ("aces-up", "5C>3S", "no move of that kind"),
        ("pyramid", "8D>3D", "add up to 13"),
        ("pyramid", "8D>5C", "5C is not free"),
        ("accordion", "deal", "no move of that kind"),
        ("accordion", "7D>AD", "one or three places before"),
        ("accordion", "7D>AD>5C", "'7D>AD>5C' is not a move"),
        ("accordion", "", "is not a move"),
        ("accordion", 3, "expected a move"),
    ],
)
def test_an_illegal_move_says_why(game, move, why):
    with pytest.raises(IllegalMoveError, match=re.escape(why)):
        Game(617, game).play(move)


def test_moves_may_be_typed_as_people_do_and_are_kept_as_listed():
    game = Game(617, "pyramid")
    for move in (" 3♦ > 10c", "DEAL ", cards("KD")[0]):
        game.play(move=move)
    assert game.moves == ("TC>3D", "deal", "KD")


def all_cards(state):
    on_the_dial = state.variant.id == "german-clock"
    return Counter(
        sum(state.piles, state.stock + state.waste + (() if on_the_dial else state.home))
    )


@each_game
@settings(max_examples=12)
@given(deal=st.integers(1, MAX_DEAL), seed=st.integers(0, 999))
def test_no_card_is_lost_or_doubled_and_the_hints_end_from_anywhere(variant, deal, seed):
    chance, state = random.Random(seed), variant.start(deal)
    for _ in range(chance.randint(0, 150)):
        if state.is_over:
            break
        before, kept = state, pickle.dumps(state._values())
        assert len(set(state.playable)) == len(state.playable)
        state = state.play(chance.choice(state.playable))
        assert (all_cards(state), pickle.dumps(before._values())) == (Counter(PACK), kept)
        assert before.placed <= state.placed <= variant.goal
    seen = {state}
    while not state.is_over:
        before, state = state, state.play()
        assert state not in seen
        assert not before.is_stuck or state.finish().placed == before.placed
        assert not before.is_obvious or state.finish().status == "won"
        seen.add(state)
    assert (state.playable, state.status == "won") == ((), state.placed == variant.goal)
    with pytest.raises(IllegalMoveError, match="the game is over"):
        state.play("deal")


def has_seen_the_stock(state):
    if state.variant.id == "perpetual-motion":
        return len(state.rounds) > 1 or len(state.rounds[0]) < 52
    return bool(state.rounds)


@each_game
def test_a_hint_never_depends_on_the_order_of_face_down_cards(variant):
    chance = random.Random(1)
    for deal in range(1, 6):
        state = variant.start(deal)
        while not state.is_over:
            hidden = [card for card in state.stock if card not in state.free]
            stock = (*chance.sample(hidden, len(hidden)), *state.stock[len(hidden) :])
            twin = state._with(stock=stock)
            assert twin.default_move == state.default_move
            assert twin.is_stuck == state.is_stuck or has_seen_the_stock(state)
            state = state.play()


@pytest.mark.parametrize(
    ("game", "deal"),
    [
        ("german-clock", 1),
        ("four-seasons", 6),
        ("perpetual-motion", 1),
        ("aces-up", 2),
        ("pyramid", 1),
        ("accordion", 28),
    ],
)
def test_the_hints_can_win(game, deal):
    assert Game(deal, game).finish().status == "won"
