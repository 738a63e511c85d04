"""A pointer on the fake browser's table. It goes by what the views have drawn."""

import re

from app.scene.parts import FACE_DOWN
from app.scene.sizes import NUMERALS_RADIUS, on_circle

from .fake_page import TABLE


class Finger:
    def __init__(self, tab, pointer=1):
        self.tab, self.pointer, self.at = tab, pointer, (0, 0)

    @property
    def scale(self):
        return TABLE[2] / self.tab.stage.scene.room.width

    def box(self, node):
        """Its centre, width and height, in pixels."""
        units = {name: float(n) for name, n in re.findall(r"--(\w+):([-\d.]+)", node.declarations)}
        x, y, width, height = (units.get(name, 0) * self.scale for name in "xywh")
        return TABLE[0] + x, TABLE[1] + y, width, height

    def pile(self, number, across=0, down=0):
        """A point on a pile, so many of its widths and heights from its centre."""
        x, y, width, height = self.box(self._node(number))
        return x + across * width, y + down * height

    def numeral(self, hour):
        centre, place = self.tab.stage.scene.table.dial.centre, on_circle(hour, NUMERALS_RADIUS)
        return tuple(TABLE[axis] + (centre[axis] + place[axis]) * self.scale for axis in (0, 1))

    def card(self, name, across=0, down=0):
        """A point so many pixels from the centre of a face-up card."""
        page = self.tab.page
        index = [face.get("href") for face in page.all(".card use")].index("#" + name)
        x, y, *_ = self.box(page[".card", index])
        return x + across, y + down

    def under(self, point):
        """The pile that a browser would find there: the last in the page, where they overlap."""
        packs = [FACE_DOWN] if self.tab.page["face-down"].get("hidden") is None else []
        for number in [*reversed(self.tab.piles), *packs]:
            x, y, width, height = self.box(self._node(number))
            if abs(point[0] - x) <= width / 2 and abs(point[1] - y) <= height / 2:
                return number
        return None

    def press(self, point, on=None):
        within = {"data-target": str(on or self.under(point) or "")}
        return self._fire("pointerdown", point, within, button=0, isPrimary=self.pointer == 1)

    def move(self, point, buttons=1):
        return self._fire("pointermove", point, buttons=buttons)

    def slip(self, across, down=0):
        return self.move((self.at[0] + across, self.at[1] + down))

    def release(self):
        self._fire("pointerup", self.at)
        within = {"data-pile": str(self.under(self.at) or "")}
        if self.pointer == 1:
            self.tab.page["table"].fire("click", within, isTrusted=True)
        return self

    def lose(self):
        return self._fire("pointercancel", self.at)

    def tap(self, point):
        return self.press(point).release()

    def drag(self, start, end):
        return self.press(start).slip(30).move(end).release()

    def _node(self, number):
        return self.tab.page["face-down" if number == FACE_DOWN else (".pile", number - 1)]

    def _fire(self, event, point, within=None, **fields):
        self.at = x, y = point
        document = self.tab.page.document
        document.fire(event, within, clientX=x, clientY=y, pointerId=self.pointer, **fields)
        return self
