"""Settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..session.dealer import is_chancier_than_wanted
from ..session.options import CHOICES, DEFAULTS, SWITCHED
from ..words.catalogue import _
from .leaving import back_to_the_table

if TYPE_CHECKING:
    from typing import Any

    from ..browser.dom import Page
    from ..session.session import Session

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
        page.host.watchVoices(page.callback(lambda found: page["no-voice"].flag("hidden", found)))

    def fill(self) -> None:
        page, settings = self._page, self._session.settings
        page["setting-language"].value = page.host.imposedLanguage() or settings.language
        page["language-status"].say("")
        self._explain_deals()
        for name in SHOWN:
            if name in SWITCHED or name not in CHOICES:
                page[f"setting-{name}"].checked = settings[name] == SWITCHED.get(name, True)
            else:
                page.choose(name, settings.control if name == "control" else settings[name])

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
        checked = event.target.checked
        if name in SWITCHED:
            value = SWITCHED[name] if checked else DEFAULTS[name]
        else:
            value = event.target.value if name in CHOICES else checked
        self._session.change_setting(name, value)
        self._explain_deals()

    def _explain_deals(self) -> None:
        """Winning deals only never takes away a game that the player has begun or chosen."""
        session = self._session
        is_chancy = is_chancier_than_wanted(session.sitting, session.game.variant, session.settings)
        is_said = is_chancy and not (session.job or session.game.state.is_over)
        warning = _("The deal on the table may not come out. The next one will.")
        self._page["deals-status"].say(warning if is_said else "")
        self._page["deal-a-win"].flag("hidden", not is_said)

    def _deal_a_win(self) -> None:
        back_to_the_table(self._page, "settings")
        self._session.new_deal()
