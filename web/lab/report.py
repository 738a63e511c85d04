"""The lab's findings, in words."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from app.words.catalogue import _, ngettext
from app.words.figures import decimal, percent, rate, whole
from app.words.names import sentences
from clock_solitaire import win_rate
from clock_solitaire.records.tally import interval

if TYPE_CHECKING:
    from .trial import Trial


def so_far(trial: Trial) -> str:
    if not trial.played:
        return _("No deals yet.")
    return sentences(_won(trial.tally.won, trial.played), _expected(trial, trial.played))


def exact_answer(trial: Trial) -> str:
    if not trial.is_revealed:
        return ""
    exact = _("The exact win rate is %(percent)s.", percent=percent(win_rate(trial.variant), 2))
    return sentences(exact, your_guess(trial))


def your_guess(trial: Trial) -> str:
    guess = trial.guess
    return "" if guess is None else _("You guessed %(percent)s.", percent=percent(guess))


def comparison(trial: Trial) -> str:
    """The class's own games, against the exact odds once they are shown."""
    if not trial.class_counts:
        return ""
    played, won = trial.class_counts
    if trial.is_revealed:
        if _tail(played, won, win_rate(trial.variant)) >= 0.025:
            verdict = _("That is ordinary luck.")
        else:
            verdict = _("Luck alone seldom strays so far. Were the cards well shuffled?")
        return sentences(_won(won, played), _expected(trial, played), verdict)
    low, high = [percent(end) for end in interval(won, played)]
    fits = _("That fits a true rate anywhere from %(low)s to %(high)s.", low=low, high=high)
    here = _("The deals here have won %(percent)s.", percent=rate(trial.tally.won, trial.played))
    return sentences(_won(won, played), fits, here if trial.played else "")


def _won(wins: int, games: int) -> str:
    return ngettext(
        "%(wins)s won in %(count)s deal, or %(percent)s.",
        "%(wins)s won in %(count)s deals, or %(percent)s.",
        games,
        wins=whole(wins),
        percent=rate(wins, games),
    )


def _expected(trial: Trial, games: int) -> str:
    wins = decimal(games * win_rate(trial.variant), 1)
    return _("The odds expect %(wins)s.", wins=wins) if trial.is_revealed else ""


def _tail(games: int, wins: int, chance: float) -> float:
    """The exact chance of so few wins, or of so many, whichever side they are on."""
    if wins > games * chance:
        wins, chance = games - wins, 1 - chance
    ways = math.lgamma(games + 1) - math.lgamma(wins + 1) - math.lgamma(games - wins + 1)
    term = math.exp(ways + wins * math.log(chance) + (games - wins) * math.log(1 - chance))
    total = 0.0
    while term > 1e-9:
        total += term
        term *= wins / (games - wins + 1) * (1 - chance) / chance
        wins -= 1
    return total
