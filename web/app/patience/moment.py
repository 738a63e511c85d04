"""What a moment of a game with choices means. Each fact is worked out here, once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.position import Position
from clock_solitaire.moves import DEAL, split_move
from clock_solitaire.status import WON

from ..saves.sitting import has_result
from ..scene.parts import FACE_DOWN
from ..session import events
from . import hints
from .games import tableau_of
from .hand import PatienceHand
from .tableau import HOME, PLAIN, STOCK

if TYPE_CHECKING:
    from clock_solitaire import Card

    from ..scene.sizes import Room
    from ..session.session import Session
    from .tableau import Pile


class Moment:
    def __init__(self, session: Session, room: Room) -> None:
        game, hand = session.game, session.hand
        assert isinstance(hand, PatienceHand)
        self.review = review = hand.review
        state = game.state_after(review.at) if review else game.state
        assert isinstance(state, Position)
        self.session, self.state, self.hand = session, state, hand
        self.tableau = tableau_of(state, room, session.sitting)
        self.piles = self.tableau.piles()
        self.numbers = sorted(self.piles)
        self.dial = self.tableau.dial()
        self.free = state.free
        self.pile_of = {p.cards[-1]: n for n, p in self.piles.items() if self.is_face_up(p)}
        self.stock = next((n for n in self.numbers if self.piles[n].role == STOCK), None)
        self.has_ended = has_result(game.state)
        self.is_lost = self.has_ended and game.state.status != WON
        # For each pile whose card can move, the move for each pile that it can go to.
        self.moves: dict[int, dict[int, str]] = {}
        for move in state.playable:
            for source, target in self.routes(move):
                self.moves.setdefault(source, {})[target] = move

        self.shows_search = session.is_searching and not session.autoplaying  # or it would flicker
        self.is_pointing = session.points_at_first_move and not hand.refused
        shows_hint = (hand.hinted or self.is_pointing) and not self.has_ended
        self.hint = hints.hint(session) if shows_hint else None
        if review:
            self.hint = review.better if review.has_opened else None
        self.is_hinted = hand.hinted or hand.is_looking_back
        self.hinted_piles = self._piles_of(self.hint)
        self.played_piles = self._piles_of(review.played if review else None)

        # The move that led here, if any, and what it changed.
        before, last_move = (not review and game.previous) or (state, "")
        assert isinstance(before, Position)
        self.before, self.move = before, str(last_move)
        self.moved_card = None if self.move in ("", DEAL) else state.last
        was_free = before.free
        self.uncovered = [card for card in self.free if card not in was_free]
        self.gained = state.placed - before.placed
        self.is_running = bool(hand.next_step())  # The big button's press has more to do.
        self.has_just_moved = session.event == events.TURN

    def is_face_up(self, pile: Pile) -> bool:
        """Whether its top card is."""
        if pile.role == STOCK:
            return bool(pile.cards) and self.tableau.OPEN_STOCK
        return bool(pile.cards) and not (pile.role == HOME and self.tableau.HIDES_DISCARDS)

    def is_covered(self, number: int) -> bool:
        pile = self.piles[number]
        return pile.role == PLAIN and bool(pile.cards) and pile.cards[-1] not in self.free

    def top(self, number: int) -> Card:
        return self.piles[number].cards[-1]

    def routes(self, move: str) -> list[tuple[int, int]]:
        """The piles from and to which a card may be taken, to make a move."""
        if move == DEAL:
            return []
        card, target = split_move(move)
        source = self.pile_of[card]
        if target is None:
            return [(source, home) for home in self.tableau.homes(card, self.piles)]
        if isinstance(target, int):
            return [(source, target)]
        route = (source, self.pile_of[target])
        return [route, (route[1], source)] if self.tableau.PAIRS else [route]

    def in_question(self) -> Card | None:
        """The card that has been lifted, or could not move."""
        pile = self.hand.lifted or self.hand.refused
        return self.top(pile) if pile and self.is_face_up(self.piles[pile]) else None

    def _piles_of(self, move: str | None) -> list[int]:
        """The pile that it takes a card from, and then the one that the card goes to."""
        if move == DEAL and self.stock:
            return [FACE_DOWN if self.tableau.OPEN_STOCK else self.stock]
        return list(self.routes(move)[0]) if move else []
