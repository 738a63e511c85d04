"""The game on the table. Each change gets a new state, saves it, then tells the stage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.records.sitting import AUTOPLAY, RANDOM, SURE_WIN, UNDOS, has_result
from clock_solitaire.status import SECOND_CHANCE

from ..families import family_of
from ..scene.sizes import CLOCKS_ROOM
from . import dailies, events
from .dealer import wants_sure_win
from .history import read_history
from .next_game import NextGame

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire import Game
    from clock_solitaire.records.sitting import Sitting

    from ..scene.sizes import Room
    from .actions import Action
    from .dealer import Dealer
    from .history import History
    from .jobs import Job
    from .notices import Notices
    from .opening import Opening
    from .saves import Saves
    from .settings import Settings
    from .snapshots import Change


class Session:
    def __init__(
        self,
        opening: Opening,
        settings: Settings,
        saves: Saves,
        dealer: Dealer,
        notices: Notices,
        embedded: bool,
    ) -> None:
        self.settings = settings
        self.saves = saves
        self.dealer = dealer
        self.notices = notices
        self.embedded = embedded
        self.next_game = NextGame(self)
        self.on_change: Callable[[], None] = lambda: None

        self.sitting, self.game = sitting, game = opening.choose()
        # A reload must not displace a game that another tab has played since.
        latest = saves.latest()
        if opening.is_reload or (latest and latest.to_record() == sitting.to_record()):
            saves.hold(sitting)
        else:
            saves.take_up(sitting, None)
        self.family = family_of(game.variant)
        self.event = events.RESUME if game.moves else events.DEAL
        self.hand = self.family.hand(self, self.event)
        self.changes: list[Change] = []  # the restores and resets that can still be undone
        self.history = self._read_history()
        self.job: Job | None = None
        self.autoplaying = False
        self.winning_line: tuple[int | str, ...] = ()  # from the deal, if a search has found one
        self.room = CLOCKS_ROOM  # that the screen has for the table
        self._cursor_at_restart = 0
        self._day_laid = dealer.today()  # when this game was put on the table
        is_new_kind = self.family.has_choices and saves.is_new_to(game.variant)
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

    # The game on the table

    def play(self, move: int | str | None = None, then: str = "", same_press: bool = False) -> None:
        """With no move given, it is the game's default.

        `then` is what may follow by itself. `same_press` joins it to the last move, for Undo.
        """
        event = self._next_move()
        self.game.play(move)
        self.sitting.note_press(self.game.cursor - 1, same_press)
        self.hand.note_move(event)
        self._save(event, then)

    def play_for_player(self, move: int | str | None) -> None:
        """If autoplay has a choice to make, the result is not all the player's."""
        if len(self.game.state.playable) > 1:
            self.sitting.note_help(AUTOPLAY)
        self.play(move)

    def play_out(self) -> None:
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
        event = self._next_move()
        self.game.redo()
        while self.sitting.is_joined(self.game.cursor):
            self.game.redo()
        self._save(event)

    def restart(self) -> None:
        self._cursor_at_restart = self.game.cursor
        self.game.restart()
        self.sitting.aided = []
        self.autoplaying = False
        self._save(events.RESTART)

    def note_score_to_beat(self, score: int) -> None:
        if score != self.sitting.beat:
            self.sitting.beat = score
            self.saves.keep(self.sitting)

    def set_autoplay(self, on: bool) -> None:
        if on and self.game.state.is_over:
            self.next_game.new_deal()
        if self.job and self.is_waiting:
            self.job.wants_autoplay = on
        elif on != self.autoplaying:
            self.autoplaying = on
            self.tell(events.AUTOPLAY)

    def change_setting(self, name: str, value: str | bool) -> None:
        self.settings.change(name, value)
        is_untouched = not (self.is_waiting or self.game.moves)
        if name == "deals" and self.job and self.job.deals:
            self.next_game.new_deal(self.job.deals)
        elif name == "deals" and self.sitting.source in (RANDOM, SURE_WIN) and is_untouched:
            self.next_game.new_deal()
        self.tell(events.SOUND if name == "sound" else events.SETTING)

    def resize(self, room: Room) -> None:
        if room != self.room:
            self.room = room
            if self.family.has_choices:
                self.tell(events.NOTHING)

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
        self.saves.hold(self.sitting)
        if not self._catch_up():
            self.history = self._read_history()
            self.tell(events.NOTHING)

    def come_back(self) -> None:
        """The tab is in view again, perhaps on another day."""
        self.refresh()
        today = self.dealer.today()
        is_stale = self._day_laid != today and dailies.is_outdated(self.sitting, today)
        if is_stale and not self.is_waiting:
            self.next_game.new_deal()

    def close(self) -> None:
        self.saves.close(self.sitting.id)

    def _catch_up(self) -> bool:
        """Says whether another tab had moved this game. A job goes on: it was this tab's choice."""
        ours = self.sitting
        theirs = self.saves.reconcile(ours)
        if (theirs.moves, theirs.cursor) == (ours.moves, ours.cursor):
            self.sitting = theirs
            return False
        is_same_deal = (theirs.variant, theirs.deal) == (ours.variant, ours.deal)
        if game := self.saves.replay(theirs, self.game if is_same_deal else None):
            self.lay(theirs, game)
            return True
        ours.replay(self.game)  # The failed replay has left it half way.
        return False

    # After any change of table

    def lay(self, sitting: Sitting, game: Game) -> None:
        """Put a game on the table."""
        if game.variant != self.game.variant:
            self.family = family_of(game.variant)
            self.newcomer = not sitting.is_begun and self.saves.is_new_to(game.variant)
        if sitting.id != self.sitting.id:
            self.winning_line = ()
        self.sitting, self.game, self.autoplaying = sitting, game, False
        self._day_laid = self.dealer.today()
        self._table_changed(events.RESUME if game.moves else events.DEAL)

    def _save(self, event: str, then: str = "") -> None:
        self.cancel_job()
        if event in (events.UNDO, events.RESTART) and self._has_undone_a_choice():
            self.sitting.note_help(UNDOS)
        self.sitting.follow(self.game)
        self.saves.keep(self.sitting)
        self._table_changed(event, then)

    def _has_undone_a_choice(self) -> bool:
        game = self.game
        return any(
            len(game.state_after(n).playable) > 1 for n in range(game.cursor, len(game.moves))
        )

    def _table_changed(self, event: str, then: str = "") -> None:
        is_over = self.game.state.is_over
        self.hand = self.family.hand(self, event)
        self.hand.then = then
        # Reading the other games is slow, and a move in mid-game changes nothing that they say.
        if event != events.TURN or has_result(self.game.state) or self.history.way_back:
            self.history = self._read_history()
        if is_over:
            self.autoplaying = self.newcomer = False
        self.tell(event)

    def _read_history(self) -> History:
        if self.changes:
            self.changes[-1].note_endings()
        return read_history(self.saves, self.sitting, self.game.state, self.dealer.today())

    def _next_move(self) -> str:
        return events.PICK if self.game.state.status == SECOND_CHANCE else events.TURN
