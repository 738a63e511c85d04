"""The game on the table and the results, kept right across reloads and tabs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.errors import SaveError
from clock_solitaire.results import Results
from clock_solitaire.sitting import DAILY, Sitting

from . import words
from .browser import Timer

if TYPE_CHECKING:
    from collections.abc import Callable

    from clock_solitaire.results import Result
    from clock_solitaire.sitting import Ticket

    from .store import Store

SETTLED_MS = 10_000


class Memory:
    def __init__(self, store: Store, warn: Callable[[str], None]) -> None:
        self._store = store
        self._warn = warn
        self._ending: tuple[Ticket, int] | None = None
        self._settled = Timer(self._forget_ending)

    def results(self) -> Results:
        return self._store.load("results", Results.from_record) or Results()

    def on_table(self) -> Sitting | None:
        return self._store.load("game", Sitting.from_record)

    def save(self, sitting: Sitting) -> None:
        """Storage holds one game. Whichever this one displaces is kept among the results."""
        displaced = self.on_table()
        ticket, state = sitting.ticket, sitting.game.state
        if displaced is not sitting or state.is_over:
            results = self.results()
            changed = displaced and displaced.ticket.id != ticket.id and results.leave(displaced)
            changed = results.take_up(ticket.id) or changed
            if state.is_over and results.end(ticket, state.placed):
                self._ending = (ticket, state.placed)
                self._settled.start(SETTLED_MS)
                changed = True
            if changed:
                self._save_results(results)
        self._store.save("game", sitting, sitting.to_record())

    def mend(self) -> None:
        """Two tabs can write in the same instant. The one that lost puts its result back."""
        results = self.results()
        if self._ending and results.end(*self._ending):
            self._save_results(results)

    def find(self, ticket_id: str) -> Sitting | None:
        return self._first(lambda ticket: ticket.id == ticket_id)

    def find_like(self, wanted: Ticket) -> Sitting | None:
        """A game of the same deal to continue, rather than starting it over."""
        if wanted.source == DAILY:
            return self.find(wanted.id)
        return self._first(lambda t: t.deal == wanted.deal and t.variant.id == wanted.variant.id)

    def way_back(self) -> Result | None:
        results = self.results()
        unfinished = results.unfinished()
        return results.left_last() or (unfinished[0] if unfinished else None)

    def replace(self, results: Results, sitting: Sitting) -> None:
        self.results()  # Loading first protects damaged or newer data.
        self.on_table()
        self._forget_ending()
        self._save_results(results)
        self._store.save("game", sitting, sitting.to_record())

    def reset(self) -> None:
        results = self.results()
        results.reset()
        self._save_results(results)

    def _forget_ending(self) -> None:
        self._ending = None

    def _save_results(self, results: Results) -> None:
        self._store.save("results", results, results.to_record())

    def _first(self, matches: Callable[[Ticket], bool]) -> Sitting | None:
        on_table = self.on_table()
        if on_table and matches(on_table.ticket):
            return on_table
        for result in self.results().unfinished():
            if matches(result.ticket):
                try:
                    return Sitting.from_record(result.left_at)
                except SaveError as error:
                    self._warn(words.cannot_go_back(str(error)))
        return None
