"""Share this deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK

from ...dealing.links import query_for
from ...families import family_of
from ...words.catalogue import _
from ...words.dates import day_name
from ...words.names import game_name
from .copying import Copier

if TYPE_CHECKING:
    from ...saves.sitting import Sitting
    from ...session.session import Session
    from ..page import Page


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._host = page.host
        self._session = session
        self._message = Copier(page, "share-text", "share-status")
        self._link = Copier(page, "share-link", "share-status")
        page["share-send"].on_click(self._message.share)
        page["share-copy"].on_click(self._link.copy)

    def fill(self) -> None:
        sitting = self._session.sitting
        link = self._host.siteAddress() + query_for(sitting)
        lines = [_invitation(sitting)]
        if (placed := sitting.placed) is not None:
            family = family_of(sitting.variant)
            if sitting.beat is not None:
                lines.append(_reply(placed, sitting.beat))
            lines.append(family.result_name(sitting.variant, placed, sitting.helps, sitting.solved))
            lines.append(family.picture(self._session.game, placed))
            link += f"&beat={placed}" if sitting.variant.has_choices else ""
        self._message.fill("\n".join(lines + [link]))
        self._link.fill(link)


def _reply(placed: int, beat: int) -> str:
    # NOTE: In a message to the friend who sent the deal. Both are scores.
    return _("You: %(theirs)s. Me: %(mine)s.", theirs=beat, mine=placed)


def _invitation(sitting: Sitting) -> str:
    game = _("Clock Solitaire")
    if sitting.variant != CLOCK:
        game = _("Clock Solitaire (%(game)s)", game=game_name(sitting.variant.id))
    if isinstance(sitting.deal, str):
        return _("%(game)s, a real pack", game=game)
    if sitting.date:
        return _("%(game)s, daily deal, %(date)s", game=game, date=day_name(sitting.date))
    return _("%(game)s, deal %(number)s", game=game, number=sitting.deal)
