"""Copies of the checkout, for tests that edit or install it."""

import shutil
import subprocess
import sys

from clock_solitaire.cli.site import read_site
from tools.programs import CACHE, MODULES, ROOT


def copy_sources(target):
    target.mkdir()
    for name in ("engine", "web"):
        shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in ROOT.iterdir():
        if path.is_file():
            shutil.copy(path, target)
    return target


def copy_ready_to_build(target):
    copy_sources(target)
    (target / MODULES.name).symlink_to(MODULES)
    (target / CACHE.name).symlink_to(CACHE)
    return target


def built_with(folder, edits):
    """The light site, after replacing some text in files under web/."""
    checkout = copy_ready_to_build(folder / "checkout")
    for name, (old, new) in edits.items():
        path = checkout / "web" / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
    subprocess.run([sys.executable, checkout / "build.py", "--runtime", "micropython"], check=True)
    return read_site(checkout / "dist")
