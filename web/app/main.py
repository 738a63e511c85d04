"""The start. PyScript runs `start`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from clock_solitaire import ClockError

from .dealing.dealer import Dealer
from .dealing.links import read_score
from .dealing.opening import Opening
from .dom.dialogs import fill_dialogs_as_they_open
from .dom.input.buttons import wire_buttons
from .dom.input.early_tap import play_early_tap
from .dom.input.gestures import Gestures
from .dom.input.keyboard import Keyboard
from .dom.input.other_tabs import follow_other_tabs
from .dom.input.pointer import Pointer
from .dom.input.timers import Timers
from .dom.language import speak_the_pages_language
from .dom.stage import Stage
from .dom.views.address_view import AddressView
from .dom.views.still_view import StillView
from .families import is_sure_win, new_hand
from .saves.saves import Saves
from .saves.store import MemoryStorage, Store
from .scene.sizes import room_for
from .session import next_game
from .session.notices import Notices
from .session.session import Session
from .settings.address import Address
from .settings.settings import Settings

if TYPE_CHECKING:
    from .dom.page import Page
    from .saves.store import Storage

DAYS_WORTH_KEEPING = 3
TIDY_AFTER_MS = 500  # Years of saves take a moment to write, so the start does not wait for it.


def start(runtime: str) -> None:
    from .dom.page import Page  # Only a browser can import it.

    page = Page()
    if page.host.claim(runtime):
        run(page)


def run(page: Page) -> tuple[Session, Stage]:
    host = page.host
    speak_the_pages_language(host)
    address = Address(*json.loads(host.address()))
    storage = MemoryStorage() if address.embedded else page.storage
    dealer = Dealer(host.random31Bits, host.today, host.now, is_sure_win)
    session = open_session(address, host.tabNote(), storage, dealer)

    room = room_for(*page["stage"].centre()[2:])
    tapped, seen = host.takeEarlyTap(), host.clearTable()
    stage = Stage(page, session, room)

    _listen(page, session, stage)
    if address.embedded:
        _talk_to_the_host(page, session, stage, address)
    else:
        _remember_for_next_time(page, session, stage)
    host.ready()

    play_early_tap(session, stage, tapped, seen)
    if address.autoplay and not session.game.state.is_over:
        session.set_autoplay(True)
    return session, stage


def open_session(address: Address, tab_note: str, storage: Storage, dealer: Dealer) -> Session:
    notices = Notices()
    store = Store(storage, notices.tell)
    settings = Settings(store, address.overrides)
    saves = Saves(store, dealer.today)
    opening = Opening(address, tab_note, settings, saves, dealer)
    session = Session(opening, settings, saves, dealer, notices, new_hand, address.embedded)
    if address.beat is not None and not address.game_is_unclear:
        try:
            session.note_score_to_beat(read_score(address, session.game.state_after(0)))
        except ClockError as error:
            address.problems.append(error)
    if address.problems:
        from .words.problems import explain_link

        notices.tell(explain_link(address.problems))
    if opening.still_needs_a_win:
        next_game.seek_sure_win(session, session.game.variant)
    return session


def _listen(page: Page, session: Session, stage: Stage) -> None:
    fill_dialogs_as_they_open(page, session)
    wire_buttons(page, session, stage)
    gestures = Gestures(session, stage, page["table"].centre)
    Pointer(page, gestures)
    Keyboard(page, session, stage, gestures)
    Timers(page, session, stage, not session.embedded)


def _talk_to_the_host(page: Page, session: Session, stage: Stage, address: Address) -> None:
    from .dom.input.host_commands import obey_the_host
    from .dom.views.host_view import HostView

    view = HostView(page)
    stage.watch(view.draw)
    obey_the_host(page, session, view.refuse)
    for problem in address.problems:
        view.refuse(problem)


def _remember_for_next_time(page: Page, session: Session, stage: Stage) -> None:
    stage.watch(AddressView(page).draw)
    follow_other_tabs(page, session)
    stage.watch(StillView(page, session, stage).draw)
    page.timer(session.saves.tidy).start(TIDY_AFTER_MS)

    def protect_a_streak(_scene: object, _last: object) -> None:
        if session.hand.new_streak >= DAYS_WORTH_KEEPING:
            page.host.persistStorage()

    stage.watch(protect_a_streak)
