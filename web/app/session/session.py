"""The game on the table. Each change gets a new state, saves it, then tells the stage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dealing.dailies import note_finish
from ..dealing.dealer import wants_sure_win
from ..saves.calendar import streak
from ..saves.sitting import SURE_WIN, UNDOS, has_result
from . import events
from .history import read_history

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire import Game

    from ..dealing.dealer import Dealer
    from ..dealing.opening import Opening
    from ..saves.saves import Saves
    from ..saves.sitting import Sitting
    from ..settings.settings import Settings
    from .actions import Action
    from .hand import Hand
    from .history import History
    from .job import Job
    from .notices import Notices


class Session:
    def __init__(
        self,
        opening: Opening,
        settings: Settings,
        saves: Saves,
        dealer: Dealer,
        notices: Notices,
        new_hand: Callable[[Session, str], Hand],
        embedded: bool,
    ) -> None:
        self.settings = settings
        self.saves = saves
        self.dealer = dealer
        self.notices = notices
        self.embedded = embedded
        self._new_hand = new_hand
        self.on_change: Callable[[], None] = lambda: None

        self.sitting, self.game = sitting, game = opening.choose()
        # A reload must not displace a game that another tab has played since.
        latest = saves.latest()
        if not (opening.is_reload or (latest and latest.to_record() == sitting.to_record())):
            saves.take_up(sitting, None)
        self.event = events.RESUME if game.moves else events.DEAL
        self.hand = self._new_hand(self, self.event)
        self.history = self._read_history()
        self.job: Job | None = None
        self.autoplaying = False
        self._cursor_at_restart = 0
        self.day_laid = dealer.today()  # when this game was put on the table
        is_new_kind = game.variant.has_choices and saves.is_new_to(game.variant)
        self.newcomer = sitting.placed is None and (is_new_kind or not saves.has_others())

    @property
    def is_sure_win(self) -> bool:
        return self.sitting.source == SURE_WIN

    @property
    def offers_dailies(self) -> bool:
        """A child who is promised wins is not led to a deal that may lose."""
        return not self.embedded and not wants_sure_win(self.settings)

    @property
    def is_waiting(self) -> bool:
        """Whether the game on the table is about to give way to another."""
        return bool(self.job and self.job.deals)

    @property
    def is_searching(self) -> bool:
        """For a way to win the game on the table, which stays in play."""
        return bool(self.job) and not self.is_waiting

    @property
    def points_at_first_move(self) -> bool:
        """Whether a finger shows where to begin, for players who cannot read the caption."""
        return (self.newcomer or self.is_sure_win) and not self.sitting.moves

    def act(self, action: Action | None) -> None:
        """Do what the last scene offered, unless another tab has changed the table since."""
        if action and not self._catch_up():
            action.method(*action.arguments)

    def tell(self, event: str) -> None:
        """Have the stage show how things now stand, and what has just happened."""
        if self.is_searching and event not in events.LEAVE_A_SEARCH_RUNNING:
            self.cancel_job()
        self.event = event
        self.on_change()

    # Moves, and all else that is saved with the game

    def play(
        self, move: int | str | None = None, follow_up: str = "", same_press: bool = False
    ) -> None:
        """With no move given, it is the game's default.

        `follow_up` is for the next hand. `same_press` joins it to the last move, for Undo.
        """
        self._make(move, same_press)
        self._save(self.hand.move_event, follow_up)

    def play_for_player(self, move: int | str | None) -> None:
        """If autoplay has a choice to make, the result is not all the player's."""
        has_choice = len(self.game.state.playable) > 1
        self._make(move, False)
        if has_choice:
            self.sitting.note_autoplays_choice(self.game.cursor - 1)
        self._save(self.hand.move_event)

    def _make(self, move: int | str | None, same_press: bool) -> None:
        self.game.play(move)
        self.sitting.note_press(self.game.cursor - 1, same_press)
        self.hand.annotate(self.sitting, self.game.cursor - 1)

    def play_out(self) -> None:
        """The rest of a stuck game, at once, for a program that is waiting to see it lost."""
        first = self.game.cursor
        self.game.finish()
        for move in range(first, self.game.cursor):
            self.sitting.note_press(move, move > first)
        self._save(events.TURN)

    def undo(self) -> None:
        """Take back all that one press did."""
        game = self.game
        if self.hand.follows_restart:
            game.go_to(self._cursor_at_restart)
        else:
            game.undo()
            while game.can_undo and self.sitting.is_joined(game.cursor):
                game.undo()
        self.autoplaying = False
        self._save(events.UNDO)

    def go_back(self, cursor: int) -> None:
        self.game.go_to(cursor)
        self._save(events.UNDO)

    def redo(self) -> None:
        self.game.redo()
        while self.sitting.is_joined(self.game.cursor):
            self.game.redo()
        self._save(self.hand.move_event)

    def restart(self) -> None:
        self._cursor_at_restart = self.game.cursor
        self.game.restart()
        self.sitting.aided = []
        self.autoplaying = False
        self._save(events.RESTART)

    def note_learners_hint(self) -> None:
        """Saved at once, so that a reload does not hide it."""
        self.sitting.note_hint(self.game.cursor)
        self.saves.keep(self.sitting)

    def note_help(self, help_mark: str) -> None:
        if self.sitting.placed is None and help_mark not in self.sitting.helps:
            self.sitting.note_help(help_mark)
            self.saves.keep(self.sitting)

    def note_line(self, moves: tuple[int | str, ...]) -> None:
        """They win from the deal."""
        self.sitting.line = " ".join([str(move) for move in moves])
        self.saves.keep(self.sitting)

    def note_score_to_beat(self, score: int) -> None:
        if score != self.sitting.beat:
            self.sitting.beat = score
            self.saves.keep(self.sitting)

    # What is not saved with it

    def set_autoplay(self, on: bool) -> None:
        if self.job and self.is_waiting:
            self.job.wants_autoplay = on
        elif on != self.autoplaying:
            self.autoplaying = on
            self.tell(events.AUTOPLAY)

    def change_setting(self, name: str, value: str | bool) -> None:
        self.settings.change(name, value)
        self.tell(events.SOUND if name == "sound" else events.SETTING)

    def dismiss_notices(self) -> None:
        self.notices.showing = []
        self.tell(events.NOTHING)

    # The job

    def start(self, job: Job) -> None:
        self.cancel_job()
        self.job = job
        if not job.deals:
            self.tell(events.SEARCH)
            return
        self.autoplaying = False
        job.step()
        if self.job is job:  # Otherwise one step was enough.
            self.tell(events.WAIT)

    def stop_searching(self) -> None:
        if self.is_searching:
            self.cancel_job()
            self.tell(events.NOTHING)

    def cancel_job(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None

    # Other tabs

    def refresh(self) -> None:
        """The saves may have changed."""
        if not self._catch_up():
            self.history = self._read_history()
            self.tell(events.NOTHING)

    def _catch_up(self) -> bool:
        """Says whether another tab had moved this game. A job goes on: it was this tab's choice."""
        ours = self.sitting
        theirs = self.saves.reconcile(ours)
        if (theirs.moves, theirs.cursor) == (ours.moves, ours.cursor):
            self.sitting = theirs
            return False
        is_same_deal = (theirs.variant, theirs.deal) == (ours.variant, ours.deal)
        if game := self.saves.replay(theirs, self.game if is_same_deal else None):
            self._lay(theirs, game)
            return True
        ours.replay(self.game)  # The failed replay has left it half way.
        return False

    # After any change of table

    def open(self, sitting: Sitting, is_saved: bool = False) -> None:
        """Put another game on the table. With `is_saved`, the saves are left just as they are."""
        self.cancel_job()
        game, sitting = self.saves.replay(sitting), sitting.copy()
        if not game:
            self.refresh()  # It was damaged, and there is a notice to show.
            return
        if not is_saved:
            self.saves.take_up(sitting, self.sitting)
        self._lay(sitting, game)

    def _lay(self, sitting: Sitting, game: Game) -> None:
        if game.variant != self.game.variant:
            self.newcomer = not sitting.is_begun and self.saves.is_new_to(game.variant)
        self.sitting, self.game, self.autoplaying = sitting, game, False
        self.day_laid = self.dealer.today()
        self._table_changed(events.RESUME if game.moves else events.DEAL)

    def _save(self, event: str, follow_up: str = "") -> None:
        self.cancel_job()
        if event in (events.UNDO, events.RESTART) and self._has_undone_a_choice():
            self.sitting.note_help(UNDOS)
        self.sitting.follow(self.game)
        state, today = self.game.state, self.dealer.today
        is_finish = self.sitting.date and event in (events.TURN, events.PICK) and has_result(state)
        adds_a_day = is_finish and note_finish(self.saves, self.sitting, state.placed, today())
        self.saves.keep(self.sitting)
        self.saves.end_the_offer_to_undo()
        days = streak(self.saves.calendars(), today()) if adds_a_day else 0
        self._table_changed(event, follow_up, days)

    def _has_undone_a_choice(self) -> bool:
        game = self.game
        return any(
            len(game.state_after(n).playable) > 1 for n in range(game.cursor, len(game.moves))
        )

    def _table_changed(self, event: str, follow_up: str = "", new_streak: int = 0) -> None:
        is_over = self.game.state.is_over
        self.hand = self._new_hand(self, event)
        self.hand.follow_up, self.hand.new_streak = follow_up, new_streak
        # Reading the other games is slow, and a move in mid-game changes nothing that they say.
        if event != events.TURN or has_result(self.game.state) or self.history.way_back:
            self.history = self._read_history()
        if is_over:
            self.autoplaying = self.newcomer = False
        self.tell(event)

    def _read_history(self) -> History:
        return read_history(self.saves, self.sitting, self.game.state, self.dealer.today())
