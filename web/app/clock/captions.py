"""What is written about the table as it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import PACK
from clock_solitaire.cards import KING
from clock_solitaire.status import PLAYING, SECOND_CHANCE

from ..scene.parts import Caption
from ..words.catalogue import _, hourly, ngettext, remembered
from ..words.figures import percent
from ..words.names import card_name, hour_name, listed, ranks_name, sentences
from .moment import CENTRE

if TYPE_CHECKING:
    from .moment import Moment


def caption(moment: Moment) -> Caption:
    state = moment.state
    if moment.held:
        detail = _placing(moment, moment.held.rank)
        return Caption(card_name(moment.held), detail, not moment.hints_hidden)
    if moment.status == SECOND_CHANCE:
        chances = _("Each shows your chance of winning.") if moment.pick_chances else ""
        detail = sentences(_("Pick a gold pile to take the King."), chances)
        return Caption(_("A second chance"), detail, False)
    if moment.status != PLAYING:
        from .endings import ending

        return ending(moment, score(moment))
    if state.last:
        return Caption(card_name(state.last), _after_a_turn(moment), False)
    if moment.session.newcomer:
        return welcome(moment.stopper)
    return Caption(_("A fresh deal"), start_at(state.live), False)


def welcome(stopper: int) -> Caption:
    # NOTE: The first headline that a new player sees.
    return Caption(_("Beat the clock"), sentences(_("Tap the gold pile."), goal(stopper)), False)


def longest() -> Caption:
    """The page keeps this much room, so that nothing below moves as the caption changes."""
    headlines = [card_name(card) for card in PACK]
    details = [welcome(KING).detail, king_went_under(12)]
    return Caption(max(headlines, key=len), max(details, key=len), False)


def goal(stopper: int) -> str:
    if stopper == KING:
        return _("Turn every card before the fourth King to win.")
    return _("Turn every card before the fourth Queen to win.")


def start_at(pile: int) -> str:
    if pile == CENTRE:
        return _("Turn the top card at the centre.")
    return hourly("Turn the top card at %(hour)s o’clock.", pile)


def place_on(pile: int) -> str:
    return _("Place on the centre") if pile == CENTRE else hourly("Place on %(hour)s o’clock", pile)


def king_went_under(pile: int) -> str:
    return hourly("The King went under %(hour)s o’clock. The game ends when it comes up.", pile)


def suspense(moment: Moment) -> str:
    if moment.mood == "brink":
        return ngettext("Only %(count)s card to go!", "Only %(count)s cards to go!", moment.left)
    if moment.mood != "sure" or not moment.left:
        return ""
    if moment.stopper == KING:
        return _("Nothing but Kings to come. Keep turning to win!")
    return _("Nothing but Queens to come. Keep turning to win!")


def score(moment: Moment) -> str:
    placed, cards = moment.state.placed, moment.state.variant.cards
    return _("%(placed)s of %(cards)s cards placed.", placed=placed, cards=cards)


def stoppers_seen(stopper: int, seen: int) -> str:
    return _("%(ranks)s: %(seen)s of 4", ranks=ranks_name(stopper), seen=seen)


def win_chance(share: float, places: int) -> str:
    return _("Win chance %(percent)s", percent=percent(share, places))


@remembered
def pile_summary(pile: int, hidden: int, placed: int, is_finished: bool) -> str:
    name = hour_name(pile)
    if is_finished:
        return _("%(pile)s: finished", pile=name)
    return _(
        "%(pile)s: %(hidden)s face down, %(placed)s placed", pile=name, hidden=hidden, placed=placed
    )


def pile_name(moment: Moment, pile: int) -> str:
    """For a screen reader: the pile's counts, and then whatever else shows on it."""
    summary = pile_summary(pile, moment.hidden(pile), moment.placed(pile), moment.is_finished(pile))
    if moment.loop and moment.hidden(pile):
        cards = listed([card_name(card) for card in moment.state.face_down[pile - 1]])
        looped = _("In the loop.") if pile in moment.loop else ""
        return sentences(summary, _("From the bottom: %(cards)s.", cards=cards), looped)
    if pile in moment.pick_chances:
        return sentences(summary, win_chance(moment.pick_chances[pile], 0))
    if pile in moment.targets and not moment.hints_hidden:
        return sentences(summary, _("Play here."))
    return summary


def _placing(moment: Moment, pile: int) -> str:
    if moment.hand.missed and pile == CENTRE:
        return _("Kings go to the centre.")
    if moment.hand.missed:
        return hourly("%(ranks)s go to %(hour)s o’clock.", pile, ranks=ranks_name(pile))
    if not moment.hints_hidden:
        return place_on(pile)
    if moment.session.newcomer and not moment.state.placed:
        return _("Tap the pile where it belongs, or drag it there.")
    return _("Where does it go?")


def _after_a_turn(moment: Moment) -> str:
    pile = moment.state.live
    if moment.king_went_under:
        return king_went_under(pile)
    if moment.mood == "sure":
        return suspense(moment)
    if moment.stopper_came:
        return _stopper_came(moment)
    following = suspense(moment) or _("Turn the next card there.")
    # NOTE: It follows the name of a card, which may be of any gender.
    return sentences(hourly("Went to %(hour)s o’clock.", pile), following)


def _stopper_came(moment: Moment) -> str:
    seen = moment.stoppers_seen
    if seen == 3 and moment.state.variant.second_chance:
        return _("The third King went to the centre. The fourth brings a second chance.")
    if moment.stopper == KING:
        return (
            _("The first King went to the centre."),
            _("The second King went to the centre."),
            _("The third King went to the centre. One more stops the clock!"),
        )[seen - 1]
    return (
        _("The first Queen went to 12 o’clock."),
        _("The second Queen went to 12 o’clock."),
        _("The third Queen went to 12 o’clock. One more stops the clock!"),
    )[seen - 1]
