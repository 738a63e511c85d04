"""Where a card of Clock lies in its pile. `level` counts from the bottom card, at 0."""

from __future__ import annotations

from ..scene.parts import Box, Spot
from ..scene.sizes import CARD_HEIGHT, PILE_HEIGHT, PILE_WIDTH, STRIP, pile_centre

BOXES = {pile: Box(*pile_centre(pile) + (PILE_WIDTH, PILE_HEIGHT)) for pile in range(1, 14)}
BELOW = STRIP // 2  # Face-down cards lie low in a pile, so that a placed card shows above them.


def face_down(pile: int, level: int) -> Spot:
    x, y = BOXES[pile].x + 5 * level // 2 - 3, BOXES[pile].y + BELOW
    return Spot(pile, x, y, 1, 20 + level, "", "" if level else "base", 0)


def in_hand(pile: int, face: str) -> Spot:
    return Spot(pile, BOXES[pile].x, BOXES[pile].y + BELOW, 1.12, 250, face, "held", 0)


def tucked(pile: int, level: int, face: str) -> Spot:
    """A placed card, under those still face down."""
    x, y = BOXES[pile].x + 3 * level // 2 - 3, BOXES[pile].y - BELOW
    return Spot(pile, x, y, 1, 10 + level, face, "up", 0)


def stacked(pile: int, above: int, face: str, pose: str = "") -> Spot:
    """A placed card in a pile with none face down. `above` counts the cards on it."""
    pose = pose or ("up top", "up under", "up under", "up under base")[above]
    return Spot(pile, BOXES[pile].x, BOXES[pile].y + 8 - 5 * above, 1.06, 14 - above, face, pose, 0)


def turned_over(pile: int, level: int, count: int, face: str, is_looped: bool) -> Spot:
    """After a loss a pile's last cards are fanned, shrunk to fit, with its bottom card in front."""
    room = CARD_HEIGHT + STRIP
    size = room / (CARD_HEIGHT + STRIP * max(1, count - 1))
    y = BOXES[pile].y + int((room - size * CARD_HEIGHT) / 2 - level * STRIP * size)
    pose = "shown looped" if is_looped and not level else "shown"
    return Spot(pile, BOXES[pile].x, y, size, 30 - level, face, pose, 0)
