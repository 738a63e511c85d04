"""The way to the page. Calls that can throw go through `host`: see static/loader/guards.js."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

try:
    from pyodide.ffi import create_proxy
except ImportError:
    from jsffi import create_proxy

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

host = js.clockHost
document = js.document
proxy = create_proxy
_set_attribute = host.setAttribute


class Node:
    """An element that remembers what was written to it, since each write crosses the bridge."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._attributes: dict[str, str | None] = {}
        self._text: str | None = None

    def set(self, name: str, value: str | None) -> None:
        """Set an attribute, or remove it with None."""
        if self._attributes.get(name, False) != value:
            self._attributes[name] = value
            if value is None:
                self.element.removeAttribute(name)
            else:
                _set_attribute(self.element, name, value)

    def flag(self, name: str, present: bool) -> None:
        self.set(name, "" if present else None)

    def enable(self, enabled: bool) -> None:
        # Unlike `disabled`, this never takes the focus away.
        self.set("aria-disabled", None if enabled else "true")

    def say(self, text: str) -> None:
        if text != self._text:
            self._text = self.element.textContent = text

    def on(self, event: str, handler: Callable[[Any], object]) -> None:
        self.element.addEventListener(event, proxy(handler))

    def on_click(self, action: Callable[[], object]) -> None:
        self.on("click", lambda _: action())

    def focus(self) -> None:
        options = js.Object.new()
        options.preventScroll = True
        self.element.focus(options)


class Timer:
    """One pending call at a time, through one lasting proxy."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._timer = host.timer(proxy(action))
        self._started = False

    def start(self, milliseconds: int) -> None:
        self._started = True
        self._timer.start(milliseconds)

    def stop(self) -> None:
        if self._started:
            self._started = False
            self._timer.stop()


_by_id: dict[str, Node] = {}
root = Node(document.documentElement)
page = Node(document)
window = Node(js.window)


def node(element_id: str) -> Node:
    if element_id not in _by_id:
        _by_id[element_id] = Node(document.getElementById(element_id))
    return _by_id[element_id]


def nodes(selector: str) -> list[Node]:
    found = document.querySelectorAll(selector)
    return [Node(found.item(index)) for index in range(found.length)]


def append(parent: Any, tag: str, text: str = "") -> Any:
    """A new last child. Text stays text: nothing in the app writes markup."""
    child = document.createElement(tag)
    child.textContent = text
    return parent.appendChild(child)


def chosen(group: str) -> str:
    return str(document.querySelector(f'[name="{group}"]:checked').value)


def choose(group: str, value: str) -> None:
    document.querySelector(f'[name="{group}"][value="{value}"]').checked = True


def dialog_is_open() -> bool:
    return bool(host.dialogIsOpen())
