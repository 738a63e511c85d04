"""Python files that arrive after the start."""

import sys
from pathlib import Path

EXTENDED = ("clock_solitaire.games", "app.scene")


def install(files: dict[str, str]) -> None:
    for name, source in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(source)
    if sys.implementation.name != "micropython":
        import importlib

        # On Pyodide these packages came from a zip, and look nowhere else unless told to.
        for package in EXTENDED:
            folders, folder = sys.modules[package].__path__, package.replace(".", "/")
            if folder not in folders:
                folders.append(folder)
        importlib.invalidate_caches()
