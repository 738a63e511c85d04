"""The rules, as states that never change."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from ...cards import KING
from ...deals import as_deal, whole_number
from ...errors import IllegalMoveError, VariantError, wrong_type
from ...status import LOST, PLAYING, SECOND_CHANCE, WON, summary
from ..names import find_game
from ..patiences import PATIENCES, Patience

if TYPE_CHECKING:
    from ...cards import Card
    from ...deals import Deal
    from ...strategies import Strategy


class Variant(namedtuple("Variant", ("id", "piles", "second_chance"))):
    """Play starts on the last pile, and ranks without a pile stay out of the pack."""

    __slots__ = ()
    id: str
    piles: int
    second_chance: bool
    has_choices = False

    @property
    def cards(self) -> int:
        return 4 * self.piles

    goal = cards

    def start(self, deal: Deal | int) -> State:
        return State.dealt(deal, self)


CLOCK = Variant("clock", 13, False)
WATCH = Variant("watch", 13, True)
TWELVE = Variant("twelve", 12, False)
VARIANTS = (CLOCK, WATCH, TWELVE)


def as_clock(variant: Variant | Patience | str) -> Variant:
    """Clock or a Watch, given itself or its id. Any other game raises."""
    if not isinstance(variant, (Variant, Patience)):
        variant = find_game(variant, VARIANTS + PATIENCES)
    if not isinstance(variant, Variant):
        message = f"{variant.id} is a game with choices, and has no exact odds or Clock piles"
        raise VariantError(message, code="not-a-clock", name=variant.id)
    return variant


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
    is_stuck = False  # Only a game with choices can be stuck before it is over.

    @staticmethod
    def dealt(deal: Deal | int, variant: Variant | str = CLOCK) -> State:
        variant = as_clock(variant)
        piles = variant.piles
        cards = [card for card in as_deal(deal).cards if card.rank <= piles]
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

    def legal(self, move: int | None = None) -> int:
        """The pile as `playable` has it, or the default for None. Another raises, with why."""
        if move is None or self.is_over:
            return self.default_pile
        pile = whole_number(move)
        if pile is None:
            cause = wrong_type(IllegalMoveError, "a whole number", move)
            message = f"pile {cause.values['typed']} cannot be played: {cause}"
        elif pile in self.playable:
            return pile
        else:
            choosing = self.status == SECOND_CHANCE
            reason = "no face-down card is there" if choosing else f"pile {self.live} is live"
            message = f"pile {pile} cannot be played: {reason}"
        raise IllegalMoveError(message, code="wrong-pile", pile=move, playable=self.playable)

    def play(self, pile: int | None = None, *, move: int | None = None) -> State:
        """Turn the live pile's top card or, at the second chance, put the King under `pile`.

        `move` is every game's name for `pile`.
        """
        pile = self.legal(pile if move is None else move)
        return self._return_king(pile) if self.status == SECOND_CHANCE else self._turn(1)

    def finish(self, strategy: Strategy = "hints") -> State:
        """The end of the game, by that strategy's moves from here."""
        if strategy != "hints":
            from ...strategies import finished

            return finished(self, strategy)
        state = self._turn(52)
        return state.play()._turn(52) if state.status == SECOND_CHANCE else state

    def shuffled(self, seed: int) -> State:
        """The same as far as a player can know, with the unseen cards in another order."""
        from ...unseen import in_another_order

        # The King that went back at the second chance has been seen.
        seen = self.face_down[self.picked - 1][:1] if self.picked else ()
        unseen = [card for pile in self.face_down for card in pile if card not in seen]
        others = iter(in_another_order(unseen, seed))
        piles = [
            tuple([card if card in seen else next(others) for card in pile])
            for pile in self.face_down
        ]
        return self._replace(face_down=tuple(piles))

    def __str__(self) -> str:
        from ...pictures.as_text import as_text

        return as_text(self)

    def __repr__(self) -> str:
        return f"<State {summary(self)}>"

    def _repr_svg_(self) -> str:
        from ...pictures import picture

        return picture(self)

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
