"""What the games with choices share: a moment of play, and the way from it to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import IllegalMoveError
from ..moves import DEAL, read_move, split_move
from ..status import LOST, PLAYING, WON, summary

if TYPE_CHECKING:
    from typing import Any, ClassVar, Self

    from ..cards import Card
    from ..moves import Move
    from ..strategies import Strategy
    from . import Patience

    Cards = tuple[Card, ...]

_FIELDS = ("variant", "piles", "stock", "waste", "home", "rounds", "last")


class Position:
    """One moment of a game, which never changes. The last card of any pile is its top.

    A game supplies `_moves`, `_hint` and `RULES`, and replaces whatever else is different in it.
    """

    # Why a move of each kind may be refused: "deal", "home", "onto" and "into".
    RULES: ClassVar[dict[str, str]]
    PASSES = 0  # through the stock, in a game that allows only so many
    SCORED_AT_ONCE = 1  # the fewest cards that can be

    def __init__(
        self,
        variant: Patience,
        piles: tuple[Cards, ...],
        stock: Cards = (),
        waste: Cards = (),
        home: Cards = (),
        rounds: tuple[Any, ...] = (),
        last: Card | None = None,
    ) -> None:
        self.variant = variant
        self.piles = piles  # pile n is at index n - 1
        self.stock = stock
        self.waste = waste
        self.home = home  # in the order that they went
        self.rounds = rounds  # an item for each time that the stock was made again
        self.last = last  # the card just moved or dealt
        self._playable: tuple[str, ...] | None = None
        self._is_stuck: bool | None = None

    @property
    def placed(self) -> int:
        return len(self.home)

    @property
    def scores(self) -> range:
        """What `placed` may come to."""
        return range(self.placed, self.variant.goal + 1, self.SCORED_AT_ONCE)

    @property
    def playable(self) -> tuple[str, ...]:
        """Every legal move, pointless ones too."""
        if self._playable is None:
            self._playable = () if self.placed == self.variant.goal else tuple(self._moves())
        return self._playable

    @property
    def status(self) -> str:
        return PLAYING if self.playable else WON if self.placed == self.variant.goal else LOST

    @property
    def is_over(self) -> bool:
        return not self.playable

    @property
    def is_stuck(self) -> bool:
        """Whether it is plain that no move can add to `placed`, though some are legal."""
        if self._is_stuck is None:
            self._is_stuck = not self.is_over and self._cannot_gain()
        return self._is_stuck

    @property
    def free(self) -> list[Card]:
        """The cards that nothing keeps from moving."""
        return [pile[-1] for pile in self.piles + (self.waste,) if pile]

    @property
    def movable(self) -> list[Card]:
        """The cards that some legal move would move."""
        return [split_move(move)[0] for move in self.playable if move != DEAL]

    @property
    def can_deal(self) -> bool:
        return DEAL in self.playable

    @property
    def default_move(self) -> str:
        """A sensible move, from face-up cards alone. Such moves never go round in circles."""
        if self.is_over:
            raise IllegalMoveError("the game is over", code="game-over")
        return self.playable[0] if len(self.playable) == 1 else self._hint()

    @property
    def is_obvious(self) -> bool:
        """Whether the game is won by moves that take no thought: cards home, or the only move."""
        state = self
        while moves := [move for move in state.playable if move != DEAL]:
            if len(moves) > 1 and min(map(len, moves)) > 2:
                return False
            before, state = state, state.play()
            if state.placed == before.placed:
                return False
        return state.status == WON

    def legal(self, move: str | Card | Move | None = None) -> str:
        """The move as `playable` has it, or the default for None. An illegal one raises."""
        if move is None or self.is_over:
            return self.default_move
        if isinstance(move, str) and move in self.playable:
            return str(move)
        text = self._as_listed(str(read_move(move)))
        if text not in self.playable:
            kind, reason = self._fault(text)
            message = f"{text} cannot be played: {reason}"
            raise IllegalMoveError(message, code="against-the-rules", move=text, kind=kind)
        return text

    def play(self, move: str | Card | Move | None = None) -> Self:
        text = self.legal(move)
        return self._deal() if text == DEAL else self._move(*split_move(text))

    def finish(self, strategy: Strategy = "hints") -> Self:
        """The end of the game, by that strategy's moves from here."""
        if strategy != "hints":
            from ..strategies import finished

            return finished(self, strategy)
        state = self
        while state.playable:
            state = state.play()
        return state

    def shuffled(self, seed: int) -> Self:
        """The same as far as a player can know, with the unseen cards in another order."""
        from ..unseen import in_another_order

        count = self.unseen
        return self._with(stock=in_another_order(self.stock[:count], seed) + self.stock[count:])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return f"<Position {summary(self)}>"

    def __str__(self) -> str:
        from ..pictures.as_text import as_text

        return as_text(self)

    def _repr_svg_(self) -> str:
        from ..pictures import picture

        return picture(self)

    # For each game to supply, or to replace

    def _moves(self) -> list[str]:
        raise NotImplementedError

    def _hint(self) -> str:
        raise NotImplementedError

    def _cannot_gain(self) -> bool:
        """True only if certain, without knowing the order of cards that the player has not seen."""
        return False

    @property
    def unseen(self) -> int:
        """How many of the stock's cards, from its bottom, have never shown."""
        return 0 if self.rounds else len(self.stock)

    def _as_listed(self, move: str) -> str:
        return move

    def _deal(self) -> Self:
        """Turn a card onto the waste or, with the stock empty, turn the waste over."""
        if not self.stock:
            rounds = self.rounds + (len(self.waste),)
            return self._with(stock=backwards(self.waste), waste=(), rounds=rounds, last=None)
        card = self.stock[-1]
        return self._with(stock=self.stock[:-1], waste=self.waste + (card,), last=card)

    def _move(self, card: Card, target: Card | int | None) -> Self:
        """Take a top card to another pile, or home."""
        piles = [without_top(pile, card) for pile in self.piles]
        home = self.home
        if target is None:
            home += (card,)
        else:
            piles[target - 1 if isinstance(target, int) else self._index_of(target)] += (card,)
        stock, waste = without_top(self.stock, card), without_top(self.waste, card)
        return self._with(piles=tuple(piles), stock=stock, waste=waste, home=home, last=card)

    # For each game to use

    def _deal_a_row(self) -> Self:
        """A card on each pile."""
        row = backwards(self.stock[-len(self.piles) :])
        piles = tuple([pile + (card,) for pile, card in zip(self.piles, row)])
        return self._with(piles=piles, stock=self.stock[: -len(row)], last=row[-1])

    def _index_of(self, top: Card | int | None) -> int:
        return next(index for index, pile in enumerate(self.piles) if pile and pile[-1] == top)

    def _with(self, **changes: Any) -> Self:
        return type(self)(*[changes.get(name, getattr(self, name)) for name in _FIELDS])

    def _values(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in _FIELDS])

    def _fault(self, move: str) -> tuple[str, str]:
        kind = DEAL
        if move != DEAL:
            card, target = split_move(move)
            kind = "home" if target is None else "into" if isinstance(target, int) else "onto"
            for each in (card, target) if kind == "onto" else (card,):
                # Face-down and covered cards get the same message, so it reveals no hidden card.
                if each not in self.free:
                    return "free", f"{each} is not free"
        return kind, self.RULES.get(kind, "this game has no move of that kind")


def backwards(cards: Cards) -> Cards:
    return tuple(reversed(cards))


def without_top(pile: Cards, card: Card) -> Cards:
    return pile[:-1] if pile and pile[-1] == card else pile
