"""The start. PyScript runs `start`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from clock_solitaire import ClockError

from .dialogs import fill_dialogs_as_they_open
from .input.buttons import wire_buttons
from .input.early_tap import play_early_tap
from .input.gestures import Gestures
from .input.keyboard import Keyboard
from .input.other_tabs import follow_other_tabs
from .input.pacing import Pacing
from .input.pointer import Pointer
from .scene.sizes import room_for
from .session.address import Address
from .session.dealer import Dealer
from .session.notices import Notices
from .session.opening import Opening
from .session.saves import Saves
from .session.session import Session
from .session.settings import Settings
from .session.store import MemoryStorage, Store
from .stage import Stage
from .views.address_view import AddressView
from .views.still_view import StillView
from .words import speak_the_pages_language

if TYPE_CHECKING:
    from typing import Any

    from .browser.dom import Page

TIDY_AFTER_MS = 500  # Years of saves take a moment to write, so the start does not wait for it.


def start(runtime: str) -> None:
    from .browser.dom import Page  # Only a browser can import it.

    page = Page()
    if page.host.claim(runtime):
        run(page)


def run(page: Page) -> tuple[Session, Stage]:
    host = page.host
    speak_the_pages_language(host)
    address = Address(*json.loads(host.address()))
    storage = MemoryStorage() if address.embedded else page.storage
    dealer = Dealer(host.random31Bits, host.today, host.now)
    session = open_session(address, host.tabNote(), storage, dealer)

    session.resize(room_for(*page["stage"].centre()[2:]))
    tapped, seen = host.takeEarlyTap(), host.clearTable()
    stage = Stage(page, session)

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


def open_session(address: Address, tab_note: str, storage: Any, dealer: Dealer) -> Session:
    notices = Notices()
    store = Store(storage, notices.tell)
    settings = Settings(store, address.overrides)
    saves = Saves(store, dealer.today)
    opening = Opening(address, tab_note, settings, saves, dealer)
    session = Session(opening, settings, saves, dealer, notices, address.embedded)
    if address.beat is not None and not address.game_is_unclear:
        from .session.challenge import read_score

        try:
            session.note_score_to_beat(read_score(address, session.game.state_after(0)))
        except ClockError as error:
            address.problems.append(error)
    if address.problems:
        from .words.problems import explain_link

        notices.tell(explain_link(address.problems))
    if opening.still_needs_a_win:
        session.next_game.seek_sure_win(session.game.variant)
    return session


def _listen(page: Page, session: Session, stage: Stage) -> None:
    fill_dialogs_as_they_open(page, session)
    wire_buttons(page, session, stage)
    gestures = Gestures(session, stage, page["table"].centre)
    Pointer(page, gestures)
    Keyboard(page, session, stage, gestures)
    Pacing(page, session, stage, not session.embedded)
    page.host.watchStage(page.callback(lambda *size: session.resize(room_for(*size))))


def _talk_to_the_host(page: Page, session: Session, stage: Stage, address: Address) -> None:
    from .input.host_commands import obey_the_host
    from .views.host_view import HostView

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
