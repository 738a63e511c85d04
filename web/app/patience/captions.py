"""What is written about the table as it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.cards import KING
from clock_solitaire.moves import DEAL, split_move
from clock_solitaire.status import WON

from ..dealing.dailies import is_proved
from ..scene.naming import with_helps
from ..scene.parts import Caption
from ..scene.praise import first_ending, near_miss, notable_win
from ..words.catalogue import _, ngettext, remembered
from ..words.names import card_name, days_in_a_row, ranks_name, sentences
from ..words.results import outcome
from . import move_names, review_captions
from .tableau import CHOOSE_A_PLACE, PLAIN

if TYPE_CHECKING:
    from clock_solitaire import Card

    from .moment import Moment


def caption(moment: Moment) -> Caption:
    session, hand, tableau, card = moment.session, moment.hand, moment.tableau, moment.in_question()
    if moment.review:
        return review_captions.caption(moment.review)
    if moment.has_ended:
        return _ending(moment)
    if moment.shows_search:
        return Caption(_("Hint"), _("Looking for a way to win…"), False)
    if hand.refused:
        name = card_name(card) if card else moment.piles[hand.refused].name
        return Caption(name, _(hand.reason), False)
    if hand.lifted and card:
        can_move = hand.lifted in moment.moves
        is_alone = card.rank == KING and tableau.PAIRS
        advice = (CHOOSE_A_PLACE if is_alone else tableau.CHOOSE) if can_move else tableau.NO_MOVE
        return Caption(card_name(card), _(advice), can_move)
    if hand.is_warned and moment.hint in (None, DEAL):
        return Caption(
            _("The next deal ends the game"),
            _("The cards would come round in the same order. Other matches may avoid that."),
            False,
        )
    if hand.hinted and moment.hint:
        return Caption(_("Hint"), move_names.to_make(tableau, moment.hint), False)
    if advice := tableau.advice():
        return Caption(card_name(moment.free[0]), advice, False)
    if _has_lost_its_moves(moment):
        return Caption(_("Already played"), opening_line(moment), False)
    if not moment.move:
        return Caption(
            _("How to play") if session.newcomer else _("A fresh deal"), opening_line(moment), False
        )
    return Caption("", _(tableau.GUIDE if session.newcomer else tableau.GOAL), False)


def opening_line(moment: Moment) -> str:
    session, tableau = moment.session, moment.tableau
    if _has_lost_its_moves(moment):
        stands = first_ending(session.sitting, None)
        return sentences(stands, _("Its moves were not kept, so this is a fresh try."))
    if session.newcomer:
        return sentences(_(tableau.GUIDE), _promise(moment), to_beat(moment))
    is_sure = _("The hints win this deal.") if session.is_sure_win else _promise(moment)
    return sentences(_(tableau.GOAL), is_sure, to_beat(moment))


def _promise(moment: Moment) -> str:
    return _("This one can be won.") if is_proved(moment.session.sitting) else ""


def _has_lost_its_moves(moment: Moment) -> bool:
    """Of an old day, the calendar keeps only the result."""
    sitting = moment.session.sitting
    return sitting.placed is not None and not sitting.moves


def to_beat(moment: Moment) -> str:
    beat = moment.session.sitting.beat
    return "" if beat is None else _("Your friend scored %(score)s.", score=beat)


def way(moment: Moment, move: str, in_hand: Card | None = None) -> str:
    """Says where a move goes. For a pair, it names the card that is not in hand."""
    card, target = split_move(move)
    if target is None:
        return moment.tableau.to_home(card)
    if isinstance(target, int):
        return _("Into pile %(number)s.", number=target)
    return moment.tableau.onto(card if target == in_hand else target)


def score(moment: Moment) -> str:
    state = moment.state
    return _(moment.tableau.SCORE, placed=state.placed, cards=state.variant.goal)


def pile_summary(moment: Moment, number: int) -> str:
    pile = moment.piles[number]
    top = pile.cards[-1] if moment.is_face_up(pile) else None
    under = pile.cards[-2] if pile.role == PLAIN and pile.fan and len(pile.cards) > 1 else None
    return _summary(pile.name, len(pile.cards), top, under)


def pile_name(moment: Moment, number: int, is_live: bool) -> str:
    """For a screen reader: what is on the pile, and then what can be done with it."""
    if number == moment.hand.lifted:
        # NOTE: This and the next three follow the name of a pile, and are about its top card.
        more = _("Lifted.")
    elif is_live and moment.hand.lifted:
        more = _("Play here.")
    elif number in moment.moves:
        more = _("Can move.")
    else:
        more = _("Covered.") if moment.is_covered(number) else ""
    summary = pile_summary(moment, number)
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


def four_gone(moment: Moment) -> str:
    if moment.gained < 4:
        return ""
    return _("All four %(ranks)s leave.", ranks=ranks_name(moment.state.home[-1].rank))


def _ending(moment: Moment) -> Caption:
    state, milestones = moment.state, moment.session.history.milestones
    streak = days_in_a_row(moment.hand.new_streak)
    first = first_ending(moment.session.sitting, state.placed)
    race = _race(moment.session.sitting.placed, moment.session.sitting.beat)
    if state.status == WON and first:
        headline = _("Solved!") if moment.session.sitting.solved else _("You win!")
        return Caption(headline, sentences(race, first, streak), False)
    if state.status == WON:
        lead = race or sentences(notable_win(milestones) or _(moment.tableau.WON), score(moment))
        return Caption(_("You win!"), sentences(lead, _help_to_win(moment), streak), False)
    cause = _("Nothing useful is left") if state.is_stuck else _(moment.tableau.DEAD_END)
    headline = near_miss(state.variant.goal - state.placed) or cause
    remark = first or (_("Your best yet!") if milestones.is_best else _promise(moment))
    return Caption(headline, sentences(race or score(moment), remark, streak), False)


def _race(mine: int | None, theirs: int | None) -> str:
    if mine is None or theirs is None:
        return ""
    if mine == theirs:
        return _("You and your friend both scored %(score)s.", score=mine)
    if mine > theirs:
        return _("You beat your friend, %(mine)s to %(theirs)s!", mine=mine, theirs=theirs)
    return _("Your friend did better, %(theirs)s to %(mine)s.", mine=mine, theirs=theirs)


def _help_to_win(moment: Moment) -> str:
    """Older saves kept no note of hints, so only a win that has just come is called clean."""
    variant, helps = moment.state.variant, moment.session.sitting.helps
    if moment.session.embedded:
        return ""
    if helps:
        return with_helps(outcome(variant, variant.goal), helps)
    return _("No hints, and no Undo!") if moment.hand.follows_move else ""
