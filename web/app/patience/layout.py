"""The part of a scene that a game with choices makes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.moves import DEAL
from clock_solitaire.status import LOST

from ..dealing.dailies import is_still_to_win
from ..scene.controls import next_daily, way_on
from ..scene.parts import Button, Keys, Layout, Meters, Race, Wait
from ..session.actions import action
from ..words.catalogue import _
from . import captions, move_names, review_captions, touch
from .moment import Moment
from .speech import PatienceSpeaker
from .table import table

if TYPE_CHECKING:
    from ..scene.sizes import Room
    from ..session.session import Session

FINISH_MS, STEP_MS = 380, 170


def lay_out(session: Session, room: Room) -> Layout:
    moment = Moment(session, room)
    state, hand, tableau, review = moment.state, moment.hand, moment.tableau, moment.review
    caption, presses = captions.caption(moment), touch.touch(moment)
    hint = Button(_("Hint"), None if moment.has_ended else action(hand.hint), True)
    big, offer = _buttons(moment)
    primary = big or hint
    is_pointing = moment.is_pointing and not (hand.lifted or hand.hinted)
    put_down = action(hand.lift, None) if hand.lifted else None
    keys = Keys(
        held=None if moment.has_ended or hand.is_warned or hand.hinted else primary.action,
        held_on_pile=None,
        space_taps=False,
        must_aim=False,
        deal=touch.deal(moment) if state.can_deal and not review else None,
        hint=hint.action,
        put_down=action(hand.close_review) if review else put_down,
    )
    is_quiet = not (big or moment.has_ended)
    return Layout(
        room=tableau.room,
        table=table(moment, presses),
        touch=presses,
        keys=keys,
        big_card=None,
        caption=caption,
        meters=Meters(
            placed=_("%(placed)s of %(cards)s", placed=state.placed, cards=state.variant.goal),
            note=tableau.note(),
            crowns=None,
            suits=tableau.suits(),
            race=_race(moment),
        ),
        timeline=review_captions.timeline(moment, review, caption) if review else None,
        primary=primary,
        at_ending=big,
        offer=offer,
        hint=hint if big and hint.action and not session.autoplaying else None,
        marks={
            "patience": "dial" if moment.dial else "",
            "status": LOST if moment.is_lost else state.status,
            "quiet": "" if is_quiet else None,
            "verdict": review.verdict if review else None,
            "searching": "" if moment.shows_search or (review and review.is_thinking) else None,
            "looking-back": "" if review else None,
            "hints": "hidden",
            "pointing": "" if is_pointing else None,
        },
        report={"piles": [], "moves": list(hand.state.playable)},
        heard=PatienceSpeaker(moment, caption, big).heard(),
        beats=0.7,
        waits=_waits(moment),
    )


def _buttons(moment: Moment) -> tuple[Button | None, Button | None]:
    """The big one, and the one beside it."""
    session = moment.session
    if moment.review:
        return review_captions.buttons(moment, moment.review)
    if not moment.is_lost:
        return next_daily(session) if moment.has_ended else _dealing_button(moment), None
    # Never sooner, since the search knows the face-down cards.
    ask = Button(_("Could it have come out?"), action(moment.hand.ask), True)
    if is_still_to_win(session.sitting) and not session.embedded:
        return Button(_("Try again"), action(session.restart), True), ask
    return ask, way_on(session)


def _dealing_button(moment: Moment) -> Button | None:
    state, hand, obvious = moment.state, moment.hand, moment.tableau.PLAY_AND_DEAL
    if not (state.can_deal or (obvious and state.movable)):
        return None
    if not obvious:
        return Button(move_names.deal_label(moment.tableau), touch.deal(moment), True)
    # In mid-press it already says what the next press will do, so that it does not flicker.
    if moment.is_running or state.default_move != DEAL:
        return Button(_(obvious), action(hand.press), True)
    return Button(move_names.deal_label(moment.tableau), action(hand.press), True)


def _race(moment: Moment) -> Race | None:
    beat, state = moment.session.sitting.beat, moment.state
    if beat is None:
        return None
    return Race(state.placed, beat, state.variant.goal, captions.to_beat(moment))


def _waits(moment: Moment) -> list[Wait]:
    hand, review, session = moment.hand, moment.review, moment.session
    if review:
        return [Wait(action(review.think), 0, False, None)] if review.is_thinking else []
    if moment.is_running:
        return [Wait(action(hand.step), STEP_MS, True, None)]
    if hand.follow_up and hand.state.is_stuck and session.embedded:  # Its host waits for `end`.
        return [Wait(action(session.play_out), FINISH_MS, False, None)]
    finishes = hand.follow_up and not moment.has_ended and hand.state.is_obvious
    return [Wait(action(hand.finish), FINISH_MS, True, None)] if finishes else []
