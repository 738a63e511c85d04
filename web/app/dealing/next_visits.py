"""Which later visits would open the game on the table, just as it stands."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..settings.address import Address
from ..settings.options import DRAWN, WHICH_GAME
from ..settings.settings import Settings
from .opening import Opening

if TYPE_CHECKING:
    from typing import Any

    from ..saves.saves import Saves
    from ..saves.sitting import Sitting
    from .dealer import Dealer


def visits_that_open(
    sitting: Sitting, asked: dict[str, Any], in_use: Settings, saves: Saves, dealer: Dealer
) -> list[dict[str, Any]]:
    """The likely visits are put to `Opening` itself. `asked` is this tab's address.

    Each has its `address`, the id of the game in its `tab` if it is a reload, and the one `day` on
    which it holds, or None for any day.
    """
    plain = {name: asked[name] for name in DRAWN if name in asked}
    likely = [(asked, sitting.id), (asked, None), (plain, None)]
    likely.append((dict(plain, variant=sitting.variant.id), None))
    found = []
    for parameters, tab in likely:
        address, note = Address(parameters, {}), json.dumps(sitting.ticket()) if tab else ""
        settings = Settings(saves.store, address.overrides)
        opened = Opening(address, note, settings, saves, dealer).saved_game()
        looks_alike = all(settings[name] == in_use[name] for name in DRAWN)
        if looks_alike and opened and opened.position == sitting.position:
            # Which game a deal's address means may depend on the date.
            lasts = sitting.in_progress and (tab or "deal" not in parameters)
            named = {name: parameters.get(name) for name in WHICH_GAME + DRAWN}
            found.append({"address": named, "tab": tab, "day": None if lasts else dealer.today()})
    return found
