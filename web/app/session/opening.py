"""Which game a visit begins with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import read_variant
from clock_solitaire.errors import SaveError
from clock_solitaire.records.envelope import parse_json
from clock_solitaire.records.sitting import LINKED, SURE_WIN, Sitting

from ..words.catalogue import _
from ..words.names import sentences
from .dailies import for_day
from .notices import Notices
from .saves import Saves
from .session import Session, is_outdated
from .settings import Settings
from .store import MemoryStorage, Store

if TYPE_CHECKING:
    from typing import Any

    from .address import Address
    from .dealer import Dealer


def begin(address: Address, storage: Any, dealer: Dealer, tab_note: str) -> Session:
    """`tab_note` is what this tab noted of its game before a reload."""
    notices = Notices()
    store = Store(MemoryStorage() if address.embedded else storage, notices.tell)
    settings = Settings(store, address.overrides)
    saves = Saves(store, dealer.today)
    game = None
    while game is None:  # A damaged game is set aside, and so is not found twice.
        reloaded = _reloaded(address, saves, dealer, tab_note)
        sitting = (reloaded or _asked_for(address, settings, saves, dealer)).copy()
        game = saves.replay(sitting)
    # A reload must not displace a game that another tab has played since.
    latest = saves.latest()
    if reloaded or (latest and latest.to_record() == sitting.to_record()):
        saves.hold(sitting)
    else:
        saves.take_up(sitting, None)
    if address.problems:
        notices.tell(_mistakes(address))
    return Session(sitting, game, settings, saves, dealer, notices)


def _reloaded(address: Address, saves: Saves, dealer: Dealer, tab_note: str) -> Sitting | None:
    try:
        noted = Sitting.from_ticket(parse_json(tab_note))
    except SaveError:
        return None
    # A deal with no moves is not kept for a tab that has closed.
    sitting = saves.find(noted.id) or (None if saves.results().has_counted(noted.id) else noted)
    if not sitting or (sitting.placed is not None and not sitting.moves):
        return None  # Format 1 kept no moves for a finished game.
    today = dealer.today()
    is_a_past_day = address.daily and not sitting.in_progress and sitting.deal != today
    return None if is_a_past_day or is_outdated(sitting, today) else sitting


def _asked_for(address: Address, settings: Settings, saves: Saves, dealer: Dealer) -> Sitting:
    variant, today = read_variant(settings["variant"]), dealer.today()
    # A friend's link to today's deal is today's deal.
    is_daily = address.daily or bool(address.deal and address.deal.number == today)
    if is_daily:
        asked = for_day(saves, variant, today, today)
    elif address.deal:
        asked = dealer.sit(LINKED, variant, address.deal)
    else:
        asked = dealer.next(variant, settings)
    if address.autoplay:
        # A link to watch must not play out a game of the player's own.
        return dealer.sit(LINKED, variant, asked.dealt()) if asked.is_begun else asked
    latest = saves.latest()
    if latest and is_outdated(latest, today):
        latest = None
    if latest and latest.in_progress and address.game_is_unclear:
        return latest
    if is_daily:
        return asked
    if address.deal:
        for each in [latest] + [each for each in saves.recent() if each.in_progress]:
            if each and (each.deal, each.variant) == (asked.deal, variant):
                return each
        return asked
    if not latest:
        return asked
    # Another kind of game than the chosen one is resumed only while there is something to finish.
    differs = {"variant"} if latest.variant != variant else set()
    if asked.source == SURE_WIN != latest.source:
        differs.add("deals")
    is_unfinished = latest.in_progress and not differs & set(address.overrides)
    return latest if is_unfinished or not differs else asked


def _mistakes(address: Address) -> str:
    from ..words.problems import explain

    causes = sentences(*[explain(problem) for problem in address.problems])
    return sentences(_("This link has a mistake."), causes, _("You can still play."))
