"""Settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...dealing.dealer import lacks_the_wanted_win
from ...session import next_game
from ...settings.options import CHOICES, DEFAULTS, FOR_A_CHILD, SWITCHED
from ...words.catalogue import _
from .leaving import back_to_the_table

if TYPE_CHECKING:
    from typing import Any

    from ...session.session import Session
    from ..page import Page

# The game has a dialog of its own, and Learn is one of the controls.
SHOWN = [name for name in DEFAULTS if name not in ("variant", "learn")]


class Dialog:
    def __init__(self, page: Page, session: Session) -> None:
        self._page = page
        self._session = session
        page["settings"].on("change", self._change)
        # Arrow keys fire `change` at each language on the way, so wait for Enter or for closing.
        self._is_keyed = False
        self._language = ""
        self._on_reached = page.callback(self._arrive)
        page["setting-language"].on("keydown", self._note_key)
        page["deal-a-win"].on_click(self._deal_a_win)
        page["settings"].on("close", lambda _event: self._go_to_language())
        self._has_voice = True
        page.host.watchVoices(page.callback(self._note_voice))

    def fill(self) -> None:
        page = self._page
        page["setting-language"].value = page.host.shownLanguage()
        page["language-status"].say("")
        self._draw()

    def _draw(self) -> None:
        page, settings = self._page, self._session.settings
        values = {name: settings[name] for name in SHOWN}
        values["control"] = settings.control
        for name, value in values.items():
            if name in SWITCHED or name not in CHOICES:
                page[f"setting-{name}"].checked = value == SWITCHED.get(name, True)
            else:
                page.choose(name, value)
        page["setting-child"].checked = settings.is_for_a_child
        page["no-voice"].flag("hidden", self._has_voice or not settings["voice"])
        may_lose = self._may_lose()
        warning = _("The deal on the table may not come out. The next one will.")
        page["deals-status"].say(warning if may_lose else "")
        page["deal-a-win"].flag("hidden", not may_lose)

    def _note_voice(self, is_found: bool) -> None:
        self._has_voice = is_found
        self._draw()

    def _note_key(self, event: Any) -> None:
        self._is_keyed = event.key != "Enter"
        if not self._is_keyed:
            self._go_to_language()

    def _go_to_language(self) -> None:
        if self._language:
            self._page.host.reachLanguage(self._language, self._on_reached)

    def _arrive(self, is_reached: bool) -> None:
        page, language, self._language = self._page, self._language, ""
        if language and is_reached:
            self._session.change_setting("language", language)
            page.host.changeLanguage(language)
        elif language:
            name = page.host.languageName(language)
            page.host.openDialog("settings")
            page["language-status"].say(
                # NOTE: %(language)s is a language's own name for itself, such as Deutsch.
                _(
                    "“%(language)s” is not on this device yet. Go online, and choose it again.",
                    language=name,
                )
            )

    def _change(self, event: Any) -> None:
        name = event.target.name
        if name == "language":
            self._language = event.target.value
            if not self._is_keyed:
                self._go_to_language()
            return
        checked, change = event.target.checked, self._set
        if name == "child":
            for each, on in FOR_A_CHILD:
                change(each, on if checked else DEFAULTS[each])
        elif name in SWITCHED:
            change(name, SWITCHED[name] if checked else DEFAULTS[name])
        else:
            change(name, event.target.value if name in CHOICES else checked)
        self._draw()
        if name in ("child", "deals") and self._may_lose():
            self._page["deal-a-win"].scroll_to()
            self._page["deals-status"].scroll_to()

    def _set(self, name: str, value: str | bool) -> None:
        if name == "deals":
            next_game.change_deals(self._session, value)
        else:
            self._session.change_setting(name, value)

    def _may_lose(self) -> bool:
        """Winning deals only never takes away a game that the player has begun or chosen."""
        session = self._session
        if session.is_waiting or session.game.state.is_over:
            return False
        return lacks_the_wanted_win(session.sitting, session.settings)

    def _deal_a_win(self) -> None:
        back_to_the_table(self._page, "settings")
        next_game.new_deal(self._session)
