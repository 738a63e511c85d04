"""Settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import words
from ..browser import choose, node
from ..settings import CHOICES, SWITCHES
from ..sounds import tick

if TYPE_CHECKING:
    from typing import Any

    from ..play import Play


class Dialog:
    def __init__(self, play: Play) -> None:
        self._play = play
        node("settings").on("change", self._change)

    def fill(self) -> None:
        settings = self._play.settings
        node("setting-blurb").say(words.VARIANT_BLURBS[settings["variant"]])
        for name in CHOICES:
            choose(name, settings[name])
        for name in SWITCHES:
            node(f"setting-{name}").element.checked = settings[name]

    def _change(self, event: Any) -> None:
        name = event.target.name
        value = event.target.checked if name in SWITCHES else event.target.value
        # Learn is a way of placing, so the two go on and off together.
        if name == "learn" and value:
            self._play.change_setting("control", "place")
        if value == "turn":
            self._play.change_setting("learn", False)
        self._play.change_setting(name, value)
        if name == "sound" and value:
            tick(1)
        self.fill()
