"""The tick of a card, the toll of a King and the chime of a win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import LOST, WON

from ...session import events

if TYPE_CHECKING:
    from .moment import Moment

    Tone = tuple[float, float, float, float]  # hertz, delay, seconds, loudness

# Each partial of a bell: times the pitch, share of the length, loudness.
BELL = ((1, 1.0, 0.14), (2, 0.6, 0.06), (2.76, 0.35, 0.03))
WESTMINSTER = (329.6, 415.3, 370.0, 246.9)
# The twelve strikes keep time with styles/endings.css.
HOUR_BELL = 164.8
KING_PITCHES = (261.6, 220.0, 185.0, 146.8)


def tones(moment: Moment) -> list[Tone]:
    event = moment.session.event
    if event == events.MISS:
        return [(220, 0, 0.18, 0.08)]
    if event == events.SOUND:
        return _tick(1)
    if event not in (events.TURN, events.PICK):
        return []
    if moment.status == WON:
        bells = [(pitch, 0.1 + beat * 0.3, 1.2) for beat, pitch in enumerate(WESTMINSTER)]
        return _ring(bells + [(HOUR_BELL, 1.5 + strike * 0.5, 1.6) for strike in range(12)])
    if moment.stopper_came:
        seconds = 2.2 if moment.status == LOST else 1.0
        return _ring([(KING_PITCHES[moment.stoppers_seen - 1], 0, seconds)])
    return _tick(moment.state.live)


def _tick(pile: int) -> list[Tone]:
    return [(620 + 28 * pile, 0, 0.07, 0.12), (1900, 0, 0.02, 0.04)]


def _ring(bells: list[tuple[float, float, float]]) -> list[Tone]:
    return [
        (pitch * ratio, delay, seconds * share, loudness)
        for pitch, delay, seconds in bells
        for ratio, share, loudness in BELL
    ]
