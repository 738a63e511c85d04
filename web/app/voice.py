"""The live region: the whole game, for a player who listens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import pick_chance
from clock_solitaire.rules import PLAYING, SECOND_CHANCE

from . import words
from .browser import node
from .caption import caption, chance
from .play import AUTOPLAY, DEAL, HINT, MISS, PICK, RESTART, RESUME, TURN, UNDO, WHY

if TYPE_CHECKING:
    from .play import Play


class Voice:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._said = ""

    def draw(self, change: str) -> None:
        play, state = self._play, self._play.state
        if change == TURN and state.last:
            stopper = state.live == state.variant.piles
            if stopper or not play.autoplaying:
                kings = self._stoppers() if stopper else ""
                self._say(words.moved(state.last), kings, self._suspense(), self._next(False))
        elif change == PICK:
            self._say(words.king_returned(state.live), self._next(True))
        elif change == DEAL:
            name = words.deal_name(play.sitting.ticket.deal) + "."
            self._say(name, words.goal(state.variant.piles), self._next(True))
        elif change in (RESUME, UNDO, RESTART):
            lead = {UNDO: words.UNDONE, RESTART: words.RESTARTED}.get(change, "")
            self._say(lead, self._progress(), self._next(True))
        elif change in (MISS, HINT, WHY):
            self._say(caption(play)[1])
        elif change == AUTOPLAY and play.autoplaying:
            self._say(words.AUTOPLAY_ON)
        elif change == AUTOPLAY:
            self._say(words.AUTOPLAY_OFF, self._progress(), self._next(True))

    def read_table(self) -> None:
        play, state = self._play, self._play.state
        piles = []
        for index, down in enumerate(state.face_down):
            held = 1 if play.hand and state.live == index + 1 else 0
            piles.append(words.pile_summary(index + 1, len(down) - held, len(state.face_up[index])))
        odds = chance(play)
        self._say(self._progress(), odds and odds + ".", ". ".join(piles) + ".", self._next(True))

    def _stoppers(self) -> str:
        return words.stoppers(self._play.state.variant.piles, self._play.stoppers) + "."

    def _suspense(self) -> str:
        play = self._play
        if play.mood == "sure" and play.left:
            return words.only_stoppers(play.state.variant.piles)
        return words.to_go(play.left) if play.mood == "brink" else ""

    def _progress(self) -> str:
        state = self._play.state
        return words.cards_placed(state.placed, state.variant.cards) + " " + self._stoppers()

    def _next(self, name_live_pile: bool) -> str:
        """What the player can do now. After a turn, the card has already named the live pile."""
        play, state = self._play, self._play.state
        if play.status == PLAYING and play.autoplaying:
            return ""
        if play.hand:
            hint = "" if play.hints_hidden else " " + words.place_on(play.hand.rank) + "."
            return words.in_hand(play.hand) + hint
        if play.status == PLAYING:
            return words.start_at(state.live) if name_live_pile else ""
        if play.status == SECOND_CHANCE:
            return words.offer_piles([(pile, pick_chance(state, pile)) for pile in play.targets])
        headline, detail = caption(play)
        return f"{headline}{'' if headline[-1] == '!' else '.'} {detail} {words.SPACE_DEALS}"

    def _say(self, *sentences: str) -> None:
        text = " ".join(sentence for sentence in sentences if sentence)
        # A screen reader is silent when the text has not changed.
        self._said = text + "\xa0" if text == self._said else text
        node("voice").say(self._said)
