"""What a tap or a drag does on each heap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.moves import DEAL

from .design import HOME, STOCK, WASTE

if TYPE_CHECKING:
    from ...session.session import Action
    from .moment import Moment

PUT_DOWN = ("lift", None)
DEAL_NOW = ("move", DEAL)


def tap(moment: Moment, number: int) -> Action | None:
    heap = moment.heaps[number]
    if moment.state.is_over:
        return None
    if heap.role == STOCK and not moment.is_face_up(heap):
        return DEAL_NOW if moment.can_deal else ("refuse", number, "deal")
    if moment.lifted:
        offer = _offer(moment, moment.lifted, number)
        # A card that could move itself is a change of mind, rather than a wrong place.
        return ("lift", number) if offer[0] == "refuse" and number in moment.moves else offer
    # Pyramid's stock is lit for a deal, whatever its top card could do.
    if moment.hinted_piles[:1] == [number] and (moment.session.hinted or moment.hint == DEAL):
        return ("move", moment.hint)
    if heap.role == HOME and moment.dial and moment.free:  # As in Clock's Place.
        return _offer(moment, moment.tops[moment.free[0]], number)
    if heap.role == HOME and heap.cards:
        return ("refuse", number, "back")
    if not heap.cards:
        return ("refuse", number, "empty")
    moves = set(moment.moves.get(number, {}).values())
    if not moves:
        return ("refuse", number, "free" if moment.is_covered(number) else "anywhere")
    homeward = [move for move in moves if len(move) == 2]
    return ("move", min(homeward or moves)) if homeward or len(moves) == 1 else ("lift", number)


def can_lift(moment: Moment, number: int) -> bool:
    """Even if it has no move, since to try one is how a player learns why not."""
    cards = moment.heaps[number].cards
    return bool(cards) and cards[-1] in moment.free and not moment.state.is_over


def drops(moment: Moment, source: int) -> dict[int, Action]:
    """Those that are not simply a tap there."""
    actions = {target: _offer(moment, source, target) for target in moment.moves}
    actions[source] = PUT_DOWN
    if moment.stock and moment.stock not in moment.tops.values():
        actions[moment.stock] = PUT_DOWN
    for target, move in moment.moves.get(source, {}).items():
        actions[target] = ("move", move)
    return actions


def _offer(moment: Moment, source: int, target: int) -> Action:
    role = moment.heaps[target].role
    if move := moment.moves.get(source, {}).get(target):
        return ("move", move)
    if source == target:
        return PUT_DOWN
    if source == moment.stock and role == WASTE:
        return DEAL_NOW
    return ("refuse", source, "home" if role == HOME else "onto")
