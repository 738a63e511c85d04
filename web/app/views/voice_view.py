"""What is heard: the live region, the voice and the sounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..browser.dom import Page
    from ..scene.parts import Scene


class VoiceView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._said = ""

    def draw(self, scene: Scene, last: Scene | None) -> None:
        if scene.speech:
            # A screen reader ignores text that has not changed, so a repeat gets an extra space.
            self._said = scene.speech + "\xa0" if scene.speech == self._said else scene.speech
            self._page["voice"].say(self._said)
        # Also when the voice is switched: on, the browser loads its voices, and off, it stops.
        if scene.aloud or (scene.aloud is None) != (last is None or last.aloud is None):
            self._page.host.say(scene.aloud or "")
        if last and last.marks["show"] is not None and scene.marks["show"] is None:
            self._page.host.hush()
        for tone in scene.tones:
            self._page.host.tone(*tone)
