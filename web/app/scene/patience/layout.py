"""The part of a scene that a game with choices makes, from its design."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.cards import SUITS
from clock_solitaire.status import WON

from ...session import events
from ...words.catalogue import _
from ..controls import HINT
from ..parts import OFF_THE_TABLE, BigCard, Button, Dial, Drag, Layout, Meters, Pile, Spot, Table
from . import captions, touch
from .design import HOME, PILE, STOCK
from .moment import Moment
from .speech import aloud, speech, tones
from .spreading import THICKNESS, box, centres

if TYPE_CHECKING:
    from clock_solitaire import Card, Game

    from ...session.session import Session
    from .design import Heap

NO_DIAL, STRUCK = Dial([], 13, ()), Dial([(4, True)] * 13, 12, ())
MOST_MOVING = 5  # Deeper cards of a squared heap are not drawn, as none can come to light.
_last_deal: tuple[Game, dict[Card, tuple[int, str]]] | None = None


def lay_out(session: Session) -> Layout:
    moment = Moment(session)
    state, design = moment.state, moment.design
    table, card = _table(moment), moment.subject()
    hint = Button(_("Hint"), None if state.is_over else HINT, True)
    deal = Button(captions.deal_label(moment), touch.DEAL_NOW, True) if moment.can_deal else None
    holder = moment.tops.get(card) if card and card in moment.free else None
    has_begun = moment.lifted or session.hinted
    return Layout(
        table=table,
        big_card=BigCard(
            "bell" if state.status == WON else str(card or ""),
            str(session.game.cursor % 2) if moment.move else None,
            table.piles[holder].tap if holder else deal.action if deal and not card else None,
        ),
        caption=captions.caption(moment),
        meters=Meters(
            0,
            "",
            _("%(placed)s of %(cards)s", placed=state.placed, cards=state.variant.goal),
            design.note(),
            design.suits(),
        ),
        primary=deal or hint,
        offer=Button(_("Play it out"), ("play_out",), True) if moment.is_stuck else None,
        hint=hint if deal and not (moment.is_stuck or session.autoplaying) else None,
        keys={
            "h": hint.action,
            "d": deal.action if deal else None,
            "Escape": touch.PUT_DOWN if moment.lifted else None,
            "held-on-pile": None,
        },
        marks={
            "patience": "dial" if moment.dial else "",
            "hints": "hidden",
            "pointing": "" if session.is_pointing and not has_begun else None,
        },
        report={"piles": [], "moves": list(state.playable)},
        speech=speech(moment),
        aloud=aloud(moment) if session.settings["voice"] else "",
        tones=tones(moment),
        beats=0.7,
        hint_is_due=False,
    )


def _table(moment: Moment) -> Table:
    places, is_won = _places(moment.session.game), moment.state.status == WON
    cards, piles = [Spot(0, "", "", None)] * 52, {}
    for number in moment.numbers:
        heap = moment.heaps[number]
        lying = centres(heap)
        if heap.role == STOCK and moment.is_face_up(heap):  # The rest of it shows beside its top.
            lying = [(x - 64, y) for x, y in lying[:-1]] + lying[-1:]
        poses = _in_wreath(moment, heap) if is_won else _poses(moment, number)
        hidden = len(heap.cards) - moment.is_face_up(heap) if heap.role == STOCK else 0
        fate = " spent" if heap.role == HOME else " kept"
        depth = number if heap.role == PILE and not heap.fan else 60
        for level, card in enumerate(heap.cards):
            place, face = places[card]
            cards[place] = Spot(
                number,
                poses[level] + fate + ("" if level else " base"),
                face if is_won or level >= hidden else "",
                lying[level] + (heap.size, depth + level),
            )
        if heap.fan > 0 and moment.lifted not in (None, number):  # All of its bed takes a card.
            lying = [(heap.x, heap.y), (heap.x, heap.y + heap.fan)]
        piles[number] = _pile(moment, number, box(heap, lying))
    flying = places[moment.state.last][0] if moment.has_just_moved and moment.state.last else None
    dial = STRUCK if is_won else moment.dial or NO_DIAL
    live = [number for number in moment.numbers if "live" in piles[number].marks]
    return Table(cards, flying, piles, _focus(moment, live), live, dial, moment.design.track())


def _places(game: Game) -> dict[Card, tuple[int, str]]:
    """Each card's place in the deal, and its face. Worked out once a game, to keep taps quick."""
    global _last_deal
    if _last_deal is None or _last_deal[0] is not game:
        _last_deal = (game, {card: (at, str(card)) for at, card in enumerate(game.deal.cards)})
    return _last_deal[1]


def _poses(moment: Moment, number: int) -> list[str]:
    """Of a heap's cards, from the bottom."""
    heap, refusal = moment.heaps[number], moment.session.refusal
    count = len(heap.cards)
    buried = range(THICKNESS, 0 if heap.fan else count - MOST_MOVING)
    top = "lifted" if number == moment.lifted else "covered" if moment.is_covered(number) else ""
    if refusal and refusal[0] == number:
        top += " shaken"
    return ["buried" if level in buried else "" for level in range(count - 1)] + [top]


def _in_wreath(moment: Moment, heap: Heap) -> list[str]:
    """A win's poses: each rank on its hour, and one in the middle."""
    crowned = moment.design.CROWNED
    hours = {crowned: 13, 13: crowned}
    return [f"at{hours.get(c.rank, c.rank)} fan{SUITS.index(c.suit)}" for c in heap.cards]


def _pile(moment: Moment, number: int, place: tuple[int, int, int, int]) -> Pile:
    heap, lifted = moment.heaps[number], moment.lifted
    if lifted:
        is_live = is_lit = number in moment.moves.get(lifted, ())
    else:
        is_live = number in moment.moves or (heap.role == STOCK and moment.can_deal)
        is_lit = number in moment.hinted_piles[: 2 if moment.session.hinted else 1]
    drag = None
    if touch.can_lift(moment, number):
        card = _places(moment.session.game)[heap.cards[-1]][0]
        drag = Drag(card, touch.drops(moment, number) if number == lifted else {}, ("lift", number))
    marks = {"live": is_live, "lit": is_lit, "loose": drag, "empty": not heap.cards}
    badge = "" if heap.cards else heap.label
    return Pile(
        captions.heap_name(moment, number, is_live),
        str(len(heap.cards)) if heap.role == STOCK and heap.cards else badge,
        [heap.role + "-heap"] + sorted([mark for mark, holds in marks.items() if holds]),
        touch.tap(moment, number),
        drag,
        str(heap.cards[-1]) if moment.is_face_up(heap) else None,
        place,
    )


def _focus(moment: Moment, live: list[int]) -> int | None:
    hinted, event = moment.hinted_piles, moment.session.event
    if moment.state.status == WON:
        return OFF_THE_TABLE
    if moment.lifted:
        return (
            hinted[1] if hinted[:1] == [moment.lifted] and hinted[1:] else min(live, default=None)
        )
    if hinted:
        return hinted[0]
    if event in (events.DEAL, events.RESUME):
        return moment.stock or min(live, default=None)
    # Where the line has closed up, the place that had the focus holds another card.
    return (
        moment.tops.get(moment.state.last) if moment.has_just_moved and not moment.stock else None
    )
