"""What an ending says: the score, how it stands, and why the clock stopped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import win_rate
from clock_solitaire.cards import KING
from clock_solitaire.status import WON

from ..scene.parts import Caption
from ..scene.praise import first_ending, near_miss, notable_win
from ..words.catalogue import _, hourly, ngettext
from ..words.figures import decimal, percent
from ..words.names import days_in_a_row, listed, sentences
from .curves import average, curve

if TYPE_CHECKING:
    from .moment import Moment

RARELY = 0.2


def ending(moment: Moment, score: str) -> Caption:
    if moment.loop:
        return _why(moment)
    streak = days_in_a_row(moment.hand.new_streak)
    first = first_ending(moment.session.sitting, moment.state.placed)
    if moment.status == WON:
        remark = sentences(first or _won(moment), _praise(moment), streak)
        return Caption(_("You win!"), remark, False)
    remark = sentences(first or _compared(moment), _praise(moment))
    return Caption(
        near_miss(moment.left) or _("The clock stopped"), sentences(score, remark, streak), False
    )


def _praise(moment: Moment) -> str:
    if not moment.hand.learning:
        return ""
    unaided = len(moment.session.sitting.unaided)
    return ngettext(
        "You placed %(count)s card unaided.", "You placed %(count)s cards unaided.", unaided
    )


def _won(moment: Moment) -> str:
    session, variant = moment.session, moment.state.variant
    home = _("The clock strikes: all %(cards)s cards are home.", cards=variant.cards)
    lead = notable_win(session.history.milestones) or home
    odds = win_rate(variant)
    if (
        odds >= 0.1
        or moment.hand.learning
        or session.is_sure_win
        or not session.settings.shows_odds
    ):
        return lead
    # NOTE: A game “comes out” when it is won.
    return sentences(lead, _("Only 1 game in %(games)s comes out.", games=decimal(1 / odds, 0)))


def _compared(moment: Moment) -> str:
    if moment.session.history.milestones.is_best:
        return _("Your best yet!")
    if not moment.session.settings.shows_odds:
        return ""
    shares, placed = curve(moment.state.variant), moment.state.placed
    beaten, as_early = sum(shares[:placed]), sum(shares[: placed + 1])
    if beaten > 0.5:
        return _("Better than %(percent)s of deals.", percent=percent(beaten, 0))
    if near_miss(moment.left):  # In Watch, that is still below the average.
        return ""
    if as_early < RARELY:
        deals = int(1 / as_early + 0.5)
        return ngettext(
            "Only 1 in %(count)s deal stops so soon.",
            "Only 1 in %(count)s deals stops so soon.",
            deals,
        )
    # NOTE: It places that many cards.
    return _("An average deal places %(cards)s.", cards=decimal(average(shares), 0))


def _why(moment: Moment) -> Caption:
    if moment.state.picked:
        never = hourly("None led to %(hour)s o’clock, where the King lay.", moment.state.picked)
    elif moment.stopper == KING:
        never = _("None led to the centre.")
    else:
        never = _("None led to 12 o’clock.")
    return Caption(_("It went in a loop"), sentences(_loop(moment.loop), never), False)


def _loop(loop: tuple[int, ...]) -> str:
    if len(loop) == 1:
        return hourly("The bottom card at %(hour)s o’clock led back to its own pile.", loop[0])
    if len(loop) > 4:
        return ngettext(
            "This %(count)s bottom card led only to itself.",
            "These %(count)s bottom cards led only to each other.",
            len(loop),
        )
    # NOTE: The hours are a round trip, such as “1, 7 and 2”.
    return _(
        "The bottom cards at %(hours)s o’clock led only to each other.",
        hours=listed([str(hour) for hour in loop]),
    )
