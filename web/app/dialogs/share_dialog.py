"""Share this deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK
from clock_solitaire.records.sitting import DAILY

from ..scene.clock.moment import Moment
from ..session.address import query_for
from ..words.catalogue import _
from ..words.names import game_name
from .blurbs import outcome
from .copying import Copier

if TYPE_CHECKING:
    from clock_solitaire.records.sitting import Sitting

    from ..browser.dom import Page
    from ..session.session import Session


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
        if state.is_over:
            moment = Moment(self._session)
            lines.append(outcome(state.variant, state.placed))
            lines.append("".join("🟨" if moment.is_finished(n) else "⬛" for n in range(1, 13)))
        self._message.fill("\n".join(lines + [link]))
        self._link.fill(link)


def _invitation(sitting: Sitting) -> str:
    game = _("Clock Solitaire")
    if sitting.variant != CLOCK:
        game = _("Clock Solitaire (%(game)s)", game=game_name(sitting.variant.id))
    if isinstance(sitting.deal, str):
        return _("%(game)s, a real pack", game=game)
    if sitting.source == DAILY:
        return _("%(game)s, daily deal %(number)s", game=game, number=sitting.deal)
    return _("%(game)s, deal %(number)s", game=game, number=sitting.deal)
