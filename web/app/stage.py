"""Makes a scene after every change, and has the views draw it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .scene.compose import compose
from .views.button_view import ButtonView
from .views.card_view import CardView
from .views.dial_view import DialView
from .views.panel_view import PanelView
from .views.pile_view import PileView
from .views.root_view import RootView
from .views.voice_view import VoiceView

if TYPE_CHECKING:
    from collections.abc import Callable

    from .browser.dom import Page
    from .scene.parts import Scene
    from .session.session import Session

    Watcher = Callable[[Scene, Scene | None], None]


class Stage:
    def __init__(self, page: Page, session: Session) -> None:
        self._session = session
        self._watchers: list[Watcher] = []
        self.scene = compose(session)
        self.cards, self.piles = CardView(page), PileView(page)
        self.watch(RootView(page).draw)
        self.watch(self.cards.draw)
        self.watch(self.piles.draw)
        self.watch(DialView(page).draw)
        self.watch(PanelView(page).draw)
        self.watch(ButtonView(page).draw)
        self.watch(VoiceView(page).draw)
        session.on_change = self._show

    def watch(self, watcher: Watcher) -> None:
        """Call it now with the present scene, and then with each new scene and the one before."""
        self._watchers.append(watcher)
        watcher(self.scene, None)

    def press(self, button: str) -> None:
        self._session.act(self.scene.buttons[button].action)

    def _show(self) -> None:
        last, self.scene = self.scene, compose(self._session)
        for watcher in self._watchers:
            watcher(self.scene, last)
