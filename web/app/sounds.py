"""The tick of a card, the toll of a King and the chime of a win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.rules import LOST, WON

from .browser import host
from .play import MISS, PICK, TURN

if TYPE_CHECKING:
    from .play import Play

# Each partial of a bell: times the pitch, share of the length, loudness.
BELL = ((1, 1.0, 0.14), (2, 0.6, 0.06), (2.76, 0.35, 0.03))
WESTMINSTER = (329.6, 415.3, 370.0, 246.9, 329.6, 370.0, 415.3, 329.6)
HOUR_BELL = 164.8
KING_PITCHES = (261.6, 220.0, 185.0, 146.8)


def sound(play: Play, change: str) -> None:
    if not play.settings["sound"]:
        return
    if change == MISS:
        host.tone(220, 0, 0.18, 0.08)
    elif change in (TURN, PICK):
        _move(play)


def tick(pile: int) -> None:
    host.tone(620 + 28 * pile, 0, 0.07, 0.12)
    host.tone(1900, 0, 0.02, 0.04)


def _move(play: Play) -> None:
    if play.status == WON:
        for beat, pitch in enumerate(WESTMINSTER):
            _bell(pitch, 0.3 + beat * 0.33, 1.4)
        for strike in range(3):
            _bell(HOUR_BELL, 3.3 + strike * 0.9, 2.4)
    elif play.state.live == play.state.variant.piles:
        _bell(KING_PITCHES[play.stoppers - 1], 0, 2.2 if play.status == LOST else 1.0)
    else:
        tick(play.state.live)


def _bell(pitch: float, delay: float, seconds: float) -> None:
    for ratio, share, loudness in BELL:
        host.tone(pitch * ratio, delay, seconds * share, loudness)
