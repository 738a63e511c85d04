"""The page, as views and inputs see it. This is the only module that imports PyScript."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none, to_js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from .host import Host

    Function = TypeVar("Function", bound=Callable[..., object])

host: Host = window.clockHost
_set_attribute = host.setAttribute


class Node:
    """An element. It skips a write that would change nothing, as calls to JavaScript are slow."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self._attributes: dict[str, str | None] = {}
        self._text: str | None = None
        self._style = ""

    def get(self, name: str) -> str | None:
        value = self.element.getAttribute(name)
        return None if is_none(value) else str(value)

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

    def style(self, declarations: str) -> None:
        # The Content-Security-Policy forbids setting the `style` attribute itself.
        if declarations != self._style:
            self._style = self.element.style.cssText = declarations

    def say(self, text: str) -> None:
        if text != self._text:
            self._text = self.element.textContent = text

    def append(self, tag: str, text: str = "") -> Node:
        """A new last child. Text stays text: nothing in the app writes markup."""
        child = document.createElement(tag)
        child.textContent = text
        return Node(self.element.appendChild(child))

    def put_last(self, child: Node) -> None:
        self.element.append(child.element)

    def clear(self) -> None:
        """Remove its children."""
        self.element.replaceChildren()

    def on(self, event: str, handler: Callable[[Any], object]) -> None:
        self.element.addEventListener(event, create_proxy(handler))

    def on_click(self, action: Callable[[], object]) -> None:
        self.on("click", lambda _event: action())

    def focus(self) -> None:
        self.element.focus(to_js({"preventScroll": True}))

    def click(self) -> None:
        self.element.click()

    def scroll_to(self, edge: str = "nearest") -> None:
        self.element.scrollIntoView(to_js({"block": edge}))

    def centre(self) -> tuple[float, float, float, float]:
        """Its middle in the viewport, its width and its height."""
        box = self.element.getBoundingClientRect()
        return box.x + box.width / 2, box.y + box.height / 2, box.width, box.height

    # For fields

    @property
    def value(self) -> str:
        return host.typed(self.element)

    @value.setter
    def value(self, text: str) -> None:
        self.element.value = text

    @property
    def checked(self) -> bool:
        return bool(self.element.checked)

    @checked.setter
    def checked(self, on: bool) -> None:
        self.element.checked = on

    def select(self) -> None:
        self.element.focus()
        self.element.select()


class Timer:
    """One pending call at a time, through one lasting proxy."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._timer = host.timer(create_proxy(action))
        self._started = False

    def start(self, milliseconds: int) -> None:
        self._started = True
        self._timer.start(milliseconds)

    def stop(self) -> None:
        if self._started:
            self._started = False
            self._timer.stop()


class LocalStorage:
    """A long game is slow to copy into Python, so it is read only when it changes."""

    def __init__(self) -> None:
        self._known: dict[str, str] = {}

    def listing(self) -> str:
        return host.listing()

    def read(self, key: str) -> str:
        if key not in self._known or host.hasChanged(key):
            self._known[key] = host.read(key)
        return self._known[key] or self._known.pop(key)

    def write(self, key: str, text: str) -> bool:
        self._known.pop(key, None)
        written = host.write(key, text)
        if written and text:
            self._known[key] = text
        return written


class Page:
    def __init__(self) -> None:
        self.host = host
        self.storage = LocalStorage()
        self.root = Node(document.documentElement)
        self.document = Node(document)
        self.window = Node(document.defaultView)  # On MicroPython, `window` cannot take listeners.
        self.timer = Timer
        self._by_id: dict[str, Node] = {}

    def __getitem__(self, element_id: str) -> Node:
        if element_id not in self._by_id:
            self._by_id[element_id] = Node(document.getElementById(element_id))
        return self._by_id[element_id]

    def callback(self, function: Function) -> Function:
        """A function that JavaScript may keep and call. It is never freed, so make it once."""
        proxy: Function = create_proxy(function)
        return proxy

    def all(self, selector: str) -> list[Node]:
        return [Node(element) for element in document.querySelectorAll(selector)]

    def chosen(self, group: str) -> str:
        return str(document.querySelector(f'[name="{group}"]:checked').value)

    def choose(self, group: str, value: str) -> None:
        for choice in document.querySelectorAll(f'[name="{group}"]'):
            choice.checked = choice.value == value
