"""What a moment of a game with choices means. Each fact is worked out here, once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.moves import DEAL, split_move

from ...session import events
from .design import PILE, STOCK

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire import Card
    from clock_solitaire.games import Patience

    from ...session.session import Session
    from .design import Design, Heap


def design_of(state: Any) -> Design:
    variant: Patience = state.variant
    module = __import__("app.scene.patience." + variant.module, None, None, ["Design"])
    design: Design = module.Design(state)
    return design


class Moment:
    def __init__(self, session: Session) -> None:
        game: Any = session.game
        self.session = session
        self.state: Any = game.state
        self.design = design_of(self.state)
        self.heaps = self.design.heaps()
        self.numbers = sorted(self.heaps)
        self.dial = self.design.dial()
        self.free: list[Card] = self.state.free
        self.tops = {heap.cards[-1]: n for n, heap in self.heaps.items() if self.is_face_up(heap)}
        self.stock = next((n for n in self.numbers if self.heaps[n].role == STOCK), None)
        self.can_deal = DEAL in self.state.playable
        self.is_stuck: bool = self.state.is_stuck
        # For each heap whose card can move, the move for each heap that it can go to.
        self.moves: dict[int, dict[int, str]] = {}
        for move in self.state.playable:
            for source, target in self.routes(move):
                self.moves.setdefault(source, {})[target] = move
        self.lifted = session.lifted
        is_wanted = (session.hinted or session.is_pointing) and not self.state.is_over
        self.hint: str | None = self.state.default_move if is_wanted else None
        self.hinted_piles = self._hinted_piles()
        previous: tuple[Any, Any] = game.previous or (None, None)
        self.before, self.move = previous
        before = self.before
        was_free = before.free if before else self.free
        self.uncovered = [card for card in self.free if card not in was_free]
        self.gained: int = self.state.placed - before.placed if before else 0
        self.has_just_moved = session.event == events.TURN

    def is_face_up(self, heap: Heap) -> bool:
        """Whether its top card is. Only a stock's can be hidden."""
        return bool(heap.cards) and (heap.role != STOCK or heap.cards[-1] in self.free)

    def top(self, number: int) -> Card:
        card: Card = self.heaps[number].cards[-1]
        return card

    def routes(self, move: str) -> list[tuple[int, int]]:
        """The heaps from and to which a card may be taken, to make a move."""
        if move == DEAL:
            return []
        card, target = split_move(move)
        source = self.tops[card]
        if target is None:
            return [(source, home) for home in self.design.homes(card, self.heaps)]
        if isinstance(target, int):
            return [(source, target)]
        route = (source, self.tops[target])
        return [route, (route[1], source)] if self.design.PAIRS else [route]

    def _hinted_piles(self) -> list[int]:
        """From, and then to."""
        if self.hint == DEAL and self.stock:
            return [self.stock]
        return list(self.routes(self.hint)[0]) if self.hint else []

    def is_covered(self, number: int) -> bool:
        heap = self.heaps[number]
        return heap.role == PILE and bool(heap.cards) and heap.cards[-1] not in self.free

    def subject(self) -> Card | None:
        """The card that the panel is about."""
        session = self.session
        pile = self.lifted or (session.refusal and session.refusal[0])
        if session.hinted and not pile:
            pile = self.hinted_piles[0]
        if pile:
            return self.top(pile) if self.is_face_up(self.heaps[pile]) else None
        if self.move == DEAL and not self.state.is_over:
            return self.uncovered[0] if len(self.uncovered) == 1 else None
        last: Card | None = self.state.last
        return last
