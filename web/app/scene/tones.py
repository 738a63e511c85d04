"""The sounds that every game makes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Tone = tuple[float, float, float, float]  # hertz, delay, seconds, loudness

# Each partial of a bell: times the pitch, share of the length, loudness.
BELL = ((1, 1.0, 0.14), (2, 0.6, 0.06), (2.76, 0.35, 0.03))
WESTMINSTER = (329.6, 415.3, 370.0, 246.9)
HOUR_BELL = 164.8
BUMP: list[Tone] = [(220, 0, 0.18, 0.08)]


def tick(step: int) -> list[Tone]:
    return [(620 + 28 * step, 0, 0.07, 0.12), (1900, 0, 0.02, 0.04)]


def ring(pitch: float, seconds: float, delay: float = 0) -> list[Tone]:
    return [(pitch * ratio, delay, seconds * share, loudness) for ratio, share, loudness in BELL]


def peal() -> list[Tone]:
    """A win. Its twelve strikes keep time with styles/endings.css."""
    bells = [ring(pitch, 1.2, 0.1 + beat * 0.3) for beat, pitch in enumerate(WESTMINSTER)]
    bells += [ring(HOUR_BELL, 1.6, 1.5 + strike * 0.5) for strike in range(12)]
    return [tone for bell in bells for tone in bell]


def knell() -> list[Tone]:
    """A loss."""
    return ring(146.8, 2.2)
