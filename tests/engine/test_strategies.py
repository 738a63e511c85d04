"""Strategies, and what keeps them from the hidden cards."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clock_solitaire import (
    GAMES,
    PACK,
    Card,
    ClockError,
    Deal,
    Game,
    IllegalMoveError,
    Move,
    State,
    read_move,
    simulate,
)

each_game = pytest.mark.parametrize("game", [game.id for game in GAMES])


def showing(state):
    if isinstance(state, State):
        return set(sum(state.face_up, ()))
    return {*sum(state.piles, ()), *state.waste, *state.home, *state.free}


def play_at_random(deal, game, moves, seed):
    """The game, and every card that has shown in it."""
    played, chance = Game(deal, game), random.Random(seed)
    seen = showing(played.state)
    while played.cursor < moves and not played.state.is_over:
        seen |= showing(played.play(chance.choice(played.state.playable)))
    return played, seen


def places(state):
    return sum(state.face_down, ()) if isinstance(state, State) else state.stock


@each_game
@settings(max_examples=40, derandomize=True, deadline=None)
@given(deal=st.integers(1, 9999), moves=st.integers(0, 90), seed=st.integers())
def test_deals_that_look_alike_so_far_are_shuffled_alike(game, deal, moves, seed):
    played, seen = play_at_random(deal, game, moves, seed)
    is_in_play = [card.rank < 13 or game != "twelve" for card in played.deal.cards]
    pack = list(zip(played.deal.cards, is_in_play, strict=True))
    unseen = [card for card, in_play in pack if in_play and card not in seen]
    others = iter(random.Random(seed).sample(unseen, len(unseen)))
    twin = Game(Deal.from_cards(next(others) if c in unseen else c for c, _ in pack), game)
    for move in played.moves:
        twin.play(move)

    state, guess = played.state, played.state.shuffled(seed)
    assert (guess, str(guess)) == (twin.state.shuffled(seed), str(state))
    assert (guess.playable, guess.status) == (state.playable, state.status)
    assert sorted(places(guess)) == sorted(places(state))
    pairs = zip(places(guess), places(state), strict=True)
    assert all(card == real for card, real in pairs if real in seen)
    assert len(unseen) < 10 or state != guess != state.shuffled(seed + 1)
    assert not {str(card) for card in unseen} & set(re.findall(r"\w\w", str(state)))


def test_the_king_of_the_second_chance_stays_under_its_pile():
    game = Game(617, "watch")
    while game.state.status == "playing":
        game.play()
    state = game.play(9)
    assert {state.shuffled(seed).face_down[8][0] for seed in range(9)} == {Card(13, "D")}


def test_a_shuffled_perpetual_motion_knows_when_its_own_order_comes_round():
    state = Game(1, "perpetual-motion").state.shuffled(3)
    again = Game(Deal.from_cards([*state.free, *reversed(state.stock)]), "perpetual-motion").state
    assert state == again


@pytest.mark.parametrize("seed", [None, 1.5, "1", True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(ClockError, match="a whole number for the seed"):
        Game(1, "accordion").state.shuffled(seed)


@pytest.mark.parametrize(
    "finish",
    [
        lambda player: simulate([10], "aces-up", strategy=player),
        lambda player: Game(10, "aces-up").finish(player),
        lambda player: Game(10, "aces-up").state.finish(player),
    ],
)
def test_a_function_is_never_handed_the_real_stock(finish):
    real, peeks = Game(10, "aces-up").state.stock, []

    def peek(state):
        peeks.append(len(state.stock) > 4 and state.stock == real[: len(state.stock)])
        return state.default_move

    finish(peek)
    assert set(peeks) == {False}


@each_game
@pytest.mark.parametrize("strategy", ["hints", "random", "careful", "solver"])
def test_a_list_of_deals_and_finish_play_as_simulate_does(game, strategy):
    (row,) = simulate(1, game, 4, strategy)
    deal = Deal.numbered(row["deal"])
    assert simulate([deal], game, strategy=strategy) == [row]
    played = Game(deal, game)
    assert (played.finish(strategy).placed, bool(played.moves)) == (row["placed"], True)


def test_deals_may_be_numbers_or_packs_in_any_iterable():
    pack = Deal.from_cards(Deal.numbered(3).cards)
    rows = simulate(iter([3, pack]), "pyramid")
    assert [(row["deal"], row["won"]) for row in rows] == [(3, True), (None, True)]
    assert (simulate(range(3, 4), "pyramid"), simulate([])) == (rows[:1], [])


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        (13.0, "a number of games from 0"),
        ({}, "or a list of deals, not the dict"),
        ("617", "or a list of deals, not the str"),
        (Deal.numbered(1), "or a list of deals, not the Deal"),
        ([1, 0], "deal numbers run from 1"),
        ([1, "2"], "a Deal or a deal number"),
    ],
)
def test_bad_deals_are_refused_before_any_is_played(games, cause):
    with pytest.raises(ClockError, match=cause):
        simulate(games, "pyramid", strategy=lambda _state: pytest.fail("a deal was played"))


@pytest.mark.parametrize(
    ("game", "deals"), [("pyramid", 10), ("four-seasons", 16), ("accordion", 3)]
)
def test_careful_play_wins_more_than_the_default_moves(game, deals):
    careful, default = [
        sum(row["won"] for row in simulate(range(1, deals + 1), game, strategy=strategy))
        for strategy in ("careful", "hints")
    ]
    assert careful >= default + 2


@pytest.mark.parametrize("game", ["german-clock", "four-seasons", "aces-up", "pyramid"])
def test_careful_play_is_the_same_until_two_deals_look_different(game):
    *first, one, other = Deal.numbered(6).cards
    games = [Game(Deal.from_cards(first + last), game) for last in ([one, other], [other, one])]
    for each in games:
        each.finish("careful")
    alike = next(n for n in range(999) if one in showing(games[0].state_after(n)))
    assert games[0].moves[:alike] == games[1].moves[:alike]


def test_a_move_is_read_into_cards_and_written_from_them():
    state = Game(1, "four-seasons").state
    assert read_move(" 10♥ > js") == Move(Card(10, "H"), Card(11, "S"))
    for text in ("deal", "7H", "7H>8S", "7H>3"):
        assert f"{read_move(text)}" == text
    assert [state.play(read_move(move)) for move in state.playable] == [
        state.play(move) for move in state.playable
    ]
    with pytest.raises(IllegalMoveError, match="is not a move"):
        state.play(Move(None, PACK[0]))


@each_game
def test_strategies_play_the_same_deals(game):
    hints = simulate(3, game, seed=5)
    assert hints == simulate(3, game, 5, "hints") == simulate(3, game, 5, lambda s: s.default_move)
    at_random = simulate(3, game, 5, " Random")
    assert at_random == simulate(3, game, 5, "random")
    assert [row["deal"] for row in at_random] == [row["deal"] for row in hints]
    assert (at_random == hints) == (game in ("clock", "twelve")) or game == "watch"


def test_the_solver_wins_just_the_deals_that_it_calls_winnable():
    rows = simulate(30, "pyramid", 1, "solver")
    assert {(row["won"], row["verdict"]) for row in rows} == {
        (True, "winnable"),
        (False, "unwinnable"),
    }
    assert sum(row["won"] for row in rows) > sum(row["won"] for row in simulate(30, "pyramid", 1))


def test_random_play_leaves_the_callers_random_numbers_alone():
    before = random.getstate()
    simulate(2, "pyramid", 1, "random")
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("move", "cause"),
    [("2C>3", "2C>3 cannot be played"), ("banana", "is not a move"), (None, "not the NoneType")],
)
def test_an_illegal_move_names_its_deal(move, cause):
    deal = simulate(1, "pyramid", 1)[0]["deal"]
    with pytest.raises(IllegalMoveError, match=f"deal {deal} of pyramid: .*{cause}") as raised:
        simulate(5, "pyramid", 1, lambda _state: move)
    assert raised.value.values["deal"] == deal


def test_a_player_who_goes_round_in_circles_has_lost():
    moves = []

    def dither(state):
        moves.append(next((move for move in state.playable if ">" in move), state.playable[0]))
        return moves[-1]

    assert (simulate(1, "aces-up", 1, dither)[0]["won"], 1000 < len(moves) < 1100) == (False, True)


@pytest.mark.parametrize("strategy", ["best", 7, None])
def test_an_unknown_strategy_is_refused(strategy):
    with pytest.raises(ClockError, match="hints, random, careful or solver"):
        simulate(0, "pyramid", 1, strategy)
