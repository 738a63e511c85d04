"""The buttons and timers that every game has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import WON

from ..dealing.dailies import is_still_to_win
from ..dealing.dealer import lacks_the_wanted_win
from ..saves.sitting import has_result
from ..session import events, next_game
from ..session.actions import action
from ..settings.options import CHOICES
from ..words.catalogue import _
from ..words.names import game_name
from .parts import Button, Wait

if TYPE_CHECKING:
    from ..session.actions import Action
    from ..session.session import Session
    from .parts import Layout

HIDDEN = Button("", None, True)

BEAT_MS = {"slow": 2000, "normal": 1100, "fast": 330}
FIRST_BEAT_MS = 300
CELEBRATION_MS = 8200
REST_MS = 1400  # A control that changes its meaning waits until the taps have stopped for so long.


def buttons(session: Session, layout: Layout) -> dict[str, Button]:
    game, hand, autoplaying = session.game, session.hand, session.autoplaying
    is_over = has_result(game.state) and not hand.is_looking_back
    sound, timeline = session.settings["sound"], layout.timeline
    new_deal, share = (
        action(next_game.give_up_and_deal, session),
        action(session.tell, events.SHARE),
    )
    can_share = is_over and not session.embedded
    shares_a_win = can_share and game.state.status == WON

    # NOTE: A verb: send your own score back to the friend who sent this deal.
    share_label = _("Share") if session.sitting.beat is None else _("Reply")

    primary = layout.primary
    if is_over:
        primary = layout.at_ending or way_on(session)
    secondary = Button(share_label, share, True) if shares_a_win else _offer(session, layout)
    autoplay: Action | None = action(next_game.switch_autoplay, session, not autoplaying)
    if hand.resting:
        # The second button rests too, since it has just taken part of the first one's place.
        too_soon = action(hand.press_too_soon)
        primary, secondary = [Button(each.label, too_soon, False) for each in (primary, secondary)]
        # A Pause pressed just too late would land on Autoplay, and deal again.
        autoplay = None if is_over else autoplay
    can_undo = game.can_undo or hand.follows_restart
    # Undo stops autoplay, even before its first card.
    undo: Action | None = action(session.undo) if can_undo else action(session.set_autoplay, False)
    if hand.is_looking_back:  # They go by the table as it is shown.
        undo, autoplay = layout.keys.put_down, secondary.action
    redo = action(session.redo) if game.can_redo else None
    can_restart = game.can_undo and not lacks_the_wanted_win(session.sitting, session.settings)
    restart = action(session.restart) if can_restart else None
    autoplay_label = _("Pause") if autoplaying else _("Autoplay")
    if session.settings.is_for_a_child and not autoplaying:
        autoplay_label, autoplay = "", None
    found = {
        "primary": primary,
        "secondary": secondary,
        "hint": layout.hint or HIDDEN,
        # NOTE: This, Redo, Restart, Autoplay and New deal share one row, at about 9 letters each.
        "undo": Button(_("Undo"), undo, can_undo),
        "redo": Button(_("Redo"), redo, game.can_redo),
        "restart": Button(_("Restart"), restart, can_restart),
        "autoplay": Button(autoplay_label, autoplay, True),
        "new-deal": Button(_("New deal"), new_deal, True),
        "share-ending": Button(share_label if can_share and not shares_a_win else "", share, True),
        "today": _today(session),
        "turning-point": timeline.turning_point if timeline else HIDDEN,
        "close-review": Button(_("Close"), layout.keys.put_down, True) if timeline else HIDDEN,
    }
    if session.is_waiting:
        found = {name: Button(each.label, None, False) for name, each in found.items()}
        found["primary"] = Button(_("One moment…"), None, False)
    toggle = action(session.change_setting, "sound", not sound)
    found["sound"] = Button("" if session.embedded else _("Sound"), toggle, True)
    return found


def _today(session: Session) -> Button:
    """It opens this game's daily. After one that may be tried again, it is the way on."""
    history, sitting = session.history, session.sitting
    following = history.next_daily if history.next_daily and is_still_to_win(sitting) else None
    is_shown = session.offers_dailies and (history.offers_daily or following)
    game = None if history.offers_daily else following
    # NOTE: Beside an icon, for today's deal. About 6 letters fit.
    label = _("Today") if is_shown else ""
    return Button(label, action(next_game.open_day, session, None, game), True)


def way_on(session: Session) -> Button:
    deal = Button(_("Next deal"), action(next_game.give_up_and_deal, session), True)
    return next_daily(session) or deal


def next_daily(session: Session) -> Button | None:
    """After a daily's ending: the next of today's, and at last sharing them."""
    if not (has_result(session.game.state) and session.sitting.date and session.offers_dailies):
        return None
    if game := session.history.next_daily:
        label = _("Today: %(game)s", game=game_name(game.id))
        return Button(label, action(next_game.open_day, session, None, game), True)
    return Button(_("Share the day"), action(session.tell, events.SHARE_DAY), True)


def waits(session: Session, layout: Layout) -> list[Wait]:
    hand, job = session.hand, session.job
    if job:
        due = [Wait(action(job.step), 0, False, None)]
    elif session.autoplaying:
        beat = int(BEAT_MS[session.settings["speed"]] * layout.beats)
        pause = FIRST_BEAT_MS if session.event == events.AUTOPLAY else beat
        due = [Wait(action(hand.play_by_itself), pause, True, hand)]
    else:
        due = list(layout.waits)
    if hand.resting:
        due.append(Wait(action(hand.wake), REST_MS, False, hand.early_presses))
    if hand.celebrating:
        due.append(Wait(action(hand.stop_celebrating), CELEBRATION_MS, False, None))
    return due


def _offer(session: Session, layout: Layout) -> Button:
    """The button beside the big one."""
    if session.autoplaying:
        speeds, speed = CHOICES["speed"], session.settings["speed"]
        labels = {"slow": _("Speed: slow"), "normal": _("Speed: normal"), "fast": _("Speed: fast")}
        following = speeds[(speeds.index(speed) + 1) % len(speeds)]
        return Button(labels[speed], action(session.change_setting, "speed", following), True)
    if layout.offer:
        return layout.offer
    way_back = session.history.way_back
    if way_back and not lacks_the_wanted_win(way_back, session.settings):
        return Button(_("Back to last game"), action(next_game.resume, session, way_back.id), True)
    return HIDDEN
