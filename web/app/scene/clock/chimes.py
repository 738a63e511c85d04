"""The tick of a card, the toll of a King and the chime of a win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import WON

from ...session import events
from ..tones import BUMP, knell, peal, ring, tick

if TYPE_CHECKING:
    from ..tones import Tone
    from .moment import Moment

KING_PITCHES = (261.6, 220.0, 185.0, 146.8)


def tones(moment: Moment) -> list[Tone]:
    event = moment.session.event
    if event == events.MISS:
        return BUMP
    if event == events.SOUND:
        return tick(1)
    if event not in (events.TURN, events.PICK):
        return []
    if moment.state.is_over:
        return peal() if moment.status == WON else knell()
    if moment.stopper_came:
        return ring(KING_PITCHES[moment.stoppers_seen - 1], 1.0)
    return tick(moment.state.live)
