"""The library as a notebook uses it: each call works, or raises our error with its true cause."""

import copy
import datetime
import pickle
import random

import pytest

import clock_solitaire as cs
from app.words.problems import SENTENCES
from clock_solitaire import PACK, Card, Deal, Game, State, daily_number, simulate

DEAL = Deal.numbered(617)
START = State.dealt(DEAL)
PYRAMID = Game(2, "pyramid").state
every_game = pytest.mark.parametrize("variant", cs.GAMES, ids=lambda variant: variant.id)


class Integer:
    """Like NumPy's: an integer that is not an `int`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Text(str):
    """Like NumPy's `str_`."""


def second_chance():
    game = Game(617, "watch")
    while game.state.status == "playing":
        game.play()
    return game.state


def test_a_number_will_do_for_a_deal_and_an_id_for_a_variant():
    assert Game(617).state == State.dealt(617, "clock") == cs.CLOCK.start(617) == START
    assert Game(DEAL, Text("Watch")).variant is cs.WATCH
    assert cs.win_rate("clock") == pytest.approx(1 / 13)
    assert cs.placed_distribution("twelve") == cs.placed_distribution(cs.TWELVE)


def test_any_integer_will_do_and_is_kept_as_a_plain_one():
    game = Game(Integer(617))
    game.play(Integer(13))
    assert (game.deal, game.moves, game.notation) == (DEAL, (13,), "13")
    assert cs.pick_chance(second_chance(), Integer(9)) == cs.pick_chance(second_chance(), 9)
    assert daily_number(Integer(2026), Integer(12), Integer(25)) == 20261225
    assert simulate(Integer(3), seed=Integer(1)) == simulate(3, seed=1)


def test_a_deal_holds_the_packs_own_cards():
    deal = Deal.from_cards(Card(float(card.rank), Text(card.suit)) for card in DEAL.cards)
    assert {(type(rank), type(suit)) for rank, suit in deal.cards} == {(int, str)}
    assert Game(deal).finish() == START.finish()


CALLS = {
    "Game": Game,
    "Game's variant": lambda value: Game(1, value),
    "numbered": Deal.numbered,
    "from_cards": Deal.from_cards,
    "a card of from_cards": lambda value: Deal.from_cards([value, *PACK[1:]]),
    "a rank of from_cards": lambda value: Deal.from_cards([Card(value, "C"), *PACK[1:]]),
    "suit": lambda value: Card(1, value).symbol,
    "dealt": lambda value: State.dealt(1, value),
    "Clock's play": START.play,
    "Pyramid's play": PYRAMID.play,
    "pick_chance": lambda value: cs.pick_chance(second_chance(), value),
    "daily_number": lambda value: daily_number(2026, value, 1),
    "simulate": lambda value: simulate([value]),
    "shuffled": PYRAMID.shuffled,
    "finish": lambda value: PYRAMID.finish([value]),
    "read_move": cs.read_move,
    "seed": lambda value: simulate(1, seed=value),
    "find_loop": cs.find_loop,
    "win_chance": cs.win_chance,
    "win_rate": cs.win_rate,
    "placed_distribution": cs.placed_distribution,
    "read_deck": cs.read_deck,
    "read_deal_number": cs.read_deal_number,
    "read_variant": cs.read_variant,
}


@pytest.mark.parametrize("call", CALLS)
def test_a_wrong_value_raises_our_own_error(call):
    for value in (13.0, float("nan"), False, "x", b"617", [13], {}, Game(1), PYRAMID, Game):
        with pytest.raises(cs.ClockError) as raised:
            CALLS[call](value)
        assert raised.value.code in {*SENTENCES, "not-a-pack"}


@pytest.mark.parametrize(
    ("mistake", "kind", "cause"),
    [
        (lambda: Game(None), "DealNumber", "a Deal or a deal number .* not the NoneType"),
        (lambda: Game(True), "DealNumber", "not the bool True"),
        (lambda: Game(START), "DealNumber", "not the State"),
        (lambda: cs.win_chance(Game(1)), "Variant", "such as game.state, not the Game"),
        (lambda: cs.win_chance(PYRAMID), "Variant", "pyramid is a game with choices"),
        (lambda: cs.win_rate("pyramid"), "Variant", "pyramid is a game with choices"),
        (lambda: START.play("13"), "IllegalMove", "a whole number, not the str '13'"),
        (lambda: START.play(Integer(3)), "IllegalMove", "pile 3 cannot be played: pile 13 is"),
        (lambda: cs.read_deck(None), "Deck", "expected text, not the NoneType"),
        (lambda: cs.read_deal_number(617), "DealNumber", "expected text, not the int 617"),
        (lambda: Deal.from_cards(map(str, PACK)), "Deck", "card 1 .* not the str 'AC'"),
        (lambda: Deal.from_cards([Card(0, "S")]), "Deck", r"Card\(0, 'S'\) is not a card"),
        (lambda: daily_number(2026, 12, 25.0), "DealNumber", "not the float 25.0"),
    ],
)
def test_errors_name_the_true_cause(mistake, kind, cause):
    with pytest.raises(getattr(cs, kind + "Error"), match=cause):
        mistake()


@pytest.mark.parametrize("year", [1, 999, 1900, 2000, 2026, 2028, 9999])
def test_the_daily_number_knows_the_calendar(year):
    for month in range(14):
        for day in range(33):
            try:
                date = datetime.date(year, month, day)
            except ValueError:
                with pytest.raises(cs.DealNumberError, match="is not a date"):
                    daily_number(year, month, day)
            else:
                assert daily_number(year, month, day) == int(date.isoformat().replace("-", ""))


@pytest.mark.parametrize("date", [(25, 12, 2026), (12, 25, 2026), (2026, 25, 12), (0, 1, 1)])
def test_a_swapped_date_is_refused(date):
    with pytest.raises(cs.DealNumberError, match="the year, then the month, then the day"):
        daily_number(*date)


@pytest.mark.parametrize("fields", [(0, "S"), (14, "S"), ("A", "S"), (1, "s"), (1, ""), ([], "S")])
def test_a_bad_card_has_a_repr_but_no_name(fields):
    card = Card(*fields)
    assert repr(card) == "Card(rank={!r}, suit={!r})".format(*fields)
    for show in (str, format, lambda card: card.symbol):
        with pytest.raises(cs.DeckError, match="ranks run from 1 to 13"):
            show(card)


def test_cards_and_deals_are_formatted_as_text():
    assert f"{PACK[38]:>4}|{PACK[0]}|{DEAL:.5}" == "  TH|AC|7D AD"


def test_reprs_are_short_or_can_be_run():
    assert repr(Game(617)) == "<Game deal 617 of clock: playing, 0 of 52 placed>"
    assert repr(START.finish()) == "<State clock: lost, 34 of 52 placed>"
    assert repr(PYRAMID) == "<Position pyramid: playing, 0 of 28 placed>"
    for deal in (DEAL, Deal.from_cards(PACK)):
        assert eval(repr(deal), dict(vars(cs))) == deal


def test_a_random_deal_can_be_dealt_again():
    random.seed(1)
    first, second = Deal.random(), Deal.random()
    random.seed(1)
    assert Deal.random() == Deal.numbered(first.number) == first != second


@every_game
def test_finishing_a_game_keeps_its_history(variant):
    game = Game(617, variant)
    first = game.state
    assert game.finish() == first.finish() == game.finish()
    assert (game.cursor, game.restart()) == (len(game.moves), first)


@every_game
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_by_itself(variant, clone):
    game = Game(617, variant)
    state = game.play()
    assert clone(game).finish() == clone(state).finish() == state.finish()
    assert (game.state, len(game.moves)) == (state, 1)


@every_game
def test_each_simulated_row_can_be_replayed(variant):
    first, second = simulate(2, variant.id, seed=1)
    end = Game(second["deal"], second["variant"]).finish()
    assert list(first) == ["deal", "variant", "won", "placed", "last"]
    assert (second["won"], second["placed"]) == (end.status == "won", end.placed)


def test_a_seed_repeats_a_simulation_and_a_longer_one_extends_it():
    assert simulate(5, seed=1) == simulate(9, seed=1)[:5] != simulate(5, seed=2)
    assert simulate(5) != simulate(5)
    assert simulate(0) == []


def test_a_long_game_finds_every_state_and_keeps_its_notation():
    game = Game(3, "perpetual-motion")
    states = [game.state] + [game.play() for _ in range(300)]
    assert sum(state is not None for state in game._states) < 70
    for cursor in (100, 65, 300, 0, 191):
        assert game.go_to(cursor) == states[cursor]
    assert [game.undo() for _ in range(191)] == states[190::-1]
    for cursor in (299, 130, 1, 0):
        assert game.notation.split(" ") == list(game.moves)
        game.go_to(cursor)
        game.play("deal")
        assert game.previous == (states[cursor], "deal")
    assert game.notation == "deal"
    for cursor in (-1, 2):
        with pytest.raises(cs.IllegalMoveError):
            game.go_to(cursor)
