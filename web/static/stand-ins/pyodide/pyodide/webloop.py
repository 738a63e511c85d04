"""Replaces Pyodide's event loop. The game uses the browser's timers, and no asyncio."""


def _initialize_event_loop() -> None:
    """Pyodide calls this as it starts."""
