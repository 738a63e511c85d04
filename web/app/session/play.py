"""The game on the table. Each action gets a new state, saves it, then says what happened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS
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


class Play:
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
        is_new = not saves.has_others() or (self.has_choices and saves.is_new_to(game.variant))
        self.newcomer = sitting.placed is None and is_new
        self._look_at_saves()
        self.autoplaying = False
        # These last until the table changes.
        self.lifted: int | None = None  # the pile whose card is in hand
        self.refusal: tuple[int, str] | None = None  # a pile, and the kind of move that it lacks
        self.finishing = False  # The last moves are obvious, and make themselves.
        self.missed = self.hinted = self.explaining = False
        self.resting = False  # The big buttons wait, so that fast taps skip nothing.
        self.celebrating = False

    @property
    def has_choices(self) -> bool:
        return self.game.variant not in VARIANTS

    @property
    def is_pointing(self) -> bool:
        """The first move is shown, for those who cannot read."""
        return (self.newcomer or self.is_sure_win) and not (self.sitting.moves or self.refusal)

    @property
    def placing(self) -> bool:
        return self.settings["control"] == "place" and not self.has_choices

    @property
    def learning(self) -> bool:
        return self.settings.control == "learn" and not self.has_choices

    @property
    def is_sure_win(self) -> bool:
        return self.sitting.source == SURE_WIN

    # Moves

    def play(self, move: Any = None, unaided: bool = False) -> None:
        event = self._next_move()
        self.game.play(move)
        if not self.has_choices:
            self.sitting.credit(self.game.cursor - 1, unaided)
        if event == events.PICK:  # The King has been taken back, and will be placed again.
            self.sitting.credit(self.game.cursor - 2, False)
        self._commit(event)

    def move(self, move: str | None = None) -> None:
        """As `play`, by the player's own hand in a game with choices."""
        state: Any = self.game.play(move)
        self._commit(events.TURN, state.is_obvious and not state.is_over)

    def play_out(self) -> None:
        self.game.finish()
        self._commit(events.TURN)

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

    # What changes no card

    def miss(self) -> None:
        self.missed = True
        self._give_hint(events.MISS)

    def hint(self) -> None:
        self.lifted = self.refusal = None
        self._give_hint(events.HINT)

    def lift(self, pile: int | None) -> None:
        self.lifted, self.refusal = pile, None
        self._tell(events.LIFT)

    def refuse(self, pile: int, kind: str) -> None:
        self.lifted, self.refusal, self.hinted = None, (pile, kind), False
        self._tell(events.MISS)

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

    # Other tabs

    def refresh(self) -> None:
        """The saves may have changed."""
        self.saves.hold(self.sitting)
        if not self._catch_up():
            self._look_at_saves()
            self._tell(events.NOTHING)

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
        left = None if self.sitting.moves else saves.left_last()
        is_another = left and left.id != self.sitting.id and left.variant == state.variant
        self.way_back = left.id if left and is_another else None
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
        if game.variant != self.game.variant:
            self.newcomer = not sitting.is_begun and self.saves.is_new_to(game.variant)
        self.sitting, self.game, self.autoplaying = sitting, game, False
        self._table_changed(events.RESUME if game.moves else events.DEAL)

    def _commit(self, event: str, finishing: bool = False) -> None:
        self.sitting.follow(self.game)
        self.saves.keep(self.sitting)
        self._table_changed(event, finishing)

    def _table_changed(self, event: str, finishing: bool = False) -> None:
        state = self.game.state
        self.lifted, self.refusal, self.finishing = None, None, finishing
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
