"""Every action at the table. Each gets a new state, saves it, then says what happened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS, read_variant
from clock_solitaire.records.sitting import SURE_WIN
from clock_solitaire.status import PLAYING, SECOND_CHANCE, WON

from . import dailies, events
from .dealer import wants_sure_win
from .standing import ORDINARY, standing

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from clock_solitaire import Game
    from clock_solitaire.games import AnyVariant
    from clock_solitaire.records.sitting import Sitting

    from .dealer import Dealer
    from .notices import Notices
    from .saves import Saves
    from .settings import Settings
    from .shelf import Shelf

    # The name of a method of `Session`, then its arguments.
    Action = tuple[Any, ...]


_WHILE_WAITING = ("seek", "wake", "wake_anyway", "end_show", "change_setting")


class Session:
    def __init__(
        self,
        sitting: Sitting,
        game: Game,
        settings: Settings,
        saves: Saves,
        dealer: Dealer,
        shelf: Shelf,
        notices: Notices,
    ) -> None:
        self.sitting = sitting
        self.game = game
        self.settings = settings
        self.saves = saves
        self.dealer = dealer
        self.shelf = shelf
        self.notices = notices
        self.on_change: Callable[[], None] = lambda: None
        self.event = events.RESUME if game.moves else events.DEAL
        is_new = not saves.has_others() or (self.has_choices and saves.is_new_to(game.variant))
        self.newcomer = sitting.placed is None and is_new
        self._look_at_saves()
        self.autoplaying = False
        # The next game may have to wait: for its code, or while a sure win is sought.
        self.errand: Callable[[], None] | None = None
        self.seeking: AnyVariant | None = None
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
        return (self.newcomer or self.is_sure_win) and not self.sitting.moves

    @property
    def placing(self) -> bool:
        return self.settings["control"] == "place" and not self.has_choices

    @property
    def learning(self) -> bool:
        return self.settings.control == "learn" and not self.has_choices

    @property
    def is_sure_win(self) -> bool:
        return self.sitting.source == SURE_WIN

    def act(self, action: Action | None) -> None:
        """Do what the last scene offered, unless another tab has made that scene stale."""
        if action and (not self.errand or action[0] in _WHILE_WAITING) and not self._catch_up():
            getattr(self, action[0])(*action[1:])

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

    def set_autoplay(self, on: bool) -> None:
        if on and self.game.state.is_over:
            self.new_deal()
        if on != self.autoplaying:
            self.autoplaying = on
            self._tell(events.AUTOPLAY)

    # Games

    def open(self, sitting: Sitting) -> None:
        if not self.shelf.has(sitting.variant):
            self._with_rules(sitting.variant, lambda: self.open(sitting))
            return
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

    def new_deal(self, variant: AnyVariant | None = None) -> None:
        chosen = variant or self.game.variant
        if wants_sure_win(chosen, self.settings):
            self._with_rules(chosen, lambda: self.seek(chosen))
        else:
            self.open(self.dealer.random(chosen))

    def seek(self, variant: AnyVariant | None = None) -> None:
        """Start to look for a sure win, or look on."""
        if variant:
            self.seeking, self.autoplaying = variant, False
        if self.seeking and (found := self.dealer.try_for_a_win(self.seeking)):
            was_asked_to_play = self.autoplaying
            self.open(found)
            self.set_autoplay(was_asked_to_play)
        elif self.seeking:
            self.errand = self.seek
            self._tell(events.WAIT if variant else events.SEEK)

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

    def change_setting(self, name: str, value: str | bool) -> None:
        if name == "variant":
            chosen = read_variant(str(value))
            self._with_rules(chosen, lambda: self._switch_to(chosen))
            return
        self.settings.change(name, value)
        if name == "deals" and not self.game.moves:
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
        if dailies.is_outdated(self.sitting, self.dealer.today()):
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
        left = None if self.sitting.moves else saves.left_last()
        is_another = left and left.id != self.sitting.id and left.variant == state.variant
        self.way_back = left.id if left and is_another else None
        is_todays = self.sitting.is_dated and self.sitting.deal == today
        awaits = not is_todays and not dailies.is_played(saves, state.variant, today)
        self.todays_deal = today if awaits else None
        self.standing = ORDINARY
        if state.is_over:
            self.standing = standing(saves, self.sitting, state.placed, today)

    def _switch_to(self, variant: AnyVariant) -> None:
        """Each game keeps its own place."""
        self.settings.change("variant", variant.id)
        place = self.saves.place(variant)
        if variant == self.game.variant:
            self._tell(events.SETTING)
        elif not place or dailies.is_outdated(place, self.dealer.today()):
            self.new_deal(variant)
        elif (
            place.in_progress
            or place.source == SURE_WIN
            or not wants_sure_win(variant, self.settings)
        ):
            self.open(place)
        else:
            self.new_deal(variant)

    def _with_rules(self, variant: AnyVariant, action: Callable[[], None]) -> None:
        """Act once a game's code is here, unless the player has chosen something else by then."""

        def arrive(problem: str = "") -> None:
            if self.errand is action:
                self.errand = None
                if problem:
                    self.notices.tell(problem, again=True)
                    self._tell(events.NOTHING)
                else:
                    action()

        self.errand, self.seeking = action, None
        self.shelf.fetch([variant], arrive, arrive)
        if self.errand is action:
            self._tell(events.WAIT)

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
        self.errand = self.seeking = None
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
