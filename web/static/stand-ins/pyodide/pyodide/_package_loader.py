"""Replaces Pyodide's package installer. The game installs nothing, and it is slow to import."""

from collections import UserString
from site import getsitepackages

# Pyodide calls `__str__` on these from JavaScript, where a plain string would have none.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """Pyodide calls this as it starts."""
