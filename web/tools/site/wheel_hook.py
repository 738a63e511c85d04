"""Builds the site into the wheel."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._site = TemporaryDirectory()
        build = [sys.executable, str(Path(self.root) / "build.py"), "--out", self._site.name]
        subprocess.run(build, check=True)
        build_data["force_include"][self._site.name] = "clock_solitaire/site"
