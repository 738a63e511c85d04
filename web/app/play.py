"""Every action at the table. Each asks the engine for a new state, saves, then tells the views."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import find_loop, read_variant
from clock_solitaire.rules import PLAYING, SECOND_CHANCE

from . import dealer
from .browser import Timer, dialog_is_open, document

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire import Card, State, Variant
    from clock_solitaire.sitting import Sitting

    from .memory import Memory
    from .settings import Settings

# What the views are told has just happened. The first six change the engine's state.
DEAL, RESUME, TURN, PICK, UNDO, RESTART = STATE_CHANGES = (
    "deal",
    "resume",
    "turn",
    "pick",
    "undo",
    "restart",
)
MISS, HINT, WHY, SETTING, AUTOPLAY = "miss", "hint", "why", "setting", "autoplay"

HINT_AFTER_MS = 6000
LAST_FEW = 5


class Play:
    def __init__(self, sitting: Sitting, settings: Settings, memory: Memory) -> None:
        self.sitting = sitting
        self.settings = settings
        self.memory = memory
        self.views: list[Callable[[str], None]] = []
        self.autoplaying = False
        self.missed = False
        self.loop: tuple[int, ...] = ()
        self._hinted = False
        self._pause = Timer(self._hint)
        self._look()

    def _look(self) -> None:
        """Work out once what every view needs."""
        self.state: State = self.sitting.game.state
        self.status = self.state.status
        placing = self.status == PLAYING and self.settings["control"] == "place"
        self.hand: Card | None = self.state.face_down[self.state.live - 1][-1] if placing else None
        self.targets = (self.hand.rank,) if self.hand else self.state.playable
        self.learning = self.settings["learn"] and self.settings["control"] == "place"
        self.hints_hidden = placing and self.learning and not self._hinted
        self.stoppers = len(self.state.face_up[-1])
        self.left = self.state.variant.cards - self.state.placed

    @property
    def mood(self) -> str:
        if self.left == 4 - self.stoppers:
            return "sure"  # Only Kings are left, or nothing is.
        if self.status != PLAYING:
            return "calm"
        if self.left <= LAST_FEW:
            return "brink"
        return "tense" if self.stoppers == 3 else "calm"

    @property
    def variant(self) -> Variant:
        """What the next deal is played as."""
        return read_variant(self.settings["variant"])

    def open(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.autoplaying = False
        self.commit(RESUME if sitting.game.moves else DEAL)

    def new_deal(self) -> None:
        self.open(dealer.random(self.variant))

    def resume(self, ticket_id: str) -> None:
        if sitting := self.memory.find(ticket_id):
            self.open(sitting)

    def go_back(self) -> None:
        if result := self.memory.way_back():
            self.resume(result.ticket.id)

    def tap(self, pile: int) -> None:
        if pile in self.targets:
            self._move(None if self.hand else pile, self.hints_hidden)
        elif self.hand:
            self.missed = self._hinted = True
            self.commit(MISS)

    def step(self, pile: int | None = None) -> None:
        """Make the next move for the player."""
        if self.targets:
            self._move(pile, False)

    def undo(self) -> None:
        if self.sitting.game.can_undo:
            self.take_back()
        else:
            self.set_autoplay(False)

    def take_back(self) -> None:
        """Undo, or raise if there is nothing to undo."""
        self.sitting.game.undo()
        self.autoplaying = False
        self.commit(UNDO)

    def redo(self) -> None:
        if self.sitting.game.can_redo:
            self.sitting.game.redo()
            self.commit(PICK if self.status == SECOND_CHANCE else TURN)

    def restart(self) -> None:
        if self.sitting.game.can_undo:
            self.autoplaying = False
            self.sitting.game.restart()
            self.commit(RESTART)

    def set_autoplay(self, on: bool) -> None:
        if on and self.state.is_over:
            self.new_deal()
        if on != self.autoplaying:
            self.autoplaying = on
            self.commit(AUTOPLAY)

    def toggle_why(self) -> None:
        self.loop = () if self.loop else find_loop(self.state)
        self.commit(WHY)

    def change_setting(self, name: str, value: str | bool) -> None:
        self.settings.change(name, value)
        if name == "variant" and value != self.state.variant.id:
            self.new_deal()
        self.commit(SETTING)

    def commit(self, change: str) -> None:
        if change in STATE_CHANGES:
            self.missed = self._hinted = False
            self.loop = ()
            self.memory.save(self.sitting)
        self._look()
        self.autoplaying = self.autoplaying and bool(self.targets)
        if self.hints_hidden:
            self._pause.start(HINT_AFTER_MS)
        else:
            self._pause.stop()
        for view in self.views:
            view(change)

    def _move(self, pile: int | None, unaided: bool) -> None:
        self.sitting.play(pile, unaided)
        self.commit(PICK if self.status == SECOND_CHANCE else TURN)

    def _hint(self) -> None:
        if dialog_is_open() or document.hidden:
            self._pause.start(HINT_AFTER_MS)
        else:
            self._hinted = True
            self.commit(HINT)
