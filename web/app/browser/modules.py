"""Python files that arrive after the start, and their words."""

import json
import os
import sys

from ..words import catalogue

EXTENDED = ("clock_solitaire", "clock_solitaire.games", "app.scene", "app.session")


def install(files: dict[str, str]) -> None:
    catalogue.extend(json.loads(files.pop("catalogue")))
    for name, source in files.items():
        folder = "."
        # MicroPython's `mkdir` fails on a folder that exists, whatever it is told.
        for part in name.split("/")[:-1]:
            if part not in os.listdir(folder):
                os.mkdir(folder + "/" + part)
            folder += "/" + part
        with open(name, "w") as file:
            file.write(source)
    if sys.implementation.name != "micropython":
        # Pyodide imported these packages from a zip, so tell it that they also have a folder.
        for package in EXTENDED:
            folders, folder = sys.modules[package].__path__, package.replace(".", "/")
            if folder not in folders:
                folders.append(folder)
            sys.path_importer_cache.pop(folder, None)  # Or Python would go by an old listing.
