"""The words and buttons of "Could it have come out?"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import LOST
from clock_solitaire.verdicts import UNWINNABLE

from ..scene.parts import Button, Caption
from ..session.actions import action
from ..words.catalogue import _
from ..words.names import sentences

if TYPE_CHECKING:
    from .moment import Moment
    from .review import Question


def verdict(question: Question) -> str | None:
    if question.is_searching:
        return "searching"
    return question.review.verdict if question.review else None


def caption(question: Question, better_move: str) -> Caption | None:
    review = question.review
    if question.is_searching:
        return Caption(_("Could it have come out?"), _("Looking for a way to win…"), False)
    if not review:
        return None
    if review.verdict == UNWINNABLE:
        return Caption(
            _("No: nobody could have won this deal"), _("It was the cards, not you."), False
        )
    if review.winnable_until is None:
        detail = _("The search found no win, but could not rule one out.")
        return Caption(_("Could not tell"), detail, False)
    number = review.winnable_until + 1
    if review.proven:
        headline = _("Yes, until move %(number)s", number=number)
        # NOTE: The move follows, as a hint gives it: "Deal." or "Discard the Seven of clubs."
        detail = _("Your move here lost the game. Instead: %(move)s", move=better_move)
    else:
        headline = _("Yes, at least until move %(number)s", number=number)
        # NOTE: The move follows, as a hint gives it: "Deal." or "Discard the Seven of clubs."
        detail = _("One way to win from here: %(move)s", move=better_move)
    if question.needs_foresight:
        detail = sentences(
            _("From here, the only win found needs knowledge of the cards to come."), better_move
        )
    return Caption(headline, detail, False)


def offer(moment: Moment) -> Button | None:
    """Never while the game could go on, since the search knows the face-down cards."""
    question = moment.hand.question
    if moment.hand.is_looking_back:
        return Button(_("Show me"), action(question.show_me), True)
    if not (question.can_be_asked and (moment.is_stuck or moment.state.status == LOST)):
        return None
    label = _("Look longer") if question.review else _("Could it have come out?")
    return Button(
        label, None if question.is_searching else action(moment.hand.ask), not question.is_searching
    )


def try_from_here(question: Question) -> Button:
    return Button(_("Try from here"), action(question.try_from_here), True)
