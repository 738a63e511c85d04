"""What is heard in Clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import PLAYING, SECOND_CHANCE

from ..scene.naming import deal_name
from ..scene.speech import Speaker
from ..scene.tones import ring, tick
from ..session import events
from ..words.catalogue import _, hourly, pgettext
from ..words.figures import percent
from ..words.names import card_name, sentences
from . import captions
from .moment import CENTRE

if TYPE_CHECKING:
    from clock_solitaire import Card

    from ..scene.parts import Button, Caption
    from ..scene.tones import Tone
    from .moment import Moment

KING_PITCHES = (261.6, 220.0, 185.0, 146.8)


class ClockSpeaker(Speaker):
    def __init__(self, moment: Moment, caption: Caption, big_button: Button | None) -> None:
        super().__init__(moment.session, caption, big_button)
        self.moment = moment

    def aloud(self) -> str:
        """Each card and its hour, and little else."""
        moment, event, last = self.moment, self.session.event, self.moment.state.last
        if event in (events.MISS, events.HINT):
            return self.caption.detail
        if event not in events.TABLE_CHANGES:
            return ""
        if moment.held:
            return card_name(moment.held) if moment.hints_hidden else moved(moment.held)
        card = moved(last) if last and event == events.TURN else ""
        return sentences(card, self.caption.headline if moment.status != PLAYING else "")

    def opening(self) -> str:
        goal = captions.goal(self.moment.stopper)
        return sentences(deal_name(self.session.sitting), goal, self.what_next())

    def move(self) -> str:
        moment, state = self.moment, self.moment.state
        if self.session.event == events.PICK:
            return sentences(captions.king_went_under(state.live), self.what_next())
        if not state.last or (self.session.autoplaying and not moment.stopper_came):
            return ""
        kings = self._stoppers() if moment.stopper_came else ""
        # Saying where the card went has already named the pile to turn next.
        following = "" if moment.status == PLAYING and not moment.held else self.what_next()
        return sentences(moved(state.last), kings, captions.suspense(moment), following)

    def move_tones(self) -> list[Tone]:
        if self.moment.stopper_came:
            return ring(KING_PITCHES[self.moment.stoppers_seen - 1], 1.0)
        return tick(self.moment.state.live)

    def remark(self) -> str:
        return self.caption.detail

    def progress(self) -> str:
        return sentences(captions.score(self.moment), self._stoppers())

    def whole_table(self) -> str:
        moment, chance = self.moment, self.moment.chance()
        piles = [
            captions.pile_summary(n, moment.hidden(n), moment.placed(n), moment.is_finished(n))
            for n in range(1, moment.state.variant.piles + 1)
        ]
        return sentences("" if chance is None else captions.win_chance(chance, 1), *piles)

    def what_next(self) -> str:
        moment = self.moment
        if moment.status == PLAYING and self.session.autoplaying:
            return ""
        if moment.held:
            hint = "" if moment.hints_hidden else captions.place_on(moment.held.rank)
            return sentences(_("In hand: %(card)s.", card=card_name(moment.held)), hint)
        if moment.status == PLAYING:
            return captions.start_at(moment.state.live)
        return _picks(moment) if moment.status == SECOND_CHANCE else self.ending()

    def autoplay_is_on(self) -> str:
        return _("Autoplay is on. Only the cards that can stop the clock are read out.")

    def _stoppers(self) -> str:
        return captions.stoppers_seen(self.moment.stopper, self.moment.stoppers_seen)


def moved(card: Card) -> str:
    if card.rank == CENTRE:
        return _("%(card)s to the centre.", card=card_name(card))
    return hourly("%(card)s to %(hour)s o’clock.", card.rank, card=card_name(card))


def _picks(moment: Moment) -> str:
    offers = [
        hourly("%(hour)s o’clock, %(percent)s", n, percent=percent(moment.pick_chances[n], 0))
        if moment.pick_chances
        else hourly("%(hour)s o’clock", n)
        for n in moment.targets
    ]
    piles = pgettext("between items that have commas", "; ").join(offers)
    return _("A second chance. Pick a pile to take the King: %(piles)s.", piles=piles)
