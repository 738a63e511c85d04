"""The games whose code has arrived. Clock's comes with the page, and the others' when needed."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire.games import AnyVariant

    Errand = tuple[list[str], Callable[[], None], Callable[[str], None]]


class Shelf:
    """`ask` is given ids as JSON. Its answers come to `receive`, in the order of asking."""

    def __init__(
        self, ask: Callable[[str], None], install: Callable[[dict[str, str]], None]
    ) -> None:
        self._ask = ask
        self._install = install
        self._here = {variant.id for variant in VARIANTS}
        self._waiting: list[Errand] = []

    def has(self, variant: AnyVariant) -> bool:
        return variant.id in self._here

    def fetch(
        self, variants: list[AnyVariant], then: Callable[[], None], otherwise: Callable[[str], None]
    ) -> None:
        """At once, if they are all here. `otherwise` is told what went wrong."""
        if missing := [variant.id for variant in variants if not self.has(variant)]:
            self._waiting.append((missing, then, otherwise))
            self._ask(json.dumps(missing))
        else:
            then()

    def receive(self, files: str, problem: str) -> None:
        missing, then, otherwise = self._waiting.pop(0)
        if problem:
            otherwise(problem)
        else:
            self._install(json.loads(files))
            self._here.update(missing)
            then()
