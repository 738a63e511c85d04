"""Copies of the checkout, for tests that edit or install it."""

import shutil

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
