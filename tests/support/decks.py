"""Decks and states for tests."""

from hypothesis import strategies as st

from clock_solitaire import CLOCK, PACK, Deal, State

shuffles = st.permutations(PACK).map(Deal.from_cards)
DECK_617 = str(Deal.numbered(617))

# For each game with choices, a short deal that the hints win.
WINS = {
    "german-clock": 42,
    "four-seasons": 6,
    "perpetual-motion": 1,
    "aces-up": 2,
    "pyramid": 3,
    "accordion": 28,
}


def dealing_first(state):
    """A poor way to play, which loses deal 617 in all of them."""
    return "deal" if state.can_deal else state.default_move


def after(number, moves, variant=CLOCK):
    state = State.dealt(Deal.numbered(number), variant)
    for _ in range(moves):
        state = state.play()
    return state
