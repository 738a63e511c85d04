"""What the live region says: the whole game, for a player who listens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import PLAYING, SECOND_CHANCE

from ...session import events
from ...words.catalogue import _, hourly, pgettext
from ...words.figures import percent
from ...words.names import card_name, deal_name, sentences
from . import captions
from .moment import CENTRE

if TYPE_CHECKING:
    from clock_solitaire import Card

    from .moment import Moment


def speech(moment: Moment) -> str:
    """Empty where what has just happened needs no words."""
    session, state = moment.session, moment.state
    event = session.event
    if event == events.TURN and state.last:
        if session.autoplaying and not moment.stopper_came:
            return ""
        kings = _stoppers(moment) if moment.stopper_came else ""
        # The card has already named the live pile.
        following = "" if moment.status == PLAYING and not moment.hand else _next(moment)
        return sentences(moved(state.last), kings, captions.suspense(moment), following)
    if event == events.PICK:
        return sentences(captions.king_went_under(state.live), _next(moment))
    if event == events.DEAL:
        return sentences(deal_name(session.sitting), captions.goal(moment.stopper), _next(moment))
    if event in (events.MISS, events.HINT, events.WHY):
        return str(captions.caption(moment).detail)
    if event == events.READ:
        return sentences(_progress(moment), _whole_table(moment), _next(moment))
    if event == events.AUTOPLAY and session.autoplaying:
        return _("Autoplay is on. Only the cards that can stop the clock are read out.")
    leads = {
        events.RESUME: "",
        events.UNDO: _("Undone."),
        events.RESTART: _("Restarted."),
        events.AUTOPLAY: _("Autoplay paused."),
    }
    return sentences(leads[event], _progress(moment), _next(moment)) if event in leads else ""


def aloud(moment: Moment) -> str:
    """For a player who sees the table but cannot read: each card and its hour, and little else."""
    event, last = moment.session.event, moment.state.last
    if event in (events.MISS, events.HINT):
        return str(captions.caption(moment).detail)
    if event not in events.TABLE_CHANGES:
        return ""
    if moment.hand:
        return card_name(moment.hand) if moment.hints_hidden else moved(moment.hand)
    card = moved(last) if last and event == events.TURN else ""
    return sentences(card, captions.caption(moment).headline if moment.status != PLAYING else "")


def moved(card: Card) -> str:
    if card.rank == CENTRE:
        return _("%(card)s to the centre.", card=card_name(card))
    return hourly("%(card)s to %(hour)s o’clock.", card.rank, card=card_name(card))


def _stoppers(moment: Moment) -> str:
    return captions.stoppers_seen(moment.stopper, moment.stoppers_seen)


def _progress(moment: Moment) -> str:
    state = moment.state
    placed = _(
        "%(placed)s of %(cards)s cards placed.", placed=state.placed, cards=state.variant.cards
    )
    return sentences(placed, _stoppers(moment))


def _whole_table(moment: Moment) -> str:
    chance = moment.chance()
    piles = [
        captions.pile_summary(n, moment.hidden(n), moment.placed(n), moment.is_finished(n))
        for n in range(1, moment.state.variant.piles + 1)
    ]
    return sentences("" if chance is None else captions.win_chance(chance, 1), *piles)


def _next(moment: Moment) -> str:
    """What the player can do now."""
    if moment.status == PLAYING and moment.session.autoplaying:
        return ""
    if moment.hand:
        hint = "" if moment.hints_hidden else captions.place_on(moment.hand.rank)
        return sentences(_("In hand: %(card)s.", card=card_name(moment.hand)), hint)
    if moment.status == PLAYING:
        return captions.start_at(moment.state.live)
    if moment.status == SECOND_CHANCE:
        offers = [
            hourly("%(hour)s o’clock, %(percent)s", n, percent=percent(moment.pick_chances[n], 0))
            if moment.pick_chances
            else hourly("%(hour)s o’clock", n)
            for n in moment.targets
        ]
        piles = pgettext("between items that have commas", "; ").join(offers)
        return _("A second chance. Pick a pile to take the King: %(piles)s.", piles=piles)
    ending = captions.caption(moment)
    return sentences(ending.headline, ending.detail, _("Space deals again."))
