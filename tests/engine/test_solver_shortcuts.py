"""Each game's search, against a plain search of every legal move.

A win is checked by playing it, so a shortcut that is wrong can only show as a false "unwinnable".
"""

from collections import Counter

import pytest

from clock_solitaire import PACK, read_variant, solve
from clock_solitaire.games import PATIENCES
from clock_solitaire.reader import scan_cards
from clock_solitaire.solver import solving, to_the_end
from clock_solitaire.solver.search import new_table
from clock_solitaire.verdicts import SEARCH_LIMIT
from support.positions import can_win, played, small

GAMES = [game.id for game in PATIENCES]


def proving(state, limit, lost):
    return to_the_end(solving(state, limit, lost)).verdict


def agreed(state, most):
    """The verdict on which both searches agree, or None if the plain one takes too long."""
    truth = can_win(state, most)
    if truth is None:
        return None
    verdict = "winnable" if truth else "unwinnable"
    assert solve(state).verdict == verdict
    # A search that is cut short, at whatever stage, knows less but nothing false.
    assert {solve(state, limit).verdict for limit in (1, 4, 15)} <= {verdict, "unknown"}
    assert proving(state, SEARCH_LIMIT, new_table()) == verdict
    return None if state.is_over or state.is_stuck else verdict


@pytest.mark.parametrize("game", GAMES)
def test_small_positions(game):
    verdicts = Counter(agreed(small(game, seed), 400) for seed in range(200))
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 5


@pytest.mark.parametrize("game", GAMES)
def test_late_games(game):
    verdicts = Counter()
    for deal in range(1, 13):
        for state in played(game, deal, slips=0.1 * (deal % 3))[-2:-40:-3]:
            verdict = agreed(state, 200)
            if verdict is None and not state.is_stuck:
                break
            verdicts[verdict] += 1
    assert verdicts["winnable"] + verdicts["unwinnable"] >= 12


@pytest.mark.parametrize("game", ["four-seasons", "aces-up", "accordion"])
def test_what_one_look_proves_or_gives_up_on_misleads_no_other(game):
    """Looks of a review share a table, and their shortcuts bite on long games alone."""
    verdicts = Counter()
    for deal in range(2, 11):
        lost, state = new_table(), read_variant(game).start(deal)
        for earlier in played(game, deal)[:-40:-2]:
            verdict, plainly = proving(earlier, 60, lost), solve(earlier, 60).verdict
            assert {verdict, plainly} != {"winnable", "unwinnable"}
            verdicts[verdict] += 1
        for move in solve(state, 4000).moves:
            assert proving(state, 8, lost) != "unwinnable"
            state = state.play(move)
        verdicts[state.status] += 1
    assert min(verdicts["unwinnable"], verdicts["unknown"], verdicts["won"]) >= 2


def position(game, piles, stock="", waste="", redeals=0):
    """Piles are parted by commas, and each is listed from the bottom. The other cards are home."""
    start = read_variant(game).start(1)
    *piles, stock, waste = [tuple(scan_cards(each)) for each in [*piles.split(","), stock, waste]]
    piles += [()] * (len(start.piles) - len(piles))
    home = tuple(card for card in PACK if card not in sum(piles, stock + waste))
    return start._with(
        piles=tuple(piles), stock=stock, waste=waste, home=home, rounds=(9,) * redeals
    )


# Each is won only in a way that a likely shortcut would miss, and that chance seldom sets up.
NARROW_WINS = {
    "wait-a-pass-rather-than-dig": (
        "pyramid",
        "JH,6H,KS",
        "KC QH 6D QD 2D 2S JS JC",
        "7H 7C AS",
        1,
    ),
    "the-same-cards-but-earlier": ("pyramid", "JH,AS,AC,6H", "QD JC 6C KC QH KH", "7C 6D 2C", 1),
    "hold-a-discard-back": ("aces-up", "AC,AD,AH KD,AS", "5D 9S TS 6H"),
    "a-row-of-aces-may-stay": ("aces-up", ",,,", "3C 2C 4C 5C AC AD AH AS"),
    "the-same-piles-a-row-later": (
        "aces-up",
        "JS 7C 2D,3S 8C 9S 9H,AC,6S",
        "7H 6H 5H AH 9C 2S 5C 6D 8S AD TC AS",
    ),
    "keep-a-card-from-its-foundation": (
        "four-seasons",
        "TH,KH,JD,9S,5S",
        "",
        "QS QH JH QD TS 8S TD KS JS KD 3S 6S 7S 4S 2S AS",
    ),
    "keep-an-ace-to-take-a-king": (
        "four-seasons",
        "KS,9S,2H,7S,TS",
        "",
        "QH 8H KH JH QS JS 9H 6H 4H 2S 3H 6S TH 5H 7H 8S AH 3S 5S 4S AS",
    ),
}


@pytest.mark.parametrize("name", NARROW_WINS)
def test_narrow_wins(name):
    state = position(*NARROW_WINS[name])
    assert solve(state).verdict == proving(state, SEARCH_LIMIT, new_table()) == "winnable"
