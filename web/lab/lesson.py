"""The trials as text, which the tab keeps through a reload or a look at another page."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .reading import read_counts
from .trial import MOST_DEALS, Trial

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire import Variant

ZERO = 48  # A score is the character that is so many after "0".


def as_text(trial: Trial) -> str:
    scores = bytes([ZERO + placed for placed in trial.scores]).decode()
    facts = [trial.seed, len(trial.clocks), trial.guess, trial.is_revealed, trial.class_counts]
    return json.dumps(facts) + "\n" + scores


def from_text(text: str, variant: Variant) -> Trial | None:
    """None if there is none, or another site on this origin has spoilt it."""
    facts, _break, scores = text.partition("\n")
    try:
        return _trial(variant, scores.encode()[:MOST_DEALS], *json.loads(facts))
    except (ValueError, TypeError, IndexError):
        return None


def _trial(
    variant: Variant, scores: bytes, seed: int, clocks: int, guess: Any, shown: Any, counts: Any
) -> Trial:
    trial = Trial(variant, int(seed))
    for score in scores[: len(scores) - clocks]:
        trial.skip(score - ZERO)
    trial.clocks = [trial.play() for _score in scores[trial.played :]]
    trial.guess, trial.is_revealed = guess if guess and 0.01 <= guess <= 1 else None, bool(shown)
    trial.class_counts = read_counts(str(counts[0]), str(counts[1])) if counts else None
    return trial
