"""Replaces asyncio, which Pyodide imports as it starts and the game never uses."""
