"""Every action at the table. Each gets a new state, saves it, then says what happened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import read_variant
from clock_solitaire.records.sitting import SURE_WIN
from clock_solitaire.status import PLAYING, SECOND_CHANCE, WON

from . import dailies, events
from .standing import ORDINARY, standing

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from clock_solitaire import Game
    from clock_solitaire.records.sitting import Sitting

    from .dealer import Dealer
    from .notices import Notices
    from .saves import Saves
    from .settings import Settings

    # The name of a method of `Session`, then its arguments.
    Action = tuple[Any, ...]


class Session:
    def __init__(
        self,
        sitting: Sitting,
        game: Game,
        settings: Settings,
        saves: Saves,
        dealer: Dealer,
        notices: Notices,
    ) -> None:
        self.sitting = sitting
        self.game = game
        self.settings = settings
        self.saves = saves
        self.dealer = dealer
        self.notices = notices
        self.on_change: Callable[[], None] = lambda: None
        self.event = events.RESUME if game.moves else events.DEAL
        self.newcomer = sitting.placed is None and not saves.has_others()
        self._look_at_saves()
        self.autoplaying = False
        # These last until the table changes.
        self.missed = self.hinted = self.explaining = False
        self.resting = False  # The big buttons wait, so that fast taps skip nothing.
        self.celebrating = False

    @property
    def placing(self) -> bool:
        return bool(self.settings["control"] == "place")

    @property
    def learning(self) -> bool:
        return self.settings.control == "learn"

    @property
    def is_sure_win(self) -> bool:
        return self.sitting.source == SURE_WIN

    def act(self, action: Action | None) -> None:
        """Do what the last scene offered, unless another tab has made that scene stale."""
        if action and not self._catch_up():
            getattr(self, action[0])(*action[1:])

    # Moves

    def play(self, move: Any = None, unaided: bool = False) -> None:
        event = self._next_move()
        self.game.play(move)
        self.sitting.credit(self.game.cursor - 1, unaided)
        if event == events.PICK:  # The King has been taken back, and will be placed again.
            self.sitting.credit(self.game.cursor - 2, False)
        self._commit(event)

    def undo(self) -> None:
        self.game.undo()
        self.autoplaying = False
        self._commit(events.UNDO)

    def redo(self) -> None:
        event = self._next_move()
        self.game.redo()
        self._commit(event)

    def restart(self) -> None:
        self.game.restart()
        self.sitting.aided = []
        self.autoplaying = False
        self._commit(events.RESTART)

    def set_autoplay(self, on: bool) -> None:
        if on and self.game.state.is_over:
            self.new_deal()
        if on != self.autoplaying:
            self.autoplaying = on
            self._tell(events.AUTOPLAY)

    # Games

    def open(self, sitting: Sitting) -> None:
        game = self.saves.replay(sitting)
        if game is None:
            self.refresh()
            return
        sitting = sitting.copy()
        self.saves.take_up(sitting, self.sitting)
        self._sit(sitting, game)

    def adopt(self, restored: Sitting) -> None:
        """Take a game that is already stored as the latest."""
        self.saves.put_down(self.sitting)
        self.saves.hold(restored)
        self._sit(restored.copy(), restored.replay())

    def new_deal(self) -> None:
        self.open(self.dealer.next(self.game.variant, self.settings))

    def open_day(self, date: int | None = None) -> None:
        today = self.dealer.today()
        self.open(dailies.for_day(self.saves, self.game.variant, date or today, today))

    def resume(self, sitting_id: str) -> None:
        if sitting := self.saves.find(sitting_id):
            self.open(sitting)

    # What changes no card

    def miss(self) -> None:
        self.missed = True
        self._give_hint(events.MISS)

    def hint(self) -> None:
        self._give_hint(events.HINT)

    def explain(self, on: bool) -> None:
        self.explaining = on
        self._tell(events.WHY)

    def read_table(self) -> None:
        self._tell(events.READ)

    def press_too_soon(self) -> None:
        self._tell(events.TOO_SOON)

    def wake(self) -> None:
        self.resting = False
        self._tell(events.NOTHING)

    wake_anyway = wake  # By another name, since it has a timer of its own.

    def end_show(self) -> None:
        self.celebrating = False
        self._tell(events.NOTHING)

    def dismiss(self) -> None:
        self.notices.showing = []
        self._tell(events.NOTHING)

    def change_setting(self, name: str, value: str | bool) -> None:
        self.settings.change(name, value)
        if name == "variant" and value != self.game.variant.id:
            self.open(self.dealer.next(read_variant(str(value)), self.settings))
        elif name == "deals" and not self.game.moves:
            self.new_deal()
        self._tell(events.SOUND if name == "sound" else events.SETTING)

    # Other tabs

    def refresh(self) -> None:
        """The saves may have changed."""
        self.saves.hold(self.sitting)
        if not self._catch_up():
            self._look_at_saves()
            self._tell(events.NOTHING)

    def come_back(self) -> None:
        self.refresh()
        if is_outdated(self.sitting, self.dealer.today()):
            self.new_deal()

    def close(self) -> None:
        self.saves.put_down(self.sitting)

    def _catch_up(self) -> bool:
        """Says whether another tab had moved this game."""
        ours = self.sitting
        theirs = self.saves.reconcile(ours)
        if (theirs.moves, theirs.cursor) == (ours.moves, ours.cursor):
            self.sitting = theirs
            return False
        game = self.saves.replay(theirs)
        if game:
            self._sit(theirs, game)
        return bool(game)

    def _look_at_saves(self) -> None:
        """What the scene needs to know of other games."""
        saves, state, today = self.saves, self.game.state, self.dealer.today()
        left = None if self.game.moves else saves.left_last()
        self.way_back = left.id if left and left.id != self.sitting.id else None
        is_todays = self.sitting.is_dated and self.sitting.deal == today
        awaits = not is_todays and not dailies.is_played(saves, state.variant, today)
        self.todays_deal = today if awaits else None
        self.standing = ORDINARY
        if state.is_over:
            self.standing = standing(saves, self.sitting, state.placed, today)

    def _give_hint(self, event: str) -> None:
        self.hinted = True
        if self.learning:
            self.sitting.note_hint(self.game.cursor)
            self.saves.keep(self.sitting)
        self._tell(event)

    def _next_move(self) -> str:
        return events.PICK if self.game.state.status == SECOND_CHANCE else events.TURN

    def _sit(self, sitting: Sitting, game: Game) -> None:
        self.sitting, self.game, self.autoplaying = sitting, game, False
        self._table_changed(events.RESUME if game.moves else events.DEAL)

    def _commit(self, event: str) -> None:
        self.sitting.follow(self.game)
        self.saves.keep(self.sitting)
        self._table_changed(event)

    def _table_changed(self, event: str) -> None:
        state = self.game.state
        self.missed = self.hinted = self.explaining = False
        self.resting = event == events.TURN and state.status != PLAYING
        self.celebrating = event == events.TURN and state.status == WON
        if event != events.TURN or state.is_over or self.way_back:  # Other turns change none of it.
            self._look_at_saves()
        if state.is_over:
            self.autoplaying = self.newcomer = False
        self._tell(event)

    def _tell(self, event: str) -> None:
        self.event = event
        self.on_change()


def is_outdated(sitting: Sitting, today: int) -> bool:
    """An ending from an earlier day, or an earlier day's deal that was never begun."""
    is_spent = sitting.over or (sitting.is_dated and not sitting.moves)
    return is_spent and sitting.day not in (0, today)
