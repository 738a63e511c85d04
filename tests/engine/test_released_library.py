"""The library as released in 1.0.0. Programs rely on all of this: add to it, and never edit it."""

import hashlib
import inspect
import pickle

import pytest

import clock_solitaire as cs

NAMES = """CLOCK MAX_DEAL PACK TWELVE VARIANTS WATCH Card ClockError Deal DealNumberError DeckError
Game IllegalMoveError State Variant VariantError daily_number find_loop pick_chance
placed_distribution read_deal_number read_deck read_variant win_chance win_rate"""
DEAL = cs.Deal.numbered(617)
START = cs.State.dealt(DEAL)


def test_names():
    assert set(NAMES.split()) <= set(cs.__all__) <= set(dir(cs))


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (cs.Card, "rank suit"),
        (cs.Deal, "number cards"),
        (cs.Deal.numbered, "number"),
        (cs.Deal.from_cards, "cards"),
        (cs.Variant, "id piles second_chance"),
        (cs.State, "variant face_down face_up placed last live picked"),
        (cs.State.dealt, "deal variant"),
        (START.play, "pile"),
        (cs.Game, "deal variant"),
        (cs.Game(DEAL).play, "pile"),
        (cs.daily_number, "year month day"),
        (cs.find_loop, "state"),
        (cs.pick_chance, "state pile"),
        (cs.placed_distribution, "variant"),
        (cs.read_deal_number, "text"),
        (cs.read_deck, "text"),
        (cs.read_variant, "text"),
        (cs.win_chance, "state"),
        (cs.win_rate, "variant"),
    ],
)
def test_arguments_keep_their_names_and_order(function, parameters):
    names, signature = parameters.split(), inspect.signature(function)
    assert signature.bind(*names).arguments == {name: name for name in names}


def test_values():
    assert cs.VARIANTS == (("clock", 13, False), ("watch", 13, True), ("twelve", 12, False))
    assert [variant.cards for variant in (cs.CLOCK, cs.WATCH, cs.TWELVE)] == [52, 52, 48]
    assert (cs.MAX_DEAL, cs.PACK[0], cs.PACK[38]) == (2**31 - 1, (1, "C"), (10, "H"))
    assert (str(cs.PACK[38]), cs.PACK[38].symbol) == ("TH", "10♥")


def test_a_number_always_means_the_same_deal():
    numbers = [*range(1, 1001), 20261225, cs.MAX_DEAL]
    decks = "\n".join(str(cs.Deal.numbered(number)) for number in numbers)
    assert hashlib.sha256(decks.encode()).hexdigest()[:16] == "253054398199ffd4"


def test_a_game_and_its_states():
    game = cs.Game(deal=DEAL, variant=cs.WATCH)
    state = game.play(pile=13)
    assert (game.deal, game.variant, game.moves, game.cursor) == (DEAL, cs.WATCH, (13,), 1)
    assert (state.status, state.is_over, state.placed, state.picked) == ("playing", False, 1, None)
    assert (state.live, state.playable, state.default_pile) == (4, (4,), 4)
    assert (state.face_up[3], len(state.face_down[12])) == ((state.last,), 3)
    assert (game.undo().placed, game.can_undo, game.can_redo) == (0, False, True)
    assert (game.redo(), game.restart().placed, state.finish().placed) == (state, 0, 51)


@pytest.mark.parametrize(
    ("mistake", "kind", "message"),
    [
        (lambda: cs.Deal.numbered(0), "DealNumber", "deal numbers run from 1 to 2,147,483,647"),
        (lambda: cs.read_deal_number("abc"), "DealNumber", "'abc' is not a deal number"),
        (lambda: cs.read_deal_number(" "), "DealNumber", "the deal number is empty"),
        (lambda: cs.read_deck("AS 1X"), "Deck", "card 2, '1X', is not a card"),
        (lambda: cs.Deal.from_cards([]), "Deck", "there are 0 cards, not 52"),
        (lambda: cs.read_variant("x"), "Variant", "'x' is not a variant (choose from clock, watch"),
        (lambda: START.play(3), "IllegalMove", "pile 3 cannot be played: pile 13 is live"),
        (lambda: START.finish().play(), "IllegalMove", "the game is over"),
        (lambda: cs.Game(DEAL).undo(), "IllegalMove", "there is nothing to undo"),
    ],
)
def test_errors(mistake, kind, message):
    with pytest.raises(getattr(cs, kind + "Error")) as raised:
        mistake()
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error).startswith(message), error.args) == (True, (str(error),))
    assert isinstance(error, cs.ClockError)
    assert isinstance(error, ValueError)
    assert str(type(error)("a program's own")) == "a program's own"
