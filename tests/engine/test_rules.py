import pytest
from hypothesis import given
from hypothesis import strategies as st

from clock_solitaire import (
    CLOCK,
    MAX_DEAL,
    PACK,
    TWELVE,
    VARIANTS,
    WATCH,
    Deal,
    DealNumberError,
    DeckError,
    Game,
    IllegalMoveError,
    State,
    daily_number,
    find_loop,
)
from support.decks import after, shuffles


@pytest.mark.parametrize(
    ("number", "first", "placed", "last"),
    [
        (1, "JD 2D 9H JC", (49, 50, 27), "KD"),
        (12, "7D 5H 9C QC", (52, 52, 42), "KS"),
        (16, "TH QC AS KD", (51, 52, 43), "KS"),
        (617, "7D AD 5C 3S", (34, 51, 38), "KD"),
        (5329, "6C 5C 5H AD", (6, 41, 28), "KD"),
    ],
)
def test_known_deals(number, first, placed, last):
    deal = Deal.numbered(number)
    ends = [State.dealt(deal, variant).finish() for variant in VARIANTS]
    assert str(deal).startswith(first)
    assert tuple(end.placed for end in ends) == placed
    assert [end.status for end in ends] == ["won" if n == 52 else "lost" for n in placed]
    assert str(ends[0].last) == last


def test_wins_in_the_first_32000_deals():
    deals = [Deal.numbered(number) for number in range(1, 32_001)]
    wins = [sum(State.dealt(d, v).finish().status == "won" for d in deals) for v in VARIANTS]
    assert wins == [2421, 11_822, 2660]


@given(shuffles, st.sampled_from([CLOCK, TWELVE]))
def test_knuths_arrows_predict_the_result(deal, variant):
    bottoms = [card.rank for card in deal.cards if card.rank <= variant.piles][: variant.piles]

    def reaches_the_start(pile):
        for _ in range(13):
            pile = pile if pile == variant.piles else bottoms[pile - 1]
        return pile == variant.piles

    won = all(reaches_the_start(pile) for pile in range(1, variant.piles))
    assert (State.dealt(deal, variant).finish().status == "won") == won


@given(shuffles, st.sampled_from(VARIANTS), st.randoms(use_true_random=False))
def test_no_card_is_lost_and_a_loss_has_a_loop(deal, variant, random):
    state = State.dealt(deal, variant)
    while not state.is_over:
        state = state.play(random.choice(state.playable))
        cards = [card for pile in state.face_down + state.face_up for card in pile]
        assert sorted(cards) == list(PACK[: variant.cards])
        assert state.placed == sum(map(len, state.face_up))
    loop = find_loop(state)
    assert bool(loop) == (state.status == "lost")
    assert [state.face_down[pile - 1][0].rank for pile in loop] == [*loop[1:], *loop[:1]]
    assert (state.picked or variant.piles) not in loop


@given(shuffles, st.sampled_from(VARIANTS))
def test_finishing_at_once_is_playing_card_by_card(deal, variant):
    start = state = State.dealt(deal, variant)
    while not state.is_over:
        state = state.play()
    assert start.finish() == state
    assert start == State.dealt(deal, variant)


def test_the_second_chance_puts_the_king_at_the_bottom():
    choosing = after(617, 34, WATCH)
    assert (choosing.status, choosing.placed, choosing.default_pile) == ("second-chance", 34, 1)
    picked = choosing.play(9)
    assert (picked.status, picked.placed, picked.live) == ("playing", 33, 9)
    assert picked.face_down[8] == (choosing.last, *choosing.face_down[8])
    assert picked.finish().last == choosing.last


@pytest.mark.parametrize(
    ("state", "pile", "cause"),
    [
        (after(617, 0), 5, "pile 13 is live"),
        (after(617, 0), 13.0, "a whole number, not the float 13.0"),
        (after(617, 34), None, "the game is over"),
        (after(617, 34, WATCH), 3, "no face-down card"),
        (after(617, 34, WATCH), 0, "no face-down card"),
    ],
)
def test_illegal_moves_name_their_cause(state, pile, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        state.play(pile)


def test_states_cannot_change():
    with pytest.raises(AttributeError):
        after(1, 1).placed = 0


def test_history():
    game = Game(Deal.numbered(617), WATCH)
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        game.undo()
    states = [game.state] + [game.play() for _ in range(36)]
    assert [game.undo() for _ in range(3)] == states[35:32:-1]
    assert game.redo() == states[34]
    game.play(9)
    with pytest.raises(IllegalMoveError, match="nothing to redo"):
        game.redo()
    assert game.restart() == states[0]
    assert (game.moves[34:], game.can_undo, game.redo()) == ((9,), False, states[1])


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL + 1, True, 1.0, "1"])
def test_bad_deal_numbers(number):
    with pytest.raises(DealNumberError, match="from 1 to 2,147,483,647"):
        Deal.numbered(number)


def test_a_deck_must_be_cards():
    with pytest.raises(DeckError, match="card 52 is not a card"):
        Deal.from_cards([*PACK[:51], "KS"])


def test_the_daily_number_is_the_date():
    assert daily_number(2027, 1, 9) == 20270109
