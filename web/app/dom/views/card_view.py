"""The 52 card elements. The scene says where each one rests, and CSS moves it there.

An element is given a face only while that shows, so the page gives no card away.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...scene.parts import Spot
from ...session import events

if TYPE_CHECKING:
    from ...scene.parts import Scene
    from ..page import Node, Page

DEALING_MS = 1400
UNPACK_AFTER_MS = 100
NOWHERE = Spot(0, 0, 0, 1, 0, "", "", 0)
_NOT_ANIMATED = (events.DEAL, events.RESUME, events.RESTART)


class CardElement:
    def __init__(self, box: Node, face: Node) -> None:
        self._box = box
        self._face = face
        self.spot = NOWHERE
        self._motion = ""  # classes from motion.css
        self._offset = ""  # from its spot, as a style

    @property
    def is_moving(self) -> bool:
        return bool(self._motion)

    def move(self, spot: Spot, motion: str | None) -> None:
        """With None, it keeps any motion that it has."""
        self.spot = spot
        if spot.face:
            self._face.set("href", "#" + spot.face)
        if motion is not None:
            self._motion = motion
        if self._motion:
            self._show()
        else:
            self.land()

    def land(self) -> None:
        if not self.spot.face:
            self._face.set("href", None)
        self._motion = self._offset = ""
        self._show()

    def drag(self, x: float, y: float) -> None:
        # The offset outlasts the drag, so that the flight starts where the card was dropped.
        self._offset = f"--dx:{round(x)}px;--dy:{round(y)}px"
        self._motion = " dragged"
        self._show()

    def let_go(self, motion: str) -> None:
        if self._motion == " dragged":  # Otherwise it has been played, and is on its way.
            self.move(self.spot, motion)

    def _show(self) -> None:
        spot = self.spot
        self._box.set("class", f"card {spot.pose}{' faced' if spot.face else ''}{self._motion}")
        self._box.style(card_style(spot) + self._offset)


class CardView:
    def __init__(self, page: Page) -> None:
        self._page = page
        pairs = zip(page.all(".card"), page.all(".card use"))
        self.elements = [CardElement(box, face) for box, face in pairs]
        self._deals = 0
        self._slides = False
        self._dealing = page.timer(self._end_dealing)
        self._unpacked = False
        page.timer(self._unpack_faces).start(UNPACK_AFTER_MS)
        page.host.onLanding(page.callback(lambda index: self.elements[index].land()))
        page["table"].on("pointerdown", lambda _event: self._end_dealing())

    def draw(self, scene: Scene, last: Scene | None) -> None:
        event, table = scene.event, scene.table
        if event == events.DEAL:
            if last:  # The loader itself animates a visit's first deal.
                self._deals += 1
                self._page.root.set("data-dealing", str(self._deals % 2 + 1))
            self._dealing.start(DEALING_MS)
        elif event in events.TABLE_CHANGES:
            self._end_dealing()
        afresh = last is None or event in _NOT_ANIMATED
        animate = not afresh and self._page.root.get("data-motion") == "full"
        self._slides = animate and not table.tucks_under
        before = last.table.cards if last and not afresh else None
        for index, spot in enumerate(table.cards):
            if before is not None and spot == before[index]:
                continue
            if spot.face:
                self._unpack_faces()
            element, flies = self.elements[index], index == table.flying
            old = element.spot
            # A card that only shifts within its pile keeps any flight that it is on.
            shifts = (spot.pile, spot.face) == (old.pile, old.face) and not flies
            if not animate:
                element.move(spot, "")
            elif shifts and event != events.UNDO:
                element.move(spot, None)
            else:
                element.move(spot, (_tucking if table.tucks_under else _sliding)(old, spot, flies))

    def let_go(self, index: int, was_lifted: bool) -> None:
        """A card that was dragged but not played goes back, over the top of the others."""
        self.elements[index].let_go(" slide aloft" if was_lifted and self._slides else "")

    def _end_dealing(self) -> None:
        self._page.root.set("data-dealing", None)

    def _unpack_faces(self) -> None:
        """Add the faces' SVG to the page. It is kept out until now, so as not to slow the start."""
        if not self._unpacked:
            self._unpacked = True
            self._page.host.unpackFaces()


def card_style(spot: Spot) -> str:
    style = f"--x:{spot.x};--y:{spot.y};--size:{spot.size:.2f};--z:{spot.depth};"
    return style + f"--tilt:{spot.angle}deg;" if spot.angle else style


def _tucking(old: Spot, new: Spot, flies: bool) -> str:
    """The classes that fly a card to the side of its pile, from where it slides under."""
    turn = _turn(old, new)
    if flies:
        return (f" carry{turn}" if old.face else " fly") + f" from{old.pile} to{new.pile} aloft"
    return turn + (" aloft" if turn and new.pile != old.pile else "")


def _sliding(old: Spot, new: Spot, flies: bool) -> str:
    """A transition moves the card. These classes keep it above the others until it is there."""
    turn = _turn(old, new)
    crosses = flies or (new.pile != old.pile and (turn or "spent" in new.pose + old.pose))
    return (turn or " slide") + " aloft" if crosses and (turn or new.face) else turn


def _turn(old: Spot, new: Spot) -> str:
    return "" if new.face == old.face else " turn-up" if new.face else " turn-down"
