"""What is heard in a game with choices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.moves import DEAL, split_move

from ..scene.naming import deal_name
from ..scene.speech import Speaker
from ..scene.tones import ring, tick
from ..session import events
from ..words.catalogue import _
from ..words.names import card_name, game_name, listed, sentences
from . import captions, review_captions
from .games import tableau_of

if TYPE_CHECKING:
    from ..scene.parts import Button, Caption
    from ..scene.tones import Tone
    from .moment import Moment

MOST_READ = 10  # More free cards than this are read out only when asked for.


class PatienceSpeaker(Speaker):
    def __init__(self, moment: Moment, caption: Caption, big_button: Button | None) -> None:
        super().__init__(moment.session, caption, big_button)
        self.moment = moment

    def aloud(self) -> str:
        moment, event = self.moment, self.session.event
        if moment.is_running and moment.move == DEAL:
            return ""
        if event == events.TURN and moment.move == DEAL and not moment.has_ended:
            return sentences(*[card_name(card) for card in moment.uncovered])
        if event == events.TURN and not (moment.has_ended or self.caption.headline):
            return _went(moment)
        is_news = event in (events.DEAL, events.TURN, events.MISS, events.HINT, events.WHY)
        return self.whole_caption() if is_news or moment.hand.lifted else ""

    def name(self) -> str:
        return sentences(game_name(self.session.game.variant.id), deal_name(self.session.sitting))

    def opening(self) -> str:
        has_letters = self.session.settings["letters"]
        keys = _("T reads the table, and H gives a hint.") if has_letters else ""
        return sentences(self.name(), captions.opening_line(self.moment), _free(self.moment), keys)

    def move(self) -> str:
        moment = self.moment
        # Of the deals that one press makes, only the last is told, and any that remakes the stock.
        is_passing = moment.is_running and moment.move == DEAL and moment.before.stock
        if self.session.autoplaying or is_passing:
            return ""
        told = _dealt(moment) if moment.move == DEAL else _moved(moment)
        is_news = moment.has_ended or moment.hand.is_warned
        return sentences(told, self.what_next() if is_news else moment.tableau.advice())

    def move_tones(self) -> list[Tone]:
        state, gained = self.moment.state, self.moment.gained
        if gained >= 4:
            return ring(329.6, 1.0)
        # Cards that score climb in pitch as the win comes nearer.
        return tick(4 + 14 * state.placed // state.variant.goal if gained else 0)

    def remark(self) -> str:
        if self.session.event == events.LIFT:
            return _lifted(self.moment)
        return self.what_next() if self.moment.review else self.whole_caption()

    def progress(self) -> str:
        tableau = self.moment.tableau
        score = sentences(captions.score(self.moment), captions.to_beat(self.moment))
        suits = tableau.suits()
        return sentences(score, tableau.note(), suits.name if suits else "")

    def whole_table(self) -> str:
        return sentences(*[captions.pile_summary(self.moment, n) for n in self.moment.numbers])

    def what_next(self) -> str:
        if review := self.moment.review:
            timeline = review_captions.timeline(self.moment, review, self.caption)
            buttons = review_captions.buttons(self.moment, review) + (timeline.turning_point,)
            return sentences(timeline.name, *[each.label for each in buttons if each.enabled])
        if self.moment.has_ended:
            return self.ending()
        return self.whole_caption() if self.moment.hand.is_warned else _free(self.moment)

    def autoplay_is_on(self) -> str:
        return _("Autoplay is on.")


def _dealt(moment: Moment) -> str:
    names = [card_name(card) for card in moment.uncovered]
    turned = "" if moment.before.stock else _(moment.tableau.REDEALT)
    dealt = _("Dealt: %(cards)s.", cards=listed(names)) if names else ""
    emptied = "" if moment.state.stock else _("The stock is empty.")
    return sentences(turned, dealt, captions.four_gone(moment), emptied)


def _went(moment: Moment) -> str:
    card = card_name(split_move(moment.move)[0])
    return sentences(card, captions.way(moment, moment.move), captions.four_gone(moment))


def _moved(moment: Moment) -> str:
    names = [card_name(card) for card in moment.uncovered]
    freed = _("Now free: %(cards)s.", cards=listed(names)) if names else ""
    suits = moment.tableau.suits()
    order = suits.name if suits and suits != tableau_of(moment.before).suits() else ""
    return sentences(_went(moment), order, freed)


def _lifted(moment: Moment) -> str:
    lifted = moment.hand.lifted
    if not lifted:
        # NOTE: The card that was lifted has been put back.
        return _("Put down.")
    card, moves = moment.top(lifted), sorted(set(moment.moves.get(lifted, {}).values()))
    ways = [captions.way(moment, move, card) for move in moves]
    return sentences(_("In hand: %(card)s.", card=card_name(card)), *ways)


def _free(moment: Moment) -> str:
    names = [card_name(card) for card in moment.free[: MOST_READ + 1]]
    return _("Free: %(cards)s.", cards=listed(names)) if 0 < len(names) <= MOST_READ else ""
