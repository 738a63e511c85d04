"""Seeded positions that are small enough to search in full, and the plain search that does it."""

import random

from clock_solitaire import PACK, Card, Game, read_variant
from clock_solitaire.games import perpetual_motion
from clock_solitaire.games.pyramid import ROW_OF


def played(game, deal, slips=0.0):
    """Every position of a game that follows the hints, but for this share of random moves."""
    chance, line = random.Random(deal), [read_variant(game).start(deal)]
    while not (state := line[-1]).is_over:
        line.append(state.play(chance.choice(state.playable) if chance.random() < slips else None))
    return line


def can_win(start, most):
    """By every legal move of the real rules. None if that takes more than `most` positions."""
    untried, seen = [start], set()
    while untried and len(seen) <= most:
        state = untried.pop()
        if state.status == "won":
            return True
        for after in map(state.play, reversed(state.playable)):
            # It cannot matter which pile of Four Seasons' cross is which.
            piles = frozenset(after.piles) if after.variant.id == "four-seasons" else after.piles
            key = (piles, after.stock, after.waste, after.rounds)
            if key not in seen:
                seen.add(key)
                untried.append(after)
    return None if untried else False


def small(game, seed):
    """A position that play might never reach, so as to try the corners of the rules."""
    chance = random.Random(f"{game}:{seed}")
    start = read_variant(game).start(1)
    return _SMALL[game](start, chance)


def _shuffled(cards, chance):
    return tuple(chance.sample(list(cards), len(cards)))


def _rest(cards):
    return tuple(card for card in PACK if card not in cards)


def _german_clock(start, chance):
    order = chance.choice(["CDSH", "HSDC"])
    layers = chance.randint(0, 3)
    # Only a few hours are in play. The rest are as full as the order of suits allows.
    hours = chance.sample(range(1, 14), 3)
    piles = [
        tuple(Card(rank, suit) for suit in order[: chance.randint(0, layers)])
        if rank in hours
        else ()
        for rank in range(1, 14)
    ]
    home = sum(piles, ())
    cards = _shuffled([card for card in _rest(home) if card.rank in hours], chance)
    cut, goal = chance.randint(0, len(cards) // 2), start.variant._replace(goal=12)
    rounds = (9,) * (chance.random() < 0.3)
    return type(start)(goal, tuple(piles), cards[cut:], cards[:cut], home, rounds)


def _four_seasons(start, chance):
    # The first and last turns of one suit, and the last of the others: a King can go on an Ace.
    left = chance.choice([(13, 0, 0, 0), (13, 1, 1, 0), (13, 3, 0, 0), (9, 6, 0, 0)])
    turns = [[Card(rank, suit) for rank in range(1, 14)] for suit in "SHDC"]
    home = [card for suit, count in zip(turns, left, strict=True) for card in suit[: 13 - count]]
    cards = _shuffled(_rest(home), chance)
    # Odd ranks first, so that the cross begins with few moves.
    cards = tuple(sorted(cards[:10], key=lambda card: card.rank % 2 == 0)) + cards[10:]
    cut = len(cards) - chance.randint(0, 2)
    cross = tuple((card,) for card in cards[:5])
    return start._with(piles=cross, waste=cards[5:cut], stock=cards[cut:], home=tuple(home))


def _perpetual_motion(start, chance):
    cards = _shuffled(PACK[: 4 * chance.randint(2, 4)], chance)
    state = perpetual_motion.start(start.variant, cards)._with(home=_rest(cards))
    # Many of the orders that the next round could have are said to have been dealt before.
    orders = set()
    for _try in range(chance.choice([2, 30])):
        later = state
        while later.round == state.round and not later.is_over:
            later = later.play(chance.choice(later.playable))
        if later.placed == state.placed:
            orders.add(later.rounds[-1])
    return state._with(rounds=(*sorted(orders - set(state.rounds)), *state.rounds))


def _aces_up(start, chance):
    stock = 4 * chance.randint(0, 2)
    cards = _shuffled(
        PACK[:4] + _shuffled(PACK[4:], chance)[: stock + chance.randint(0, 4)], chance
    )
    piles = [(), (), (), ()]
    for card in cards[stock:]:
        piles[chance.randrange(4)] += (card,)
    return start._with(piles=tuple(piles), stock=cards[:stock], home=_rest(cards))


def _pyramid(start, chance):
    # Few ranks make many pairs, in the talon too.
    pack = [card for card in PACK if card.rank in (1, 12, 2, 11, 6, 7, 13)]
    cards = _shuffled(pack, chance)[: chance.randint(12, 20)]
    size = chance.randint(3, 7)
    piles = tuple((cards[place],) if place < size else () for place in range(len(ROW_OF)))
    cut, rounds = chance.randint(size, len(cards) - 3), (9,) * chance.choice([1, 2, 2])
    return start._with(piles=piles, waste=cards[size:cut], stock=cards[cut:], rounds=rounds)


def _accordion(start, chance):
    cards = _shuffled(PACK[:20], chance)[: chance.randint(2, 11)]
    return start._with(piles=tuple((card,) for card in cards))


_SMALL = {
    "german-clock": _german_clock,
    "four-seasons": _four_seasons,
    "perpetual-motion": _perpetual_motion,
    "aces-up": _aces_up,
    "pyramid": _pyramid,
    "accordion": _accordion,
}


def two_discards_in_one_pile():
    """A game of Aces Up, and a discard that has another under it."""
    game = Game(2, "aces-up")
    while True:
        state = game.state
        for *_rest, under, top in [pile for pile in state.piles if len(pile) > 1]:
            if str(top) in state.playable and str(under) in state.play(top).playable:
                return game, str(top)
        game.play()
