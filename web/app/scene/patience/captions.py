"""What is written about the table as it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.moves import DEAL, split_move
from clock_solitaire.status import WON

from ...session.dealer import has_sure_wins
from ...words.catalogue import _, ngettext, remembered
from ...words.names import N_, card_name, days_in_a_row, ranks_name, sentences
from ..parts import Caption
from ..praise import near_miss, notable_win
from .design import PILE

if TYPE_CHECKING:
    from clock_solitaire import Card

    from .moment import Moment

REASONS = {
    "back": N_("Cards that have gone home stay there."),
    "deal": N_("There are no more cards to deal."),
    "empty": N_("This place is empty. Choose a card first."),
}


def caption(moment: Moment) -> Caption:
    session, design, card = moment.session, moment.design, moment.subject()
    if moment.state.is_over:
        return _ending(moment)
    if session.refusal:
        pile, kind = session.refusal
        reason = REASONS.get(kind) or design.REASONS.get(kind) or design.REASONS["anywhere"]
        return Caption(card_name(card) if card else moment.heaps[pile].name, _(reason), False)
    if moment.lifted and card:
        if moment.lifted not in moment.moves:
            return Caption(card_name(card), _(design.REASONS["anywhere"]), False)
        return Caption(card_name(card), _("Choose a gold place for it."), True)
    if moment.is_stuck:
        return Caption(
            _("Nothing useful is left"),
            _("No move can add to your score now. Undo, or play it out."),
            False,
        )
    if session.hinted and moment.hint:
        return Caption(_("Hint"), _hint(moment, moment.hint), False)
    if not moment.move:
        return Caption(
            _("How to play") if session.newcomer else _("A fresh deal"), opening_line(moment), False
        )
    if moment.move != DEAL and card:
        return Caption(
            card_name(card), sentences(way(moment, moment.move), four_gone(moment)), False
        )
    headline = card_name(card) if card else _("New cards") if moment.uncovered else design.note()
    advice = four_gone(moment) or _(design.GUIDE if session.newcomer else design.GOAL)
    return Caption(headline or _("New cards"), advice, False)


def opening_line(moment: Moment) -> str:
    session, design = moment.session, moment.design
    if session.settings["deals"] == "winning" and not has_sure_wins(moment.state.variant):
        return _("This game has no sure wins, so this is an ordinary deal.")
    if session.newcomer:
        return _(design.GUIDE)
    return sentences(_(design.GOAL), _("The hints win this deal.") if session.is_sure_win else "")


def way(moment: Moment, move: str, in_hand: Card | None = None) -> str:
    """Where a move takes its card, or the other card of a pair if that is in hand."""
    card, target = split_move(move)
    if target is None:
        return moment.design.to_home(card)
    if isinstance(target, int):
        return _("Into pile %(number)s.", number=target)
    return moment.design.onto(card if target == in_hand else target)


def deal_label(moment: Moment) -> str:
    # NOTE: A verb, on the big button: deal the next cards from the stock.
    return _("Deal") if moment.state.stock else _(moment.design.REDEAL)


def score(moment: Moment) -> str:
    state = moment.state
    return _(moment.design.SCORE, placed=state.placed, cards=state.variant.goal)


def heap_summary(moment: Moment, number: int) -> str:
    heap = moment.heaps[number]
    top = heap.cards[-1] if moment.is_face_up(heap) else None
    under = heap.cards[-2] if heap.role == PILE and heap.fan and len(heap.cards) > 1 else None
    return _summary(heap.name, len(heap.cards), top, under)


def heap_name(moment: Moment, number: int, is_live: bool) -> str:
    """Its summary, and then what can be done with it."""
    if number == moment.lifted:
        # NOTE: This and the next three follow the name of a pile, and are about its top card.
        more = _("Lifted.")
    elif is_live and moment.lifted:
        more = _("Play here.")
    elif number in moment.moves:
        more = _("Can move.")
    else:
        more = _("Covered.") if moment.is_covered(number) else ""
    summary = heap_summary(moment, number)
    return sentences(summary, more) if more else summary


@remembered
def _summary(name: str, count: int, top: Card | None, under: Card | None) -> str:
    # NOTE: Of a pile.
    cards = ngettext("%(count)s card", "%(count)s cards", count) if count else _("empty")
    if top and under:
        cards = _(
            "%(card)s on %(other)s, %(cards)s",
            card=card_name(top),
            other=card_name(under),
            cards=cards,
        )
    elif top:
        cards = (
            card_name(top)
            if count == 1
            else _("%(card)s, %(cards)s", card=card_name(top), cards=cards)
        )
    return _("%(pile)s: %(cards)s", pile=name, cards=cards)


def _hint(moment: Moment, move: str) -> str:
    if move == DEAL:
        return sentences(deal_label(moment))
    return sentences(card_name(split_move(move)[0]), way(moment, move))


def four_gone(moment: Moment) -> str:
    if moment.gained < 4:
        return ""
    return _("All four %(ranks)s leave.", ranks=ranks_name(moment.state.home[-1].rank))


def _ending(moment: Moment) -> Caption:
    state, standing = moment.state, moment.session.standing
    streak = days_in_a_row(standing.days_in_a_row)
    if state.status == WON:
        lead = notable_win(standing) or _(moment.design.WON)
        return Caption(_("You win!"), sentences(lead, score(moment), streak), False)
    headline = near_miss(state.variant.goal - state.placed) or _(moment.design.DEAD_END)
    remark = _("Your best yet!") if standing.is_best else streak or _("Undo can try another way.")
    return Caption(headline, sentences(score(moment), remark), False)
