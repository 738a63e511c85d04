"""The 52 card elements. Python says where each one rests, and CSS moves it there.

An element stands for a place in the deal. It gets a face only once that has been seen.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import State

from .browser import Timer, document, host, node, nodes, root
from .play import DEAL, PICK, RESTART, RESUME, STATE_CHANGES, TURN, UNDO

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire import Card

    from .browser import Node
    from .play import Play

DEALING_MS = 1400
UNPACK_AFTER_MS = 100


class Piece:
    def __init__(self, box: Node, face: Node) -> None:
        self.box = box
        self.face = face
        self.pile = 0
        self.pose = ""
        self.faced = False
        self.motion = ""
        self._offset = False

    def show(self) -> None:
        faced = " faced" if self.faced else ""
        self.box.set("class", f"card at{self.pile} {self.pose}{faced}{self.motion}")

    def land(self) -> None:
        if not self.faced:
            self.face.set("href", None)
        self.motion = ""
        if self._offset:
            self._offset = False
            self.box.element.style.cssText = ""
        self.show()

    def drag(self, x: float, y: float) -> None:
        # The offset outlasts the drag, so that the flight starts where the card was dropped.
        self._offset = True
        self.box.element.style.cssText = f"--dx:{round(x)}px;--dy:{round(y)}px"
        self.motion = " dragged"
        self.show()

    def let_go(self) -> None:
        if self.motion == " dragged":
            self.land()


class Cards:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._pieces = [Piece(*pair) for pair in zip(nodes(".card"), nodes(".card use"))]
        self._piece_of: dict[Card, Piece] = {}
        self._drawn: dict[int, object] = {}
        self._deals = 0
        self._dealing = Timer(self.end_dealing)
        self._faces = node("faces").element.content.querySelector("g")
        Timer(self._unpack_faces).start(UNPACK_AFTER_MS)
        node("table").on("animationend", self._animation_ended)
        node("table").on("pointerdown", lambda _: self.end_dealing())

    def piece(self, card: Card) -> Piece:
        return self._piece_of[card]

    def end_dealing(self) -> None:
        root.set("data-dealing", None)

    def draw(self, change: str) -> None:
        play, state = self._play, self._play.state
        if change in (DEAL, RESUME):
            self._lay_out(change == DEAL)
        elif change in STATE_CHANGES:
            self.end_dealing()
        animate = change not in (DEAL, RESUME, RESTART)
        animate = animate and document.documentElement.getAttribute("data-motion") == "full"
        holding = state.live if play.hand else 0
        for index, down in enumerate(state.face_down):
            up = state.face_up[index]
            look = (len(down), len(up), holding == index + 1, bool(play.loop))
            if self._drawn.get(index) == look:
                continue
            self._drawn[index] = look
            for level, card in enumerate(up):
                pose = f"up{level}" if down else f"fan{len(up) - 1 - level}"
                self._put(card, index + 1, pose, change if animate else "")
            for level, card in enumerate(down):
                pose = f"down{level}"
                if play.loop:
                    looped = " looped" if index + 1 in play.loop and not level else ""
                    pose = f"shown n{len(down)}-{level}{looped}"
                pose = "held" if card is play.hand else pose
                self._put(card, index + 1, pose, change if animate else "")

    def _unpack_faces(self) -> None:
        """The faces' art waits in a template, where it costs the first paint nothing."""
        if self._faces is not None:
            node("sprite").element.appendChild(self._faces)
            self._faces = None

    def _lay_out(self, dealing: bool) -> None:
        game = self._play.sitting.game
        piles = State.dealt(game.deal, game.variant).face_down
        self._drawn = {}
        self._piece_of = {
            card: self._pieces[level * 13 + index]
            for index, pile in enumerate(piles)
            for level, card in enumerate(pile)
        }
        for place, piece in enumerate(self._pieces):
            if place % 13 >= len(piles):
                piece.pile, piece.pose, piece.faced = 13, "down0", False
                piece.land()
        # The first deal is already in the page.
        if dealing and self._deals:
            root.set("data-dealing", str(self._deals % 2 + 1))
            self._dealing.start(DEALING_MS)
        else:
            self.end_dealing()
        self._deals += 1

    def _put(self, card: Card, pile: int, pose: str, change: str) -> None:
        piece = self._piece_of[card]
        faced = not pose.startswith("down")
        if faced:
            self._unpack_faces()
            piece.face.set("href", f"#{card}")
        placed = card is self._play.state.last and change in (TURN, PICK)
        placed = placed and (pile != piece.pile or piece.pose.startswith(("down", "held")))
        # A card that only shifts within its pile keeps any flight that it is on.
        if placed or faced != piece.faced or pile != piece.pile or change == UNDO:
            piece.motion = _motion(piece, pile, faced, placed)
        piece.pile, piece.pose, piece.faced = pile, pose, faced
        if change and piece.motion:
            piece.show()
        else:
            piece.land()

    def _animation_ended(self, event: Any) -> None:
        place = host.nearest(event, "data-card")
        if not place:
            return
        piece, part = self._pieces[int(place)], event.target.tagName
        flying = " from" in piece.motion
        if part == "svg" and flying:
            piece.motion = piece.motion.replace(" aloft", "")
            piece.show()
        elif part == "svg" or (flying and event.animationName in ("fly", "carry")):
            piece.land()


def _motion(piece: Piece, pile: int, faced: bool, placed: bool) -> str:
    """The classes, from motion.css, that take a card from its old pose to its new one."""
    turn = "" if faced == piece.faced else " turn-up" if faced else " turn-down"
    if placed:
        return f" {'carry' if piece.faced else 'fly'} from{piece.pile}{turn} aloft"
    return turn + (" aloft" if turn and pile != piece.pile else "")
