"""Replaces asyncio, which Pyodide imports as it starts and the game never uses.

Pyodide makes a future of any promise that a call returns, and some DOM methods, such as
scrollIntoView, return one in newer browsers. Nothing awaits these, so they can be inert.
"""


class _Inert:
    def create_future(self) -> "_Inert":
        return self

    def done(self) -> bool:
        return True

    def set_result(self, outcome: object) -> None:
        """Nobody is waiting."""

    set_exception = set_result


get_event_loop = _Inert
