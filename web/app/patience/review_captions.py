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
    looking = _("Looking for a way to win…") if review.is_thinking else ""
    if not review.has_opened:
        return _("Could it have come out?"), looking
    if review.at >= review.lost:
        # NOTE: This and the next four head a moment of the game, as the player looks back.
        return _("Already lost here"), ""
    if review.at > review.won:
        return _("Not known here"), looking
    if review.at < review.won or not review.has_turning_point or review.is_thinking:
        return _("Still winnable here"), ""
    if review.needs_foresight:
        unseen = _("From here, the only win found needs knowledge of the cards to come.")
        return _("Bad luck, not a mistake"), unseen
    return _("This move lost the game"), review.reason


def timeline(moment: Moment, review: Review, caption: Caption) -> Timeline:
    played = move_names.made(moment.tableau, review.played) if review.played else ""
    better = move_names.to_make(moment.tableau, moment.hint) if moment.hint else ""
    # NOTE: The move follows, as a hint gives it: "Deal." or "Discard the Seven of clubs."
    better = better and _("To win: %(move)s", move=better)
    is_elsewhere = review.has_opened and review.has_turning_point and review.at != review.won
    # NOTE: The last moment at which the game could still be won.
    label = _("Go to the turning point") if is_elsewhere else ""
    return Timeline(
        at=review.at,
        won=review.won,
        lost=review.lost,
        end=review.end,
        played=played,
        better=better,
        name=sentences(caption.headline, played, better, caption.detail),
        look_at=review.look_at,
        turning_point=Button(label, action(review.look_at, review.won), True),
    )


def buttons(moment: Moment, review: Review) -> tuple[Button, Button]:
    if review.won < 0 and not review.is_thinking:
        return way_on(moment.session), HIDDEN
    can_win = review.at <= review.won
    return (
        Button(_("Try from here"), action(review.try_from_here) if can_win else None, can_win),
        Button(_("Show me"), action(review.show_me) if can_win else None, can_win),
    )
