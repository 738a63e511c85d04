"""Decks and states for tests."""

from hypothesis import strategies as st

from clock_solitaire import CLOCK, PACK, Deal, State

shuffles = st.permutations(PACK).map(Deal.from_cards)
DECK_617 = str(Deal.numbered(617))


def after(number, moves, variant=CLOCK):
    state = State.dealt(Deal.numbered(number), variant)
    for _ in range(moves):
        state = state.play()
    return state
