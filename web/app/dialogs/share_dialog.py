"""Share this deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK, State
from clock_solitaire.records.sitting import has_result
from clock_solitaire.status import WON

from ..scene.clock.moment import CENTRE, finished_hours
from ..scene.praise import first_ending
from ..session.address import query_for
from ..words.catalogue import _, left_to_right
from ..words.dates import day_name
from ..words.names import game_name, sentences
from ..words.results import result_name
from .copying import Copier

if TYPE_CHECKING:
    from clock_solitaire.games import AnyState
    from clock_solitaire.records.sitting import Sitting

    from ..browser.dom import Page
    from ..session.session import Session

# The hours on a square: 0 is the felt, and 13 the centre.
DIAL = ((0, 11, 12, 1, 0), (10, 0, 0, 0, 2), (9, 0, 13, 0, 3), (8, 0, 0, 0, 4), (0, 7, 6, 5, 0))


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
            first = first_ending(sitting, state.placed)
            result = result_name(state.variant, state.placed, "" if first else sitting.helps)
            lines += [sentences(result, first) if first else result, _picture(state)]
            if self._session.family.has_choices and sitting.placed is not None:
                link += f"&beat={sitting.placed}"
                lines[1:1] = [] if sitting.beat is None else [_reply(sitting.placed, sitting.beat)]
        self._message.fill("\n".join(lines + [link]))
        self._link.fill(link)


def _reply(placed: int, beat: int) -> str:
    # NOTE: In a message to the friend who sent the deal. Both are scores.
    return _("You: %(theirs)s. Me: %(mine)s.", theirs=beat, mine=placed)


def _picture(state: AnyState) -> str:
    if not isinstance(state, State):
        lit = 10 * state.placed // state.variant.goal
        return "🟡" * lit + "⚫" * (10 - lit) + ("🔔" if state.status == WON else "")
    hours = ["🟡" if is_finished else "⚫" for is_finished in finished_hours(state)]
    centre = "👑" if state.variant.piles == CENTRE else "🟩"
    marks = ["🟩"] + hours + ["🔔" if state.status == WON else centre]
    return "\n".join([left_to_right("".join([marks[place] for place in row])) for row in DIAL])


def _invitation(sitting: Sitting) -> str:
    game = _("Clock Solitaire")
    if sitting.variant != CLOCK:
        game = _("Clock Solitaire (%(game)s)", game=game_name(sitting.variant.id))
    if isinstance(sitting.deal, str):
        return _("%(game)s, a real pack", game=game)
    if sitting.is_dated:
        return _("%(game)s, daily deal, %(date)s", game=game, date=day_name(sitting.deal))
    return _("%(game)s, deal %(number)s", game=game, number=sitting.deal)
