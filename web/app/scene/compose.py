"""A whole scene, from a session and its family's layout. It changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dealing.links import query_for
from ..saves.sitting import has_result
from ..settings.options import LOOK
from ..words.names import heading
from . import controls
from .naming import deal_name
from .parts import Keys, Scene, Touch

if TYPE_CHECKING:
    from ..session.session import Session
    from .parts import Layout

# While the next game is awaited, the one on the table takes no moves.
NO_TOUCH = Touch({}, {})
NO_KEYS = Keys(
    held=None,
    held_on_pile=None,
    space_taps=False,
    must_aim=False,
    deal=None,
    hint=None,
    put_down=None,
)


def compose(session: Session, layout: Layout) -> Scene:
    settings, state = session.settings, session.game.state
    variant_id, status = state.variant.id, state.status
    buttons = controls.buttons(session, layout)
    marks = {
        "variant": variant_id,
        "control": settings["control"],
        "autoplay": "" if session.autoplaying else None,
        "waiting": "" if session.is_waiting else None,
        "show": "" if session.hand.celebrating else None,
        "can-share": "" if buttons["share-ending"].label else None,
        "sound": "" if settings["sound"] else None,
        "odds": None if settings.shows_odds else "hidden",
        "placed": str(state.placed),
        "status": status,  # for the styles, since a still's state is "loading"
        "state": status,
    }
    marks.update(layout.marks)
    report: dict[str, object] = {
        "deal": session.game.deal.number,
        "variant": variant_id,
        "state": status,
        "placed": state.placed,
        "card": str(state.last) if state.last else None,
    }
    report.update(layout.report)
    return Scene(
        event=session.event,
        heard=layout.heard,
        heading=heading(variant_id),
        title=deal_name(session.sitting),
        room=layout.room,
        table=layout.table,
        touch=NO_TOUCH if session.is_waiting else layout.touch,
        keys=NO_KEYS if session.is_waiting else layout.keys,
        big_card=layout.big_card,
        caption=layout.caption,
        meters=layout.meters,
        timeline=layout.timeline,
        result=(state.placed, state.variant.goal) if has_result(state) else None,
        buttons=buttons,
        notice="\n".join(session.notices.showing),
        marks=marks,
        look={name: settings[name] for name in LOOK},
        waits=controls.waits(session, layout),
        ticket=session.sitting.ticket(),
        link=query_for(session.sitting) if session.embedded else "",
        overrides=set(settings.overrides),
        report=report,
    )
