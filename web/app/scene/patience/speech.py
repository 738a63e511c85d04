"""What is heard: the whole game for a player who listens, and its sounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.moves import DEAL
from clock_solitaire.status import WON

from ...session import events
from ...words.catalogue import _
from ...words.names import card_name, deal_name, game_name, listed, sentences
from ..tones import BUMP, knell, peal, ring, tick
from . import captions
from .moment import design_of

if TYPE_CHECKING:
    from ..tones import Tone
    from .moment import Moment

MOST_READ = 10  # More free cards than this are read out only when asked for.


def speech(moment: Moment) -> str:
    """Empty where what has just happened needs no words."""
    session = moment.session
    event = session.event
    if event == events.TURN:
        is_quiet = session.autoplaying and not moment.state.is_over
        return "" if is_quiet else sentences(_moved(moment), _how_it_stands(moment))
    if event == events.LIFT:
        return _lifted(moment)
    if event in (events.MISS, events.HINT):
        return sentences(*captions.caption(moment)[:2])
    if event == events.READ:
        heaps = [captions.heap_summary(moment, number) for number in moment.numbers]
        return sentences(_progress(moment), sentences(*heaps), _how_it_stands(moment))
    if event == events.AUTOPLAY and session.autoplaying:
        return _("Autoplay is on.")
    name = sentences(game_name(moment.state.variant.id), deal_name(session.sitting))
    if event == events.DEAL:
        keys = _("T reads the table, and H gives a hint.") if session.settings["letters"] else ""
        return sentences(name, captions.opening_line(moment), _free(moment), keys)
    leads = {
        events.RESUME: name,
        events.UNDO: _("Undone."),
        events.RESTART: _("Restarted."),
        events.AUTOPLAY: _("Autoplay paused."),
    }
    if event not in leads:
        return ""
    return sentences(leads[event], _progress(moment), _how_it_stands(moment) or _free(moment))


def aloud(moment: Moment) -> str:
    """For a player who sees the table but cannot read."""
    event = moment.session.event
    if event == events.TURN and moment.move == DEAL and not moment.state.is_over:
        return sentences(*[card_name(card) for card in moment.uncovered])
    is_told = event in (events.DEAL, events.TURN, events.MISS, events.HINT) or moment.lifted
    return sentences(*captions.caption(moment)[:2]) if is_told else ""


def tones(moment: Moment) -> list[Tone]:
    event, state = moment.session.event, moment.state
    if event == events.MISS:
        return BUMP
    if event in (events.SOUND, events.LIFT):
        return tick(1)
    if event != events.TURN:
        return []
    if state.is_over:
        return peal() if state.status == WON else knell()
    if moment.gained >= 4:
        return ring(329.6, 1.0)
    # Cards that score climb in pitch as the win comes nearer.
    return tick(4 + 14 * state.placed // state.variant.goal if moment.gained else 0)


def _moved(moment: Moment) -> str:
    state, names = moment.state, [card_name(card) for card in moment.uncovered]
    if moment.move == DEAL:
        turned = "" if moment.before.stock else _(moment.design.REDEALT)
        dealt = _("Dealt: %(cards)s.", cards=listed(names)) if names else ""
        emptied = "" if state.stock else _("The stock is empty.")
        return sentences(turned, dealt, captions.four_gone(moment), emptied)
    went = sentences(card_name(state.last), captions.way(moment, str(moment.move)))
    freed = _("Now free: %(cards)s.", cards=listed(names)) if names else ""
    order = moment.design.suits()[1]
    is_news = order != design_of(moment.before).suits()[1]
    return sentences(went, captions.four_gone(moment), order if is_news else "", freed)


def _lifted(moment: Moment) -> str:
    if not moment.lifted:
        # NOTE: The card that was lifted has been put back.
        return _("Put down.")
    moves = sorted(set(moment.moves.get(moment.lifted, {}).values()))
    card = moment.top(moment.lifted)
    ways = [captions.way(moment, move, card) for move in moves]
    return sentences(_("In hand: %(card)s.", card=card_name(card)), *ways)


def _progress(moment: Moment) -> str:
    return sentences(captions.score(moment), moment.design.note(), moment.design.suits()[1])


def _free(moment: Moment) -> str:
    names = [card_name(card) for card in moment.free[: MOST_READ + 1]]
    return _("Free: %(cards)s.", cards=listed(names)) if 0 < len(names) <= MOST_READ else ""


def _how_it_stands(moment: Moment) -> str:
    if not moment.state.is_over and not moment.is_stuck:
        return ""
    headline, detail, _strong = captions.caption(moment)
    return sentences(headline, detail, _("Space deals again.") if moment.state.is_over else "")
