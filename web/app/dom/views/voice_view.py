"""What is heard: the live region, the voice and the sounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...scene.parts import Scene
    from ..page import Page


class VoiceView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._said = ""

    def draw(self, scene: Scene, last: Scene | None) -> None:
        speech, aloud = scene.heard.speech, scene.heard.aloud
        if speech:
            # A screen reader ignores text that has not changed, so a repeat gets an extra space.
            self._said = speech + "\xa0" if speech == self._said else speech
            self._page["voice"].say(self._said)
        # Also when the voice is switched: on, the browser loads its voices, and off, it stops.
        if aloud or (aloud is None) != (last is None or last.heard.aloud is None):
            self._page.host.say(aloud or "")
        if last and last.marks["show"] is not None and scene.marks["show"] is None:
            self._page.host.hush()
        for tone in scene.heard.tones:
            self._page.host.tone(*tone)
