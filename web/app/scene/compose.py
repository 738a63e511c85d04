"""The one function from a session to a scene. It changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..session import events
from ..session.address import query_for
from ..session.options import LOOK
from ..words.catalogue import _
from ..words.names import deal_name, game_name
from . import controls
from .clock.layout import lay_out as clock
from .parts import Scene

if TYPE_CHECKING:
    from ..session.session import Session
    from .parts import Layout

# Those that only some games have.
_NO_MARKS = {"hints": None, "mood": None, "why": None, "patience": None}


def compose(session: Session, embedded: bool = False) -> Scene:
    settings, state = session.settings, session.game.state
    variant_id, status = state.variant.id, state.status
    layout = _lay_out(session)
    buttons = controls.buttons(session, layout, embedded)
    marks = {
        "variant": variant_id,
        "control": settings["control"],
        "autoplay": "" if session.autoplaying else None,
        "waiting": "" if session.errand else None,
        "show": "" if session.celebrating else None,
        "sound": "" if settings["sound"] else None,
        "pointing": "" if session.is_pointing else None,
        "odds": None if settings["odds"] else "hidden",
        "placed": str(state.placed),
        "state": status,
    }
    marks.update(_NO_MARKS)
    marks.update(layout.marks)
    report = {
        "deal": session.game.deal.number,
        "variant": variant_id,
        "state": status,
        "placed": state.placed,
        "card": str(state.last) if state.last else None,
    }
    report.update(layout.report)
    return Scene(
        event=session.event,
        speech=_("One moment…") if session.event == events.WAIT else layout.speech,
        aloud=layout.aloud if settings["voice"] else None,
        tones=layout.tones if settings["sound"] else [],
        heading=_("Clock Solitaire") if variant_id == "clock" else game_name(variant_id),
        title=deal_name(session.sitting),
        table=layout.table,
        big_card=layout.big_card,
        caption=layout.caption,
        meters=layout.meters,
        buttons=buttons,
        keys=controls.keys(session, layout, buttons["primary"]),
        notice="\n".join(session.notices.showing),
        marks=marks,
        look={name: settings[name] for name in LOOK},
        waits=controls.waits(session, layout),
        ticket=session.sitting.ticket(),
        link=query_for(session.sitting) if embedded else "",
        overrides=set(settings.overrides),
        report=report,
    )


def _lay_out(session: Session) -> Layout:
    if not session.has_choices:
        return clock(session)
    from .patience.layout import lay_out

    return lay_out(session)
