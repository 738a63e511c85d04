"""Makes a scene after every change, and has the views draw it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..families import family_of
from ..scene.compose import compose
from ..scene.sizes import room_for
from ..session import events
from .views.button_view import ButtonView
from .views.card_view import CardView
from .views.dial_view import DialView
from .views.panel_view import PanelView
from .views.pile_view import PileView
from .views.review_view import ReviewView
from .views.root_view import RootView
from .views.voice_view import VoiceView

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..scene.parts import Scene
    from ..scene.sizes import Room
    from ..session.session import Session
    from .page import Page

    Watcher = Callable[[Scene, Scene | None], None]


class Stage:
    def __init__(self, page: Page, session: Session, room: Room) -> None:
        self._session = session
        self._watchers: list[Watcher] = []
        self.room = room
        self.scene = self._compose()
        self.cards, self.piles = CardView(page), PileView(page)
        self.watch(RootView(page).draw)
        self.watch(self.cards.draw)
        self.watch(self.piles.draw)
        self.watch(DialView(page).draw)
        self.watch(PanelView(page).draw)
        self.watch(ButtonView(page).draw)
        self.watch(ReviewView(page).draw)
        self.watch(VoiceView(page).draw)
        session.on_change = self._show
        page.host.watchStage(page.callback(self._resize))

    def watch(self, watcher: Watcher) -> None:
        """Call it now with the present scene, and then with each new scene and the one before."""
        self._watchers.append(watcher)
        watcher(self.scene, None)

    def press(self, button: str) -> None:
        self._session.act(self.scene.buttons[button].action)

    def _resize(self, width: float, height: float) -> None:
        if (room := room_for(width, height)) != self.room:
            self.room = room
            self._session.tell(events.NOTHING)

    def _compose(self) -> Scene:
        session = self._session
        return compose(session, family_of(session.game.variant).lay_out(session, self.room))

    def _show(self) -> None:
        last, self.scene = self.scene, self._compose()
        for watcher in self._watchers:
            watcher(self.scene, last)
