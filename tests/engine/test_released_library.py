"""What the docs promise of the library.

Other people rely on it: add to it, and change it only with a step in CHANGELOG.md.
"""

import copy
import functools
import hashlib
import inspect
import pickle
from xml.etree import ElementTree

import pytest

import clock_solitaire as cs

NAMES = """CLOCK MAX_DEAL PACK TWELVE VARIANTS WATCH Card ClockError Deal DealNumberError DeckError
Game IllegalMoveError State Variant VariantError daily_number find_loop pick_chance
placed_distribution read_deal_number read_deck read_variant win_chance win_rate
GAMES Review Solution review simulate solve"""
DEAL = cs.Deal.numbered(617)
START = cs.State.dealt(DEAL)
GOALS = {
    "clock": 52,
    "watch": 52,
    "twelve": 48,
    "german-clock": 52,
    "four-seasons": 52,
    "perpetual-motion": 52,
    "aces-up": 48,
    "pyramid": 28,
    "accordion": 51,
}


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
        (cs.simulate, "games variant seed strategy"),
        (cs.solve, "game_or_state limit"),
        (cs.review, "game limit"),
        (cs.Game(DEAL).go_to, "cursor"),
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


def text(cards):
    return " ".join(map(str, cards))


def after(number, variant, hints):
    state = cs.Game(number, variant).state
    for _ in range(hints):
        state = state.play()
    return state


def layout(state):
    if state.variant in cs.VARIANTS:
        return "|".join(map(text, state.face_down))
    return "|".join(map(text, (*state.piles, state.stock, state.waste, state.home)))


def test_the_games_and_their_goals():
    assert [(variant.id, variant.goal) for variant in cs.GAMES[:9]] == list(GOALS.items())
    assert tuple(map(cs.read_variant, GOALS)) == tuple(cs.GAMES[:9])


def test_arguments_keep_their_defaults():
    assert [row["variant"] for row in cs.simulate(games=2)] == ["clock", "clock"]
    assert cs.Game(617).variant == cs.CLOCK
    for variant, move in (("clock", 13), ("aces-up", "deal")):
        game = cs.Game(deal=617, variant=variant)
        assert game.state.play(move=move) == game.play(move=move)
        assert game.moves == (move,)


def test_a_number_will_do_for_a_deal_and_an_id_for_a_variant():
    class Foreign:  # As NumPy's integers are.
        def __index__(self):
            return 617

    start = cs.State.dealt(cs.Deal.numbered(617), cs.WATCH)
    assert cs.State.dealt(617, "watch") == cs.Game(Foreign(), "watch").state == start
    assert (start.default_move, cs.win_rate("twelve")) == (13, pytest.approx(1 / 12))
    assert cs.placed_distribution("twelve") == cs.placed_distribution(cs.TWELVE)


def test_a_random_deal_can_be_dealt_again():
    deals = {cs.Deal.random() for _ in range(3)}
    assert len(deals) > 1
    assert deals == {cs.Deal.numbered(deal.number) for deal in deals}


def test_text_as_people_type_it():
    assert [cs.read_deal_number(typed) for typed in ("٦١٧", "६१७", "６１７")] == [617] * 3
    deal = cs.Deal.numbered(617)
    assert cs.read_deck(str(deal).replace("TH", "🂺")).cards == deal.cards


@pytest.mark.parametrize(
    ("variant", "layouts", "placed"),
    [
        ("clock", "9ee56f77ce73", [49, 47, 39, 50, 48, 36, 40, 49, 40, 48, 48, 52]),
        ("watch", "9ee56f77ce73", [50, 51, 51, 51, 49, 52, 51, 52, 52, 51, 49, 52]),
        ("twelve", "6b7e1c57f47b", [27, 46, 42, 48, 44, 42, 43, 39, 34, 41, 34, 42]),
        ("german-clock", "fb3e83641ad7", [52, 52, 44, 49, 44, 52, 52, 47, 52, 52, 52, 52]),
        ("four-seasons", "e3658000a49b", [9, 25, 26, 19, 19, 52, 25, 8, 12, 11, 23, 52]),
        ("perpetual-motion", "b58e4d95f736", [52, 40, 52, 52, 52, 40, 52, 52, 52, 52, 52, 44]),
        ("aces-up", "b58e4d95f736", [38, 48, 25, 44, 25, 40, 35, 20, 43, 32, 38, 34]),
        ("pyramid", "302084ee2229", [28, 24, 28, 28, 26, 27, 28, 25, 28, 25, 28, 22]),
        ("accordion", "ac948e577221", [49, 49, 46, 49, 47, 46, 48, 46, 49, 45, 48, 49]),
    ],
)
def test_a_number_always_means_the_same_layout_and_result(variant, layouts, placed):
    games = [cs.Game(number, variant) for number in [*range(1, 101), 20270109, cs.MAX_DEAL]]
    dealt = "\n".join(layout(game.state) for game in games)
    assert hashlib.sha256(dealt.encode()).hexdigest()[:12] == layouts
    ends = [game.finish() for game in games[:12]]
    assert [end.placed for end in ends] == placed
    assert [end.status for end in ends] == [
        "won" if n == GOALS[variant] else "lost" for n in placed
    ]


@pytest.mark.parametrize(
    ("variant", "ends"),
    [
        ("clock", [(44, "KS"), (44, "KC"), (52, "KC")]),
        ("watch", [(50, "KS"), (48, "KC"), (52, "KC")]),
        ("twelve", [(17, "QD"), (20, "QS"), (34, "QD")]),
        ("german-clock", [(45, "9C"), (52, "5S"), (52, "3S")]),
        ("four-seasons", [(11, "KC"), (9, "5S"), (14, "2C")]),
        ("perpetual-motion", [(52, "9C"), (52, "TS"), (44, "2C")]),
        ("aces-up", [(34, "5D"), (34, "2C"), (35, "3S")]),
        ("pyramid", [(25, "9C"), (25, "5S"), (24, "8H")]),
        ("accordion", [(44, "9C"), (49, "TD"), (44, "2C")]),
    ],
)
def test_a_seed_always_means_the_same_rows(variant, ends):
    rows, deals = cs.simulate(3, variant, seed=1), (1559019181, 901443268, 795846506)
    for row, deal, (placed, last) in zip(rows, deals, ends, strict=True):
        fields = {"deal": deal, "variant": variant, "placed": placed, "last": last}
        assert row.items() >= (fields | {"won": placed == GOALS[variant]}).items()


def test_a_seed_means_the_same_deals_far_into_a_run():
    rows = cs.simulate(4001, seed=7)
    assert (type(rows), rows[2000]["deal"], rows[4000]["deal"]) == (list, 2107611610, 1982892717)
    assert sum(row["won"] for row in rows) == 306


def test_a_position():
    start = cs.Game(617, "four-seasons").state
    assert (start.status, start.is_over, start.placed, start.last) == ("playing", False, 1, None)
    assert [text(pile) for pile in start.piles] == ["AD", "5C", "3S", "5S", "8C"]
    assert (len(start.stock), str(start.stock[-1])) == (45, "AH")
    assert (text(start.waste), text(start.home)) == ("2D", "7D")
    assert set(map(str, start.free)) == {"AD", "5C", "3S", "5S", "8C", "2D"}
    assert (set(start.playable), start.default_move) == ({"2D>3S", "deal"}, "2D>3S")
    moved = start.play("2D>3S")
    assert (text(moved.piles[2]), str(moved.last), text(start.piles[2])) == ("3S 2D", "2D", "3S")
    assert (moved.finish().placed, moved.finish().is_over) == (13, True)
    assert [after(2, "pyramid", hints).is_stuck for hints in (0, 45)] == [False, True]
    assert [after(1, "pyramid", hints).is_obvious for hints in (0, 45)] == [False, True]


def test_each_kind_of_move():
    game = cs.Game(617, "aces-up")
    for move in ("7D", "deal", "deal", "TD", "5S", "QD>1"):
        state = game.play(move)
    assert (text(state.piles[0]), text(state.home), len(state.stock)) == ("QD", "7D TD 5S", 40)
    pyramid = cs.Game(617, "pyramid").state
    assert set(pyramid.playable) == {"KD", "8D>5H", "TC>3D", "TC>3C", "8S>5H", "deal"}
    assert [pyramid.play(move).placed for move in ("TC>3D", "3D>TC")] == [2, 2]


def test_a_game_can_be_branched_and_finished():
    game = cs.Game(617, "pyramid")
    game.play("KD")
    branch = copy.deepcopy(game)
    assert (branch.finish().status, branch.cursor, game.moves) == ("won", 59, ("KD",))
    assert (branch.undo().status, branch.redo().placed) == ("playing", 28)


@pytest.mark.parametrize("variant", GOALS)
def test_a_game_and_a_state_draw_themselves(variant):
    game = cs.Game(617, variant)
    for drawn in (game, game.state):
        assert ElementTree.fromstring(drawn._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"


def aces_up(move):
    return cs.Game(617, "aces-up").play(move)


@pytest.mark.parametrize(
    ("mistake", "kind", "code", "values"),
    [
        (lambda: cs.Deal.numbered(0), "DealNumber", "no-such-deal", {"most": 2**31 - 1}),
        (lambda: cs.read_deal_number(" "), "DealNumber", "no-number", {}),
        (lambda: cs.read_deal_number("abc"), "DealNumber", "not-a-number", {"typed": "'abc'"}),
        (lambda: cs.read_deal_number("0"), "DealNumber", "out-of-range", {"most": 2**31 - 1}),
        (lambda: cs.read_deal_number("1" * 101), "DealNumber", "too-long", {"limit": 100}),
        (lambda: cs.daily_number(2027, 2, 29), "DealNumber", "not-a-date", {}),
        (lambda: cs.Game(1.5), "DealNumber", "wrong-type", {"typed": "1.5"}),
        (lambda: cs.read_deck("AS 1X"), "Deck", "not-a-card", {"place": 2, "typed": "'1X'"}),
        (
            lambda: cs.read_deck(str(cs.Deal.numbered(617)).replace("7S", "7C")),
            "Deck",
            "not-a-pack",
            {"count": 52, "repeated": [("7♣", 2)], "missing": ["7♠"]},
        ),
        (lambda: str(cs.Card(14, "S")), "Deck", "no-such-card", {}),
        (lambda: cs.Game(1, "x"), "Variant", "unknown-variant", {"typed": "'x'"}),
        (lambda: cs.win_rate("pyramid"), "Variant", "not-a-clock", {"name": "pyramid"}),
        (lambda: cs.Game(1).undo(), "IllegalMove", "nothing-to-undo", {}),
        (lambda: cs.Game(1).redo(), "IllegalMove", "nothing-to-redo", {}),
        (lambda: cs.Game(1).play(3), "IllegalMove", "wrong-pile", {"pile": 3, "playable": (13,)}),
        (lambda: cs.Game(1).finish().play(), "IllegalMove", "game-over", {}),
        (lambda: cs.Game(1, "pyramid").finish().play("deal"), "IllegalMove", "game-over", {}),
        (lambda: cs.pick_chance(cs.Game(1).state, 3), "IllegalMove", "no-pick", {}),
        (lambda: aces_up("x"), "IllegalMove", "not-a-move", {"typed": "'x'"}),
        (lambda: aces_up("AD"), "IllegalMove", "against-the-rules", {"move": "AD"}),
        (lambda: cs.simulate(-1), "Clock", "wrong-type", {"typed": "-1"}),
    ],
)
def test_errors_have_a_code_and_values(mistake, kind, code, values):
    with pytest.raises(getattr(cs, kind + "Error")) as raised:
        mistake()
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.code == code
    assert error.values.items() >= values.items()


def test_a_solution_and_a_review():
    game = cs.Game(6, "pyramid")
    solution = cs.solve(game)
    assert (solution.verdict, type(solution.searched)) == ("winnable", int)
    assert (
        functools.reduce(lambda state, move: state.play(move), solution.moves, game.state).placed
        == 28
    )
    assert cs.solve(cs.Game(22, "pyramid").state)[:2] == ("unwinnable", ())
    game.finish()
    found = cs.review(game)
    assert (found.verdict, found.winnable_until, found.proven) == ("winnable", 50, True)
    assert found.moves[0] in game.go_to(50).playable


@pytest.mark.parametrize("strategy", ["hints", "random", "solver", lambda state: state.playable[0]])
def test_each_strategy(strategy):
    (row,) = cs.simulate(1, "pyramid", seed=1, strategy=strategy)
    assert (row["deal"], "verdict" in row) == (1559019181, strategy == "solver")
