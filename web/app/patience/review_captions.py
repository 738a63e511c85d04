"""The words, the buttons and the slider of a review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.verdicts import UNKNOWN, UNWINNABLE

from ..scene.controls import HIDDEN, way_on
from ..scene.parts import Button, Caption, Timeline
from ..session.actions import action
from ..words.catalogue import _
from ..words.names import sentences
from . import move_names

if TYPE_CHECKING:
    from .moment import Moment
    from .review import Review


def caption(review: Review) -> Caption:
    return Caption(*_standing(review), False)


def _standing(review: Review) -> tuple[str, str]:
    if review.verdict == UNWINNABLE:
        return _("No: nobody could have won this deal"), _("It was the cards, not you.")
    if not review.has_opened and review.verdict == UNKNOWN:
        return _("Could not tell"), _("The search found no win, but could not rule one out.")
    if not review.has_opened:
        return _("Could it have come out?"), _("Looking for a way to win…")
    # NOTE: The search goes on, while the player looks back through the game.
    thinking = _("Still thinking…") if review.is_thinking else ""
    if review.at >= review.lost:
        # NOTE: This and the next four head a moment of the game, as the player looks back.
        return _("Already lost here"), thinking
    if review.at > review.won:
        return _("Not known here"), thinking
    if review.at < review.won or not review.has_turning_point or review.is_thinking:
        return _("Still winnable here"), thinking
    if review.is_bad_luck:
        unseen = _("From here, the only win found needs knowledge of the cards to come.")
        return _("Bad luck, not a mistake"), unseen
    return _("This move lost the game"), review.reason


def timeline(moment: Moment, review: Review, caption: Caption) -> Timeline:
    played = move_names.made(moment.tableau, review.played) if review.played else ""
    better = move_names.to_make(moment.tableau, moment.hint) if moment.hint else ""
    # NOTE: The move follows, as a hint gives it: "Deal." or "Discard the Seven of clubs."
    better = better and _("To win: %(move)s", move=better)
    return Timeline(
        at=review.at,
        won=review.won,
        lost=review.lost,
        end=review.end,
        played=played,
        better=better,
        name=sentences(caption.headline, played, better, caption.detail),
        look_at=review.look_at,
        turning_point=Button(_way_to_the_win(review), action(review.look_at, review.won), True),
    )


def _way_to_the_win(review: Review) -> str:
    if not review.has_opened or review.won in (-1, review.at):
        return ""
    if review.has_turning_point:
        # NOTE: The last moment at which the game could still be won.
        return _("Go to the turning point")
    # NOTE: The last moment from which the search has found a win.
    return _("Go to the last known win")


def buttons(moment: Moment, review: Review) -> tuple[Button, Button]:
    if review.won < 0 and not review.is_thinking:
        return way_on(moment.session), HIDDEN
    can_win = review.at <= review.won
    return (
        Button(_("Try from here"), action(review.try_from_here) if can_win else None, can_win),
        Button(_("Show me"), action(review.show_me) if can_win else None, can_win),
    )
