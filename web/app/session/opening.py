"""Which game a visit begins with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK, read_variant
from clock_solitaire.errors import SaveError
from clock_solitaire.records.envelope import parse_json
from clock_solitaire.records.sitting import LINKED, Sitting

from ..words.catalogue import _
from ..words.names import sentences
from .dailies import for_day, is_outdated
from .dealer import is_chancier_than_wanted, wants_sure_win
from .notices import Notices
from .saves import Saves
from .session import Session
from .settings import Settings
from .store import MemoryStorage, Store

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .address import Address
    from .dealer import Dealer
    from .games_pack import GamesPack


class Opening:
    """`tab_note` says which game this tab had before a reload: see views/address_view.py."""

    def __init__(
        self, address: Address, storage: Any, dealer: Dealer, pack: GamesPack, tab_note: str
    ) -> None:
        self._address = address
        self._dealer = dealer
        self._pack = pack
        self._tab_note = tab_note
        self._today = dealer.today()
        self._notices = Notices()
        store = Store(MemoryStorage() if address.embedded else storage, self._notices.tell)
        self._settings = Settings(store, address.overrides)
        self._saves = Saves(store, dealer.today)
        self._variant = read_variant(self._settings["variant"])
        # A friend's link to today's deal is today's deal.
        self._is_daily = address.daily or bool(address.deal and address.deal.number == self._today)
        self._only_clock = self._must_seek = False

    def begin(self, then: Callable[[Session], None]) -> None:
        """Calls `then` with the session: at once, unless the game's code has to be fetched."""
        saves, reloaded = self._saves, self._reloaded()
        kept = reloaded or self._kept()
        variant = kept.variant if kept else self._variant
        if not self._pack.can_play(variant):
            return self._pack.fetch(lambda problem: self._try_again(then, problem))
        sitting = (kept or self._dealt()).copy()
        game = saves.replay(sitting)
        if game is None:  # It was damaged, and has been set aside. Choose again.
            return self.begin(then)
        # A reload must not displace a game that another tab has played since.
        latest = saves.latest()
        if reloaded or (latest and latest.to_record() == sitting.to_record()):
            saves.hold(sitting)
        else:
            saves.take_up(sitting, None)
        if self._address.problems:
            self._notices.tell(_mistakes(self._address))
        session = Session(
            sitting, game, self._settings, saves, self._dealer, self._notices, self._pack
        )
        if self._must_seek:
            session.seek_sure_win(variant)
        return then(session)

    def _try_again(self, then: Callable[[Session], None], problem: str) -> None:
        if problem:
            self._notices.tell(sentences(problem, _("You can still play Clock.")))
            self._variant, self._only_clock = CLOCK, True
        self.begin(then)

    def _usable(self, sitting: Sitting | None) -> Sitting | None:
        if not sitting or (self._only_clock and not self._pack.can_play(sitting.variant)):
            return None
        return None if is_outdated(sitting, self._today) else sitting

    def _reloaded(self) -> Sitting | None:
        saves = self._saves
        try:
            noted = Sitting.from_ticket(parse_json(self._tab_note))
        except SaveError:
            return None
        # A game with no moves may have been tidied away. The note is enough to deal it again.
        sitting = saves.find(noted.id) or (None if saves.results().has_counted(noted.id) else noted)
        if not sitting or (sitting.placed is not None and not sitting.moves):
            return None  # Format 1 kept no moves for a finished game.
        if self._address.daily and not sitting.in_progress and sitting.deal != self._today:
            return None
        return self._usable(sitting)

    def _kept(self) -> Sitting | None:
        """The saved game that answers the address, if any does."""
        address, saves = self._address, self._saves
        latest = self._usable(saves.latest())
        if address.autoplay:
            return None
        if latest and latest.in_progress and address.game_is_unclear:
            return latest
        if self._is_daily:
            return None
        if address.deal:
            asked = (address.deal.number or str(address.deal), self._variant)
            games = [latest] + [each for each in saves.recent() if each.in_progress]
            return next((g for g in games if g and (g.deal, g.variant) == asked), None)
        if latest and self._suits(latest):
            return latest
        place = self._usable(saves.place(self._variant))
        return place if place and self._suits(place) else None

    def _suits(self, sitting: Sitting) -> bool:
        """Whether it fits the settings. If not, it is still resumed while it is unfinished,
        unless the address asked for something else.
        """
        differs = {"variant"} if sitting.variant != self._variant else set()
        if is_chancier_than_wanted(sitting, self._variant, self._settings):
            differs.add("deals")
        return not differs or (sitting.in_progress and not differs & set(self._address.overrides))

    def _dealt(self) -> Sitting:
        address, dealer, variant = self._address, self._dealer, self._variant
        if self._is_daily:
            asked = for_day(self._saves, variant, self._today, self._today)
        elif address.deal:
            asked = dealer.sit(LINKED, variant, address.deal)
        else:
            wants_win = wants_sure_win(variant, self._settings)
            found = dealer.try_for_a_win(variant) if wants_win else None
            self._must_seek = wants_win and not found
            asked = found or dealer.random(variant)
        # An autoplay link must not finish a game that the player has begun, so it gets a copy.
        is_own = address.autoplay and asked.is_begun
        return dealer.sit(LINKED, variant, asked.dealt()) if is_own else asked


def _mistakes(address: Address) -> str:
    from ..words.problems import explain

    causes = sentences(*[explain(problem) for problem in address.problems])
    return sentences(_("This link has a mistake."), causes, _("You can still play."))
