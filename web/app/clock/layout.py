"""Clock's part of a scene: what each pile shows, and what pressing it does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import LOST, PLAYING, SECOND_CHANCE, WON

from ..scene.cards import elements, in_wreath
from ..scene.controls import next_daily
from ..scene.parts import (
    BIG_CARD,
    BigCard,
    Button,
    Crowns,
    Dial,
    Drag,
    Keys,
    Layout,
    Meters,
    PileButton,
    Table,
    Touch,
    Wait,
)
from ..scene.sizes import CLOCKS_ROOM
from ..session import events
from ..session.actions import action
from ..words.catalogue import _, hourly
from ..words.figures import percent
from . import captions, second_chance, spots
from .moment import CENTRE, Moment
from .speech import ClockSpeaker

if TYPE_CHECKING:
    from ..scene.parts import Spot
    from ..session.session import Session

HINT_AFTER_MS = 6000


def lay_out(session: Session) -> Layout:
    moment = Moment(session)
    state, hand = moment.state, moment.hand
    card, seen = moment.held or state.last, moment.stoppers_seen
    at_ending = second_chance.offer(session) or next_daily(session)
    caption, chance = captions.caption(moment), moment.chance()
    play = action(session.play)
    # A held key turns cards, but never makes Watch's pick, or answers for a learner.
    repeat = play if moment.status == PLAYING else None
    return Layout(
        room=CLOCKS_ROOM,
        table=_table(moment),
        touch=_touch(moment),
        keys=Keys(
            held=repeat,
            held_on_pile=None if hand.learning else repeat,
            space_taps=True,
            must_aim=hand.resting and not hand.learning,
            deal=None,
            hint=None,
            put_down=None,
        ),
        big_card=BigCard(str(card or ""), str(state.placed % 2) if card else None),
        caption=caption,
        meters=Meters(
            placed=_("%(placed)s of %(cards)s", placed=state.placed, cards=state.variant.cards),
            note="" if chance is None else captions.win_chance(chance, 1),
            crowns=Crowns(seen, captions.stoppers_seen(moment.stopper, seen)),
            suits=None,
            race=None,
        ),
        primary=Button(_primary_label(moment), play, True),
        timeline=None,
        at_ending=at_ending,
        offer=_why(moment) if moment.status == LOST else None,
        hint=None,
        marks={
            "hints": "hidden" if moment.hints_hidden else None,
            "mood": moment.mood,
            "why": "" if moment.loop else None,
            "quiet": "" if moment.hints_hidden else None,
            "pointing": "" if session.points_at_first_move else None,
        },
        report={"piles": list(state.playable)},
        heard=ClockSpeaker(moment, caption, at_ending).heard(),
        beats=_beats(moment),
        waits=[Wait(action(hand.hint), HINT_AFTER_MS, True, None)] if moment.hints_hidden else [],
    )


def _table(moment: Moment) -> Table:
    session, state = moment.session, moment.state
    played = state.last if session.event in (events.TURN, events.PICK) else None
    numbers = range(1, state.variant.piles + 1)
    hours = [(moment.placed(pile), moment.is_finished(pile)) for pile in numbers]
    return Table(
        cards=_cards(moment),
        flying=elements(session.game, state.variant.piles)[played][0] if played else None,
        tucks_under=True,
        piles={pile: _button(moment, pile) for pile in numbers},
        face_down=None,
        focus=_focus(moment),
        jumps=numbers,
        dial=Dial(hours, _pointing(moment), moment.loop, (0, 0)),
        beds=None,
        arrows={},
    )


def _cards(moment: Moment) -> list[Spot]:
    state = moment.state
    element_of = elements(moment.session.game, state.variant.piles)
    cards = [spots.face_down(CENTRE, 0)] * 52  # Twelve-pile Watch's Kings stay there, unseen.
    for pile, (down, up) in enumerate(zip(state.face_down, state.face_up), 1):
        for level, card in enumerate(up):
            element, face = element_of[card]
            if down:
                cards[element] = spots.tucked(pile, level, face)
            else:
                pose = in_wreath(card) if moment.status == WON else ""
                cards[element] = spots.stacked(pile, len(up) - 1 - level, face, pose)
        for level, card in enumerate(down):
            element, face = element_of[card]
            if moment.loop:
                is_looped = pile in moment.loop
                cards[element] = spots.turned_over(pile, level, len(down), face, is_looped)
            elif card is moment.held:
                cards[element] = spots.in_hand(pile, face)
            else:
                cards[element] = spots.face_down(pile, level)
    return cards


def _button(moment: Moment, pile: int) -> PileButton:
    marks = []
    if pile in moment.targets:
        marks.append("live")
    if moment.is_holding(pile) or (moment.holds_the_king and pile == CENTRE):
        marks.append("holding")
    if moment.is_finished(pile):
        marks.append("finished")
    if pile in moment.loop:
        marks.append("looped")
    name = captions.pile_name(moment, pile)
    return PileButton(name, _badge(moment, pile), marks, None, spots.BOXES[pile])


def _touch(moment: Moment) -> Touch:
    session, state, card = moment.session, moment.state, moment.held
    drags = {}
    if card:
        moves, miss = {card.rank: action(moment.hand.place)}, action(moment.hand.miss)
        # To touch the card in hand, or to put it back, is no mistake.
        piles = range(1, state.variant.piles + 1)
        misses = {pile: miss for pile in piles if pile not in (card.rank, state.live)}
        element = elements(session.game, state.variant.piles)[card][0]
        drags[state.live] = drags[BIG_CARD] = Drag(state.live, element, None, None, moves, misses)
        taps = dict(misses)
        taps.update(moves)
    else:
        taps = {pile: action(session.play, pile) for pile in moment.targets}
    if moment.holds_the_king and state.last:
        element = elements(session.game)[state.last][0]
        drags[CENTRE] = drags[BIG_CARD] = Drag(CENTRE, element, None, None, dict(taps), {})
    if moment.status == PLAYING and not moment.hints_hidden:
        taps[BIG_CARD] = action(session.play)
    return Touch(taps, drags)


def _badge(moment: Moment, pile: int) -> str:
    if pile in moment.pick_chances:
        return percent(moment.pick_chances[pile], 0)
    hidden = 0 if moment.loop or moment.is_holding(pile) else moment.hidden(pile)
    return "•" * hidden  # A digit would compete with the pile's rank.


def _focus(moment: Moment) -> int | None:
    if not moment.targets or (moment.held and moment.hand.learning):
        return None
    return moment.held.rank if moment.held else moment.state.default_pile


def _pointing(moment: Moment) -> int:
    if moment.hints_hidden:
        return CENTRE  # The clock's hand is put away, so that it gives a learner no wrong hint.
    if not moment.left:
        return 12
    if moment.status == LOST:
        return 6  # The clock's hand drops.
    return moment.held.rank if moment.held else moment.state.live


def _primary_label(moment: Moment) -> str:
    if moment.held:
        return _("Place it for me") if moment.hints_hidden else captions.place_on(moment.held.rank)
    if moment.status == SECOND_CHANCE:
        return hourly("Pick %(hour)s o’clock", moment.state.default_pile)
    # NOTE: The big button: turn a card face up.
    return _("Turn a card")


def _why(moment: Moment) -> Button:
    label = _("Hide the loop") if moment.loop else _("Why did it stop?")
    return Button(label, action(moment.hand.explain, not moment.loop), True)


def _beats(moment: Moment) -> float:
    if moment.stopper_came:
        return 3 if moment.status == SECOND_CHANCE else 2
    return 1.4 if moment.mood == "brink" else 1
