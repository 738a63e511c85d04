"""The cards and the piles of a game with choices, where its tableau puts them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import WON

from ..scene.cards import elements
from ..scene.parts import FACE_DOWN, OFF_THE_TABLE, Box, PileButton, Spot, Table
from ..session import events
from . import captions
from .spreading import THICKNESS, box, centres, hides_cards
from .tableau import HOME, PLAIN, STOCK

if TYPE_CHECKING:
    from ..scene.parts import Touch
    from .moment import Moment
    from .tableau import Pile

MOST_MOVING = 5  # Deeper cards of a squared pile are not drawn, as none can come to light.


def table(moment: Moment, presses: Touch) -> Table:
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
        is_face_up = moment.is_face_up(pile)
        hidden = len(pile.cards) - is_face_up if pile.role == STOCK or not is_face_up else 0
        if pile.role == STOCK and moment.tableau.OPEN_STOCK:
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
        face_down=None if is_won else face_down,
        focus=_focus(moment, live),
        jumps=live,
        dial=moment.dial,
        beds=None if is_won else moment.tableau.beds(moment.piles),
        arrows=_arrows(moment) if moment.review else {},
    )


def _arrows(moment: Moment) -> dict[str, list[tuple[int, int]]]:
    moves = {"played": moment.played_piles, "better": moment.hinted_piles}
    return {
        name: [_top_centre(moment.piles[number]) for number in numbers]
        for name, numbers in moves.items()
        if len(numbers) == 2
    }


def _top_centre(pile: Pile) -> tuple[int, int]:
    return centres(pile)[-1] if pile.cards else (pile.x, pile.y)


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
    can_deal = moment.state.can_deal and not hand.is_stock_resting
    if hand.lifted:
        is_live = is_lit = number in moment.moves.get(hand.lifted, ())
    else:
        is_live = number in moment.moves or (pile.role == STOCK and can_deal)
        is_lit = number in moment.hinted_piles[: 2 if moment.is_hinted else 1]
    in_question = hand.lifted or hand.refused
    is_within_reach = bool(in_question and number in moment.tableau.reach(in_question))
    is_counted = hides_cards(pile) or (pile.role == STOCK and not is_face_up)
    marks = (
        ("live", is_live),
        ("lit", is_lit),
        ("played", number in moment.played_piles),
        ("reach", is_within_reach),
        ("loose", is_loose),
        ("empty", not pile.cards),
        ("redeals", pile.role == STOCK and _redeals(moment) and not moment.tableau.OPEN_STOCK),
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


def _redeals(moment: Moment) -> bool:
    return moment.state.can_deal and not moment.state.stock


def _face_down(moment: Moment, count: int, stock: Box) -> PileButton:
    """The rest of a stock whose top card shows. It lies beside that card, and a tap on it deals."""
    is_lit = FACE_DOWN in moment.hinted_piles and not moment.hand.lifted
    marks = [STOCK, "counted" if count else "empty"] + ["redeals"] * _redeals(moment)
    marks += ["lit"] * is_lit + ["played"] * (FACE_DOWN in moment.played_piles)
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
