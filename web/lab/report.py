"""The lab's findings, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from app.words.catalogue import _, ngettext
from app.words.figures import decimal, percent, rate, whole
from app.words.names import sentences
from clock_solitaire import win_rate

from .luck import fitting_chances, usual_rates

if TYPE_CHECKING:
    from .trial import Trial


def so_far(trial: Trial) -> str:
    if not trial.played:
        return _("No deals yet.")
    return sentences(_won(trial.totals.won, trial.played), _expected(trial, trial.played))


def exact_answer(trial: Trial) -> str:
    if not trial.is_revealed:
        return ""
    exact = _("The exact win rate is %(percent)s.", percent=percent(win_rate(trial.variant), 2))
    yours = _("You guessed %(percent)s.", percent=guessed(trial.guess))
    return sentences(exact, yours if trial.guess else "")


def guessed(guess: float | None) -> str:
    return percent(guess, guess_places(guess)) if guess else "–"


def guess_places(guess: float) -> int:
    """As many decimals as its percentage was given with."""
    hundredths = round(10_000 * guess)
    return 2 if hundredths % 10 else 1 if hundredths % 100 else 0


def one_in(guess: float) -> str:
    tenths = round(10 / guess)
    games = decimal(1 / guess, 1 if tenths < 100 and tenths % 10 else 0)
    # NOTE: Under a guess at the win rate. games: such as 4 or 2.5.
    return _("That is about 1 in %(games)s.", games=games)


def comparison(trial: Trial) -> str:
    """The class's own games, against the exact odds once they are shown."""
    if not trial.class_counts:
        return ""
    played, won = trial.class_counts
    if trial.is_revealed:
        lowest, highest = usual_rates(played, win_rate(trial.variant))
        if lowest <= won / played <= highest:
            verdict = _("That is ordinary luck.")
        else:
            verdict = _("Luck alone seldom strays so far. Were the cards well shuffled?")
        return sentences(_won(won, played), _expected(trial, played), verdict)
    low, high = [percent(end) for end in fitting_chances(won, played)]
    fits = _("That fits a true rate anywhere from %(low)s to %(high)s.", low=low, high=high)
    here = _("The deals here have won %(percent)s.", percent=rate(trial.totals.won, trial.played))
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
