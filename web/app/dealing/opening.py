"""Which game a visit begins with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import read_variant

from ..saves.envelope import parse_json
from ..saves.errors import SaveError
from ..saves.fields import field
from ..saves.sitting import LINKED, Sitting
from .dailies import day_of, for_day, is_outdated
from .dealer import lacks_the_wanted_win, wants_sure_win

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire import Game
    from clock_solitaire.games import AnyVariant

    from ..saves.saves import Saves
    from ..settings.address import Address
    from ..settings.settings import Settings
    from .dealer import Dealer


class Opening:
    """`tab_note` says which game this tab had before a reload. It changes no saved game."""

    def __init__(
        self, address: Address, tab_note: str, settings: Settings, saves: Saves, dealer: Dealer
    ) -> None:
        self._address = address
        self._tab_note = tab_note
        self._settings = settings
        self._saves = saves
        self._dealer = dealer
        self._today = dealer.today()
        self._variant = read_variant(settings["variant"])
        # A friend's link to a day's deal is that day's deal.
        self._day = (
            self._today if address.daily else day_of(address.deal, self._variant, self._today)
        )
        self.is_reload = False  # The game is the one that this tab had.
        self.still_needs_a_win = False  # The game is a stand-in, until a winning deal is found.

    def choose(self) -> tuple[Sitting, Game]:
        while True:
            sitting = (self.saved_game() or self._dealt()).copy()
            if game := self._saves.replay(sitting):  # If not, it has been set aside as damaged.
                return sitting, game

    def saved_game(self) -> Sitting | None:
        """The game that the visit goes back to, if any."""
        reloaded = self._reloaded()
        self.is_reload = bool(reloaded)
        if reloaded or self._address.autoplay:
            return reloaded
        address, saves = self._address, self._saves
        latest = self._usable(saves.latest())
        if latest and latest.in_progress and address.game_is_unclear:
            return latest
        if self._day:
            return self._days_game(self._variant, self._day)
        if address.deal:
            asked = (address.deal.number or str(address.deal), self._variant)
            games = [latest] + [each for each in saves.recent() if each.in_progress]
            if address.beat is not None:  # It may be a friend's reply, to a game that has ended.
                games += [each for each in saves.recent() if each.moves]
            return next((g for g in games if g and (g.deal, g.variant) == asked), None)
        if latest and self._suits(latest):
            return latest
        bookmarked = self._usable(saves.bookmarked(self._variant))
        return bookmarked if bookmarked and self._suits(bookmarked) else None

    def _reloaded(self) -> Sitting | None:
        try:
            note = parse_json(self._tab_note)
            sitting = self._saves.find(field(note, "id", str)) or self._dealt_again(note)
        except SaveError:
            return None
        if self._address.daily and not sitting.in_progress and sitting.date != self._today:
            return None
        return self._usable(sitting)

    def _dealt_again(self, note: Any) -> Sitting:
        """A game with no moves may have been tidied away."""
        sitting = Sitting.from_ticket(note)
        return self._days_game(sitting.variant, sitting.date) if sitting.date else sitting

    def _days_game(self, variant: AnyVariant, day: int) -> Sitting:
        return for_day(self._saves, self._dealer, variant, day)

    def _usable(self, sitting: Sitting | None) -> Sitting | None:
        return None if not sitting or is_outdated(sitting, self._today) else sitting

    def _suits(self, sitting: Sitting) -> bool:
        """Whether it fits the settings. An unfinished game need fit only those in the address."""
        differs = {"variant"} if sitting.variant != self._variant else set()
        if lacks_the_wanted_win(sitting, self._settings):
            differs.add("deals")
        return not differs or (sitting.in_progress and not differs & set(self._address.overrides))

    def _dealt(self) -> Sitting:
        address, dealer, variant = self._address, self._dealer, self._variant
        if self._day:
            # An autoplay link must not finish a game that the player has begun, so it gets a copy.
            daily = self._days_game(variant, self._day)
            return dealer.sit(LINKED, variant, daily.dealt()) if daily.is_begun else daily
        if address.deal:
            return dealer.sit(LINKED, variant, address.deal)
        wants_win = wants_sure_win(self._settings)
        found = dealer.try_for_a_win(variant) if wants_win else None
        self.still_needs_a_win = wants_win and not found
        return found or dealer.random(variant)
