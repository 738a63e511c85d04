"""The 52 card elements. The scene says where each one rests, and CSS moves it there.

An element stands for a place in the deal. It gets a face only once that has been seen.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.parts import Spot
from ..session import events

if TYPE_CHECKING:
    from ..browser.dom import Node, Page
    from ..scene.parts import Scene

DEALING_MS = 1400
UNPACK_AFTER_MS = 100
_NOT_ANIMATED = (events.DEAL, events.RESUME, events.RESTART)


class Piece:
    def __init__(self, box: Node, face: Node) -> None:
        self._box = box
        self._face = face
        self._spot = Spot(0, "", "", None)
        self._motion = ""
        self._place = ""  # as a style
        self._offset = ""

    def move(self, spot: Spot, flies: bool, animate: bool, interrupts: bool) -> None:
        old, self._spot = self._spot, spot
        if spot.face:
            self._face.set("href", "#" + spot.face)
        if spot.place != old.place:
            self._place = (
                "--x:{};--y:{};--size:{};--z:{};".format(*spot.place) if spot.place else ""
            )
        # A card that only shifts within its pile keeps any flight that it is on.
        if flies or interrupts or spot.face != old.face or spot.pile != old.pile:
            self._motion = _motion(old, spot, flies)
        if animate and self._motion:
            self._show()
        else:
            self.land()

    def land(self) -> None:
        if not self._spot.face:
            self._face.set("href", None)
        self._motion = self._offset = ""
        self._show()

    def drag(self, x: float, y: float) -> None:
        # The offset outlasts the drag, so that the flight starts where the card was dropped.
        self._offset = f"--dx:{round(x)}px;--dy:{round(y)}px"
        self._motion = " dragged"
        self._show()

    def let_go(self) -> None:
        if self._motion == " dragged":
            self.land()

    def _show(self) -> None:
        pile, pose, face, place = self._spot
        where = "placed" if place else f"at{pile}"
        self._box.set("class", f"card {where} {pose}{' faced' if face else ''}{self._motion}")
        self._box.style(self._place + self._offset)


class CardView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.pieces = [Piece(*pair) for pair in zip(page.all(".card"), page.all(".card use"))]
        self._deals = 0
        self._dealing = page.timer(self._end_dealing)
        self._unpacked = False
        page.timer(self._unpack_faces).start(UNPACK_AFTER_MS)
        page.host.onLanding(page.callback(lambda place: self.pieces[place].land()))
        page["table"].on("pointerdown", lambda _event: self._end_dealing())

    def draw(self, scene: Scene, last: Scene | None) -> None:
        event, table = scene.event, scene.table
        if event == events.DEAL:
            if last:  # The loader has begun the first deal.
                self._deals += 1
                self._page.root.set("data-dealing", str(self._deals % 2 + 1))
            self._dealing.start(DEALING_MS)
        elif event in events.TABLE_CHANGES:
            self._end_dealing()
        afresh = last is None or event in _NOT_ANIMATED
        animate = not afresh and self._page.root.get("data-motion") == "full"
        before = last.table.cards if last and not afresh else None
        for place, spot in enumerate(table.cards):
            if before is None or spot != before[place]:
                if spot.face:
                    self._unpack_faces()
                self.pieces[place].move(spot, place == table.flying, animate, event == events.UNDO)

    def _end_dealing(self) -> None:
        self._page.root.set("data-dealing", None)

    def _unpack_faces(self) -> None:
        """The faces' art waits as text, where it costs the start nothing."""
        if not self._unpacked:
            self._unpacked = True
            self._page.host.unpackFaces()


def _motion(old: Spot, new: Spot, flies: bool) -> str:
    """The classes, from motion.css, that take a card from its old spot to its new one."""
    turn = "" if new.face == old.face else " turn-up" if new.face else " turn-down"
    if new.place:  # Its transition moves it. This keeps it above the others until it is there.
        crosses = flies or (new.pile != old.pile and (turn or "spent" in new.pose + old.pose))
        return (turn or " slide") + " aloft" if crosses and (turn or new.face) else turn
    if flies and not old.face:
        return f" fly from{old.pile} aloft"
    if flies:
        return f" carry from{old.pile}{turn} aloft"
    return turn + (" aloft" if turn and new.pile != old.pile else "")
