"""The part of a scene that a game with choices makes, from its tableau."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.moves import DEAL
from clock_solitaire.status import LOST, WON

from ..dealing.dailies import is_still_to_win
from ..scene.cards import elements
from ..scene.controls import next_daily
from ..scene.parts import (
    FACE_DOWN,
    OFF_THE_TABLE,
    Box,
    Button,
    Keys,
    Layout,
    Meters,
    PileButton,
    Race,
    Spot,
    Table,
    Wait,
)
from ..session import events
from ..session.actions import action
from ..words.catalogue import _
from . import captions, review_captions, touch
from .moment import Moment
from .speech import PatienceSpeaker
from .spreading import THICKNESS, box, centres, hides_cards
from .tableau import HOME, PLAIN, STOCK

if TYPE_CHECKING:
    from ..scene.parts import Touch
    from ..scene.sizes import Room
    from ..session.session import Session

MOST_MOVING = 5  # Deeper cards of a squared pile are not drawn, as none can come to light.
FINISH_MS, STEP_MS = 380, 170


def lay_out(session: Session, room: Room) -> Layout:
    moment = Moment(session, room)
    state, hand, tableau = moment.state, moment.hand, moment.tableau
    caption, presses = captions.caption(moment), touch.touch(moment)
    hint = Button(_("Hint"), None if state.is_over or moment.is_stuck else action(hand.hint), True)
    deal = touch.deal(moment) if state.can_deal else None
    retry = _try_again(moment)
    big = retry or _big_button(moment)
    primary = big or hint
    is_pointing = moment.is_pointing and not (hand.lifted or hand.hinted)
    is_asking = hand.is_looking_back or hand.question.is_searching
    put_down = action(hand.lift, None) if hand.lifted else None
    keys = Keys(
        held=None if is_asking or retry or hand.can_only_lose or hand.hinted else primary.action,
        held_on_pile=None,
        space_taps=False,
        must_aim=False,
        deal=None if hand.is_looking_back else deal,
        hint=None if is_asking else hint.action,
        put_down=action(hand.question.close) if is_asking else put_down,
    )
    after_daily = retry or next_daily(session)
    return Layout(
        room=room,
        table=_table(moment, presses),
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
        primary=primary,
        after_daily=after_daily,
        offer=review_captions.offer(moment),
        hint=hint if big and keys.hint and not session.autoplaying else None,
        marks={
            "patience": "dial" if moment.dial else "",
            "quiet": "" if primary is hint and not (state.is_over or session.is_waiting) else None,
            "verdict": review_captions.verdict(hand.question),
            "searching": "" if moment.shows_search else None,
            "looking-back": "" if hand.is_looking_back else None,
            "hints": "hidden",
            "pointing": "" if is_pointing else None,
        },
        report={"piles": [], "moves": list(state.playable)},
        heard=PatienceSpeaker(moment, caption, after_daily).heard(),
        beats=0.7,
        waits=_waits(moment),
    )


def _try_again(moment: Moment) -> Button | None:
    session, is_lost = moment.session, moment.is_stuck or moment.state.status == LOST
    if is_lost and is_still_to_win(session.sitting) and not session.embedded:
        return Button(_("Try again"), action(session.restart), True)
    return None


def _big_button(moment: Moment) -> Button | None:
    state, hand, obvious = moment.state, moment.hand, moment.tableau.PLAY_AND_DEAL
    if hand.is_looking_back:
        return review_captions.try_from_here(hand.question)
    if hand.can_only_lose:
        return Button(_("Deal and end the game"), touch.deal(moment), True)
    if moment.is_stuck:
        return Button(_("Play it out"), action(moment.session.play_out), True)
    if not (state.can_deal or (obvious and state.movable)):
        return None
    if not obvious:
        return Button(captions.deal_label(moment), touch.deal(moment), True)
    # In mid-press it already says what the next press will do, so that it does not flicker.
    if moment.is_running or state.default_move != DEAL:
        return Button(_(obvious), action(hand.press), True)
    return Button(captions.deal_label(moment), action(hand.press), True)


def _race(moment: Moment) -> Race | None:
    beat, state = moment.session.sitting.beat, moment.state
    if beat is None:
        return None
    return Race(state.placed, beat, state.variant.goal, captions.to_beat(moment))


def _waits(moment: Moment) -> list[Wait]:
    hand = moment.hand
    if moment.is_running:
        return [Wait(action(hand.step), STEP_MS, True, None)]
    finishes = hand.follow_up and not hand.state.is_over and hand.state.is_obvious
    return [Wait(action(hand.finish), FINISH_MS, True, None)] if finishes else []


def _table(moment: Moment, presses: Touch) -> Table:
    state, element_of = moment.state, elements(moment.session.game)
    is_won = state.status == WON
    spots, buttons, face_down = {}, {}, None
    for number in moment.numbers:
        pile = moment.piles[number]
        lying = centres(pile)
        area = box(pile, lying)
        if pile.fan > 0 and moment.hand.lifted not in (None, number):  # All its bed takes a card.
            area = box(pile, [(pile.x, pile.y), (pile.x, pile.y + pile.fan)])
        buttons[number] = _button(moment, number, area, number in presses.drags)
        hidden = len(pile.cards) - moment.is_face_up(pile) if pile.role == STOCK else 0
        if pile.role == STOCK and moment.is_face_up(pile):
            face_down = _face_down(moment, hidden, area)
            lying = [(face_down.box.x, y) for _x, y in lying[:-1]] + lying[-1:]
        poses = _poses(moment, number)
        depth = number if pile.role == PLAIN and not pile.fan else 60
        for level, card in enumerate(pile.cards):
            (element, face), (x, y) = element_of[card], lying[level]
            face = face if level >= hidden else ""
            spots[element] = Spot(number, x, y, pile.size, depth + level, face, poses[level], 0)
    if is_won:
        for depth, each in enumerate(moment.tableau.win(moment.session.game.deal.cards)):
            element, face = element_of[each.card]
            x, y, angle = round(each.x), round(each.y), round(each.angle)
            spots[element] = Spot(spots[element].pile, x, y, each.size, depth, face, "", angle)
    live = [number for number in moment.numbers if "live" in buttons[number].marks]
    return Table(
        cards=[spots[element] for element in range(52)],
        flying=element_of[state.last][0] if moment.has_just_moved and state.last else None,
        tucks_under=False,
        piles=buttons,
        face_down=None if state.is_over else face_down,
        focus=_focus(moment, live),
        jumps=live,
        dial=moment.dial,
        beds=None if is_won else moment.tableau.beds(),
    )


def _poses(moment: Moment, number: int) -> list[str]:
    """Of a pile's cards, from the bottom."""
    pile, hand = moment.piles[number], moment.hand
    count = len(pile.cards)
    buried = range(THICKNESS, 0 if pile.fan else count - MOST_MOVING)
    top = "lifted" if number == hand.lifted else "covered" if moment.is_covered(number) else ""
    if number == hand.refused:
        top += " shaken"
    poses = ["buried" if level in buried else "" for level in range(count - 1)] + [top]
    poses[0] += " base"
    return [pose + " spent" for pose in poses] if pile.role == HOME else poses


def _button(moment: Moment, number: int, area: Box, is_loose: bool) -> PileButton:
    pile, hand = moment.piles[number], moment.hand
    is_face_up = moment.is_face_up(pile)
    if hand.lifted:
        is_live = is_lit = number in moment.moves.get(hand.lifted, ())
    else:
        is_live = number in moment.moves or (pile.role == STOCK and moment.state.can_deal)
        is_lit = number in moment.hinted_piles[: 2 if moment.is_hinted else 1]
    in_question = hand.lifted or hand.refused
    is_within_reach = bool(in_question and number in moment.tableau.reach(in_question))
    is_counted = hides_cards(pile) or (pile.role == STOCK and not is_face_up)
    marks = (
        ("live", is_live),
        ("lit", is_lit),
        ("reach", is_within_reach),
        ("loose", is_loose),
        ("empty", not pile.cards),
        ("counted", is_counted and pile.cards),
    )
    count = str(len(pile.cards)) if is_counted else ""
    return PileButton(
        name=captions.pile_name(moment, number, is_live),
        badge=count if pile.cards else pile.label,
        marks=[pile.role] + [mark for mark, holds in marks if holds],
        top=str(pile.cards[-1]) if is_face_up else None,
        box=area,
    )


def _face_down(moment: Moment, count: int, stock: Box) -> PileButton:
    """The rest of a stock whose top card shows. It lies beside that card, and a tap on it deals."""
    is_lit = FACE_DOWN in moment.hinted_piles and not moment.hand.lifted
    marks = [STOCK] + ["lit"] * is_lit + ["counted" if count else "empty"]
    beside = Box(stock.x - stock.width, stock.y, stock.width, stock.height)
    return PileButton("", str(count or ""), marks, None, beside)


def _focus(moment: Moment, live: list[int]) -> int | None:
    hinted, lifted, last = moment.hinted_piles, moment.hand.lifted, moment.state.last
    if moment.state.status == WON:
        return OFF_THE_TABLE
    if lifted:
        return hinted[1] if len(hinted) == 2 and hinted[0] == lifted else min(live, default=None)
    if hinted and hinted != [FACE_DOWN]:
        return hinted[0]
    if moment.session.event in (events.DEAL, events.RESUME):
        return moment.stock or min(live, default=None)
    # In Accordion the line has closed up, so the focus follows the card that moved.
    return moment.pile_of.get(last) if last and moment.has_just_moved and not moment.stock else None
