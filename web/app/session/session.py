"""Which game is on the table, and the way to the next one. `Play` has the actions within a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import read_variant

from . import dailies, events
from .dealer import is_chancier_than_wanted, wants_sure_win
from .play import Play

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


class Session(Play):
    def __init__(
        self,
        sitting: Sitting,
        game: Game,
        settings: Settings,
        saves: Saves,
        dealer: Dealer,
        notices: Notices,
        shelf: Shelf,
    ) -> None:
        super().__init__(sitting, game, settings, saves, dealer, notices)
        self.shelf = shelf
        # The next game may have to wait: for its code, or while a sure win is sought.
        self.errand: Callable[[], None] | None = None
        self.seeking: AnyVariant | None = None

    def act(self, action: Action | None) -> None:
        """Do what the last scene offered, unless another tab has made that scene stale."""
        if action and (not self.errand or action[0] in _WHILE_WAITING) and not self._catch_up():
            getattr(self, action[0])(*action[1:])

    def set_autoplay(self, on: bool) -> None:
        if on and self.game.state.is_over:
            self.new_deal()
        if on != self.autoplaying:
            self.autoplaying = on
            self._tell(events.AUTOPLAY)

    def change_setting(self, name: str, value: str | bool) -> None:
        if name == "variant":
            chosen = read_variant(str(value))
            self._with_rules(chosen, lambda: self._switch_to(chosen))
            return
        self.settings.change(name, value)
        if name == "deals" and not self.game.moves:
            self.new_deal()
        self._tell(events.SOUND if name == "sound" else events.SETTING)

    def come_back(self) -> None:
        self.refresh()
        if dailies.is_outdated(self.sitting, self.dealer.today()):
            self.new_deal()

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

    def _switch_to(self, variant: AnyVariant) -> None:
        """Each game keeps its own place."""
        self.settings.change("variant", variant.id)
        place = self.saves.place(variant)
        if variant == self.game.variant:
            self._tell(events.SETTING)
        elif not place or dailies.is_outdated(place, self.dealer.today()):
            self.new_deal(variant)
        elif place.in_progress or not is_chancier_than_wanted(place, variant, self.settings):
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

    def _sit(self, sitting: Sitting, game: Game) -> None:
        self.errand = self.seeking = None
        super()._sit(sitting, game)
