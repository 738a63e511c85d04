"""What every game's endings say."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words.catalogue import _, ngettext

if TYPE_CHECKING:
    from ..saves.sitting import Sitting
    from ..session.history import Milestones

CLOSE = 3  # cards left


def near_miss(left: int) -> str:
    if left == 1:
        return _("One card short!")
    return _("So close!") if left <= CLOSE else ""


def first_ending(sitting: Sitting, placed: int | None) -> str:
    """Why the record will disagree with this ending, if it will."""
    if sitting.placed in (None, placed):
        return ""
    # NOTE: After Undo or Restart. The statistics keep the score at which the game first ended.
    return _(
        "The first ending stands: %(placed)s of %(cards)s.",
        placed=sitting.placed,
        cards=sitting.variant.goal,
    )


def notable_win(milestones: Milestones) -> str:
    if milestones.is_first_win:
        return _("Your first win!")
    wins = milestones.wins_in_a_row
    return ngettext("%(count)s win in a row!", "%(count)s wins in a row!", wins) if wins > 1 else ""
