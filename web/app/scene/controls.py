"""The buttons, keys and timers that every game has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import PLAYING, WON

from ..session import events
from ..session.options import CHOICES
from ..words.catalogue import _
from .parts import Button

if TYPE_CHECKING:
    from ..session.session import Action, Session
    from .parts import Layout

PLAY, HINT, WAKE, END_SHOW = ("play",), ("hint",), ("wake",), ("end_show",)
WAKE_ANYWAY, FINISH, SEEK = ("wake_anyway",), ("move",), ("seek",)
SHARE = ("share",)  # The one action that is a dialog's, and not the session's.

BEAT_MS = {"slow": 2000, "normal": 1100, "fast": 330}
FIRST_BEAT_MS = 300
FINISH_MS = 380
HINT_AFTER_MS = 6000
SHOW_MS = 8200
# After an ending the big button rests. Fast taps keep it resting, but only for so long.
QUIET_MS, BETWEEN_FAST_TAPS_MS, LONGEST_REST_MS = 1200, 800, 5000
# At a choice it only waits for long enough that the choice is seen.
CHOICE_MS = 900


def buttons(session: Session, layout: Layout, embedded: bool) -> dict[str, Button]:
    game, autoplaying = session.game, session.autoplaying
    is_over = game.state.is_over
    primary = Button(_("Next deal"), ("new_deal",), True) if is_over else layout.primary
    secondary = (not autoplaying and layout.offer) or _offer(session, not embedded)
    autoplay: Action | None = ("set_autoplay", not autoplaying)
    if session.resting:
        # The second has just appeared where the first was.
        too_soon = ("press_too_soon",) if is_over else None
        primary, secondary = [Button(each.label, too_soon, False) for each in (primary, secondary)]
        # At an ending it would deal again, and a Pause that came just too late must not.
        autoplay = None if is_over else autoplay
    if session.errand:
        primary = Button(_("One moment…"), None, False)
    sound, today = session.settings["sound"], session.todays_deal
    offers_today = today and not embedded and session.settings["deals"] == "all"
    offers_sharing = is_over and not embedded and secondary.label != _("Share")
    undo = ("undo",) if game.can_undo else ("set_autoplay", False)
    return {
        "primary": primary,
        "secondary": secondary,
        "hint": layout.hint or Button("", None, True),
        # NOTE: This, Redo, Restart, Autoplay and New deal share one row, at about 9 letters each.
        "undo": Button(_("Undo"), undo, game.can_undo),
        "redo": Button(_("Redo"), ("redo",) if game.can_redo else None, game.can_redo),
        "restart": Button(_("Restart"), ("restart",) if game.can_undo else None, game.can_undo),
        "autoplay": Button(_("Pause") if autoplaying else _("Autoplay"), autoplay, True),
        "new-deal": Button(_("New deal"), ("new_deal",), True),
        "share-ending": Button(_("Share") if offers_sharing else "", SHARE, True),
        # NOTE: Under a tiny icon, for today's deal. About 6 letters fit.
        "today": Button(_("Today") if offers_today else "", ("open_day",), True),
        "sound": Button(
            "" if embedded else _("Sound"), ("change_setting", "sound", not sound), True
        ),
    }


def keys(session: Session, layout: Layout, primary: Button) -> dict[str, Action | None]:
    """A held key turns cards, but never makes a choice or deals again."""
    held = primary.action if session.game.state.status == PLAYING or session.resting else None
    return dict({"held": held, "held-on-pile": held}, **layout.keys)


def waits(session: Session, layout: Layout) -> dict[Action, int]:
    due: dict[Action, int] = {}
    if session.autoplaying and not session.errand:
        beat = int(BEAT_MS[session.settings["speed"]] * layout.beats)
        due[PLAY] = FIRST_BEAT_MS if session.event == events.AUTOPLAY else beat
    elif session.finishing:
        due[FINISH] = FINISH_MS
    if session.seeking:
        due[SEEK] = 0
    if layout.hint_is_due:
        due[HINT] = HINT_AFTER_MS
    if session.resting:
        due[WAKE] = QUIET_MS if session.game.state.is_over else CHOICE_MS
        if session.event == events.TOO_SOON:
            due[WAKE] = BETWEEN_FAST_TAPS_MS
        due[WAKE_ANYWAY] = LONGEST_REST_MS
    if session.celebrating:
        due[END_SHOW] = SHOW_MS
    return due


def _offer(session: Session, can_share: bool) -> Button:
    if session.game.state.status == WON and can_share:
        return Button(_("Share"), SHARE, True)
    if session.autoplaying:
        speeds, speed = CHOICES["speed"], session.settings["speed"]
        labels = {"slow": _("Speed: slow"), "normal": _("Speed: normal"), "fast": _("Speed: fast")}
        following = speeds[(speeds.index(speed) + 1) % len(speeds)]
        return Button(labels[speed], ("change_setting", "speed", following), True)
    if session.way_back:
        return Button(_("Back to last game"), ("resume", session.way_back), True)
    return Button("", None, True)
