"""Share this deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK

from ...dealing.links import query_for
from ...families import family_of
from ...saves.sitting import has_result
from ...scene.praise import first_ending
from ...words.catalogue import _
from ...words.dates import day_name
from ...words.names import game_name, sentences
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
        sitting, state = self._session.sitting, self._session.game.state
        link = self._host.siteAddress() + query_for(sitting)
        lines = [_invitation(sitting)]
        if has_result(state):
            family, first = family_of(state.variant), first_ending(sitting, state.placed)
            result = family.result_name(state.variant, state.placed, "" if first else sitting.helps)
            lines += [sentences(result, first) if first else result, family.picture(state)]
            if state.variant.has_choices and sitting.placed is not None:
                link += f"&beat={sitting.placed}"
                lines[1:1] = [] if sitting.beat is None else [_reply(sitting.placed, sitting.beat)]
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
    if sitting.is_daily:
        return _("%(game)s, daily deal, %(date)s", game=game, date=day_name(sitting.deal))
    return _("%(game)s, deal %(number)s", game=game, number=sitting.deal)
