"""The pinned Python libraries, which build.py installs into .venv for itself."""

import re
import sys
import sysconfig
from importlib import invalidate_caches, metadata
from pathlib import Path

from .programs import ROOT, BuildError, digest, run

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
FOR_BUILDING = ROOT / "requirements-build.txt"
FOR_TESTING = ROOT / "requirements-dev.txt"


def make_importable() -> None:
    """Under `pip install` and in the tests, the right versions are there already."""
    pins = re.findall(r"^([\w-]+)==(\S+) \\", FOR_BUILDING.read_text("utf-8"), re.MULTILINE)
    try:
        if all(metadata.version(name) == version for name, version in pins):
            return
    except metadata.PackageNotFoundError:
        pass
    install(FOR_BUILDING)
    sys.path.insert(0, sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))
    invalidate_caches()


def install(requirements: Path) -> None:
    made = VENV / f".made-{digest(sys.version.encode(), bytes(VENV))}"
    if not made.exists():
        try:
            run(sys.executable, "-m", "venv", "--clear", VENV)
        except BuildError as error:
            raise BuildError(f"{error}\nOn Debian and Ubuntu, install python3-venv.") from None
        made.touch()
    installed = VENV / f".installed-{digest(requirements.read_bytes())}"
    if not installed.exists():
        print(f"Installing {requirements.name} into .venv…", flush=True)
        run(PYTHON, "-m", "pip", "install", "--require-hashes", "-r", requirements)
        installed.touch()
