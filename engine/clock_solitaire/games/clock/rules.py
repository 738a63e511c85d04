"""The rules, as states that never change."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from ...cards import KING
from ...errors import IllegalMoveError
from ...status import LOST, PLAYING, SECOND_CHANCE, WON

if TYPE_CHECKING:
    from ...cards import Card
    from ...deals import Deal


class Variant(namedtuple("Variant", ("id", "piles", "second_chance"))):
    """Play starts on the last pile, and ranks without a pile stay out of the pack."""

    __slots__ = ()
    id: str
    piles: int
    second_chance: bool

    @property
    def cards(self) -> int:
        return 4 * self.piles

    goal = cards

    def start(self, deal: Deal) -> State:
        return State.dealt(deal, self)


CLOCK = Variant("clock", 13, False)
WATCH = Variant("watch", 13, True)
TWELVE = Variant("twelve", 12, False)
VARIANTS = (CLOCK, WATCH, TWELVE)


class State(
    namedtuple("State", ("variant", "face_down", "face_up", "placed", "last", "live", "picked"))
):
    """One moment of a game. Piles are numbered from 1, so pile n is at index n - 1."""

    __slots__ = ()
    variant: Variant
    face_down: tuple[tuple[Card, ...], ...]  # bottom card first
    face_up: tuple[tuple[Card, ...], ...]  # first placed first
    placed: int
    last: Card | None
    live: int
    picked: int | None  # the pile that took the King at the second chance

    @staticmethod
    def dealt(deal: Deal, variant: Variant = CLOCK) -> State:
        piles = variant.piles
        cards = [card for card in deal.cards if card.rank <= piles]
        rounds = [cards[start : start + piles] for start in range(0, len(cards), piles)]
        return State(variant, tuple(zip(*rounds)), ((),) * piles, 0, None, piles, None)

    @property
    def status(self) -> str:
        """One of "playing", "second-chance", "won" and "lost"."""
        if self.face_down[self.live - 1]:
            return PLAYING
        if self.placed == self.variant.cards:
            return WON
        return SECOND_CHANCE if self.variant.second_chance and self.picked is None else LOST

    @property
    def is_over(self) -> bool:
        return self.status in (WON, LOST)

    @property
    def playable(self) -> tuple[int, ...]:
        """The piles that `play` accepts."""
        status = self.status
        if status == SECOND_CHANCE:
            return tuple(index + 1 for index, pile in enumerate(self.face_down) if pile)
        return (self.live,) if status == PLAYING else ()

    @property
    def default_pile(self) -> int:
        """What an unattended game plays: the fullest playable pile, the lowest on a tie."""
        playable = self.playable
        if not playable:
            raise IllegalMoveError("the game is over", code="game-over")
        return min((-len(self.face_down[pile - 1]), pile) for pile in playable)[1]

    default_move = default_pile

    def play(self, pile: int | None = None) -> State:
        """Turn the live pile's top card or, at the second chance, put the King under `pile`."""
        default = self.default_pile
        choosing = self.status == SECOND_CHANCE
        if pile is None:
            pile = default
        elif type(pile) is not int or pile not in self.playable:
            reason = "it has no face-down card" if choosing else f"pile {self.live} is live"
            message = f"pile {pile!r} cannot be played: {reason}"
            raise IllegalMoveError(message, code="wrong-pile", pile=pile, playable=self.playable)
        return self._return_king(pile) if choosing else self._turn(1)

    def finish(self) -> State:
        """The end of the game, played unattended from here."""
        state = self._turn(52)
        return state.play()._turn(52) if state.status == SECOND_CHANCE else state

    def _turn(self, most: int) -> State:
        down, up = list(self.face_down), list(self.face_up)
        placed, card, index = self.placed, self.last, self.live - 1
        stop = placed + most
        while placed < stop and down[index]:
            card = down[index][-1]
            down[index] = down[index][:-1]
            index = card.rank - 1
            up[index] += (card,)
            placed += 1
        return State(self.variant, tuple(down), tuple(up), placed, card, index + 1, self.picked)

    def _return_king(self, pile: int) -> State:
        down, up = list(self.face_down), list(self.face_up)
        king = up[KING - 1][-1]
        up[KING - 1] = up[KING - 1][:-1]
        down[pile - 1] = (king,) + down[pile - 1]
        return State(self.variant, tuple(down), tuple(up), self.placed - 1, king, pile, pile)
