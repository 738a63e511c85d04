"""What to say about the table as it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import win_chance, win_rate
from clock_solitaire.cards import KING
from clock_solitaire.rules import PLAYING, SECOND_CHANCE, WON

from . import words

if TYPE_CHECKING:
    from .play import Play


def caption(play: Play, newcomer: bool = False) -> tuple[str, str]:
    """A headline and a sentence or two."""
    state = play.state
    if play.hand:
        return words.card(play.hand), _placing(play, play.hand.rank, newcomer)
    if play.status == SECOND_CHANCE:
        return words.SECOND_CHANCE, words.PICK_A_PILE
    if play.status != PLAYING:
        return _ending(play)
    if state.last is None:
        if newcomer:
            return words.LOADING_HEADLINE, words.guidance(state.variant.piles)
        return words.FRESH_HEADLINE, words.start_at(state.live)
    if state.picked and state.last.rank == KING:
        detail = words.king_returned(state.picked)
    elif play.mood == "sure":
        detail = words.only_stoppers(state.variant.piles)
    elif state.live == state.variant.piles:
        detail = words.stopper_went_to(state.live, play.stoppers)
    elif play.mood == "brink":
        detail = words.last_few(state.live, play.left)
    else:
        detail = words.went_to(state.live)
    return words.card(state.last), detail


def chance(play: Play) -> str:
    if not play.settings["odds"] or play.state.is_over:
        return ""
    # The card in hand has been seen.
    return words.chance(win_chance(play.state.play() if play.hand else play.state))


def _placing(play: Play, pile: int, newcomer: bool) -> str:
    if play.missed:
        return words.belongs(pile)
    if newcomer and not play.state.placed and play.hints_hidden:
        return words.GUIDANCE_PLACE
    return words.WHERE if play.hints_hidden else words.place_on(pile)


def _ending(play: Play) -> tuple[str, str]:
    state, variant = play.state, play.state.variant
    if play.loop:
        goal = state.picked or variant.piles
        return words.WHY_HEADLINE, words.why(play.loop, goal, bool(state.picked))
    if play.status == WON:
        headline, detail = words.WON, words.won(variant.cards, win_rate(variant))
    else:
        headline, detail = words.LOST, words.lost(state.face_up[-1][-1], play.left)
    if play.learning:
        praise = words.unaided(len(play.sitting.unaided))
        detail = praise if play.status == WON else f"{detail} {praise}"
    return headline, detail
