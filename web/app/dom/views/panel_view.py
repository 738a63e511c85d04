"""The deal's name, the big card, its caption, the meters and any notice."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...scene.parts import Race, Scene, Suits
    from ..page import Page


class PanelView:
    def __init__(self, page: Page) -> None:
        self._page = page

    def draw(self, scene: Scene, last: Scene | None) -> None:
        page, card, caption, meters = self._page, scene.big_card, scene.caption, scene.meters
        if last is None or scene.heading != last.heading:
            variant = scene.marks["variant"]
            page.host.nameTab(scene.heading)
            page["heading"].say(scene.heading)
            page["title"].style(f"--letters:{len(scene.heading)}")
            page["how-to-play"].set("href", f"rules.html#{variant}")
            page["lab-link"].set("href", f"lab.html?variant={variant}")
        page["deal-name"].say(scene.title)
        page["big-face"].set("href", "#" + card.face if card and card.face else None)
        page["readout"].set("data-turn", card.turn if card else None)
        page["headline"].say(caption.headline)
        page["detail"].say(caption.detail)
        page["detail"].set("data-tone", "strong" if caption.strong else None)
        page["crowns"].set("data-count", str(meters.crowns.seen if meters.crowns else 0))
        page["crowns"].set("aria-label", meters.crowns.name if meters.crowns else None)
        if last is None or meters.suits != last.meters.suits:
            self._draw_suits(meters.suits)
        if last is None or meters.race != last.meters.race:
            self._draw_race(meters.race)
        if last is None or scene.result != last.result:
            self._draw_result(scene.result)
        page["placed"].say(meters.placed)
        page["chance"].say(meters.note)
        if last and last.notice and not scene.notice and page.host.focusIsOn("#notice *"):
            page["primary"].focus()
        page["notice"].flag("hidden", not scene.notice)
        page["problem"].say(scene.notice)

    def _draw_result(self, result: tuple[int, int] | None) -> None:
        page = self._page
        page["result"].style(f"--placed:{result[0]};--goal:{result[1]}" if result else "")
        page["score"].say(str(result[0]) if result else "")
        page["goal"].say(f"/ {result[1]}" if result else "")

    def _draw_suits(self, suits: Suits | None) -> None:
        page = self._page
        page["suits"].flag("hidden", not suits)
        page["suits"].set("aria-label", suits.name if suits else None)
        for index in range(4):
            suit = suits.order[index].replace("?", "unknown") if suits else None
            page[f"suit-place-{index}"].set("href", suit and "#suit-" + suit)

    def _draw_race(self, race: Race | None) -> None:
        track = self._page["race"]
        track.flag("hidden", not race)
        track.set("aria-label", race.name if race else None)
        track.style(f"--placed:{race.placed};--beat:{race.beat};--goal:{race.goal}" if race else "")
        self._page["beat"].say(str(race.beat) if race else "")
