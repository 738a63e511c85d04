"""What a tap or a drag does on each pile. A card moves only where the player meant it to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.moves import DEAL

from ..scene.cards import elements
from ..scene.parts import FACE_DOWN, Drag, Touch
from ..session.actions import action
from ..words.names import N_
from .tableau import HOME, STOCK, WASTE

if TYPE_CHECKING:
    from ..session.actions import Action
    from .moment import Moment

STAYS_HOME = N_("Cards that have gone home stay there.")
NOTHING_TO_DEAL = N_("There are no more cards to deal.")
EMPTY = N_("This place is empty. Choose a card first.")


def touch(moment: Moment) -> Touch:
    if review := moment.review:  # A first tap goes back there, and plays no card.
        piles = moment.numbers + [FACE_DOWN] if review.at <= review.won else []
        return Touch(dict.fromkeys(piles, action(review.try_from_here)), {})
    if moment.state.is_over:
        return Touch({}, {})
    taps = {number: _tap(moment, number) for number in moment.numbers}
    # Even a card with no move can be dragged, since to try is how a player learns why not.
    drags = {moment.pile_of[card]: _drag(moment, moment.pile_of[card]) for card in moment.free}
    if moment.state.can_deal:
        taps[FACE_DOWN] = deal(moment)
    return Touch(taps, drags)


def deal(moment: Moment) -> Action:
    hand = moment.hand
    return action(hand.press_too_soon) if hand.is_stock_resting else action(hand.play, DEAL)


def _tap(moment: Moment, number: int) -> Action:
    hand, tableau, pile = moment.hand, moment.tableau, moment.piles[number]
    if pile.role == STOCK and not moment.is_face_up(pile):
        can_deal = moment.state.can_deal
        return deal(moment) if can_deal else action(hand.refuse, number, NOTHING_TO_DEAL)
    if hand.lifted:
        return _tap_with_card_in_hand(moment, hand.lifted, number)
    if number in moment.moves:
        target = _plain_target(moment, number)
        return _play(moment, number, target) if target else action(hand.lift, number)
    if pile.role == HOME and moment.dial and moment.free:  # As in Clock's Place.
        return _try(moment, moment.pile_of[moment.free[0]], number)
    if not pile.cards:
        return action(hand.refuse, number, EMPTY)
    if pile.role == HOME:
        return action(hand.refuse, number, STAYS_HOME)
    reason = tableau.COVERED if moment.is_covered(number) else ""
    return action(hand.refuse, number, reason or tableau.NO_MOVE)


def _plain_target(moment: Moment, source: int) -> int | None:
    """Where one tap sends a card. None if there is any doubt: the card is then lifted."""
    moves, home = moment.moves[source], _home(moment, source)
    if moment.tableau.TAKES_TWO_TAPS and not home:
        return None
    if moment.hand.hinted and moment.hinted_piles[0] == source:
        return moment.hinted_piles[1]
    if home:
        return home
    # A player who taps a card and then its target finds the card already there, and taps it again.
    has_just_come = moment.hand.follows_move and moment.moved_card == moment.top(source)
    return min(moves) if len(moves) == 1 and not has_just_come else None


def _home(moment: Moment, source: int) -> int | None:
    return min(
        [each for each in moment.moves[source] if moment.piles[each].role == HOME], default=None
    )


def _tap_with_card_in_hand(moment: Moment, lifted: int, number: int) -> Action:
    if number == lifted:
        return action(moment.hand.lift, None)
    if number in moment.moves and number not in moment.moves.get(lifted, ()):
        # A change of mind, rather than a wrong place.
        home = _home(moment, number)
        return _play(moment, number, home) if home else action(moment.hand.lift, number)
    if _is_deal(moment, lifted, number) and not moment.piles[number].cards:
        return deal(moment)  # With a card on the waste, this is more likely a wrong pair.
    return _try(moment, lifted, number)


def _drag(moment: Moment, source: int) -> Drag:
    hand, moves, refusals = moment.hand, {}, {}
    # A drag lifts its card, so only the lifted card needs its drops worked out.
    for target in moment.numbers if source == hand.lifted else ():
        if target in moment.moves.get(source, ()):
            moves[target] = _play(moment, source, target)
        elif _is_deal(moment, source, target):
            moves[target] = deal(moment)
        elif target not in (source, moment.stock):
            refusals[target] = _try(moment, source, target)
    element = elements(moment.session.game)[moment.top(source)][0]
    lift, put_back = action(hand.lift, source), action(hand.lift, None)
    return Drag(source, element, lift, put_back, moves, refusals)


def _is_deal(moment: Moment, source: int, target: int) -> bool:
    return source == moment.stock and moment.piles[target].role == WASTE


def _try(moment: Moment, source: int, target: int) -> Action:
    """The move, or else the reason why there is none."""
    if target in moment.moves.get(source, ()):
        return _play(moment, source, target)
    tableau = moment.tableau
    reason = tableau.NOT_HOME if moment.piles[target].role == HOME else tableau.NOT_ONTO
    return action(moment.hand.refuse, source, reason or tableau.NO_MOVE)


def _play(moment: Moment, source: int, target: int) -> Action:
    return action(moment.hand.play, moment.moves[source][target], target)
