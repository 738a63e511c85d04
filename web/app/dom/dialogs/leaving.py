"""Leaving a dialog for a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..page import Page


def back_to_the_table(page: Page, dialog: str) -> None:
    """The focus would otherwise return to the menu's button, where Space opens the menu again."""
    page.host.closeDialog(dialog)
    page["primary"].focus()
