"""A tap that came while Python was loading: see web/loader/first-paint/early-tap.js."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import family_of

if TYPE_CHECKING:
    from ...session.session import Session
    from ..stage import Stage


def play_early_tap(session: Session, stage: Stage, target: str, seen: str) -> None:
    """`seen` is the position in the still that was showing, if any."""
    if target and not session.job:
        scene = stage.scene
        meant = (
            scene.buttons[target].action
            if target == "primary"
            else scene.touch.taps.get(int(target))
        )
        saw_it = seen == session.sitting.position
        session.act(family_of(session.game.variant).early_tap(session, meant, saw_it))
