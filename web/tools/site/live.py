"""The site for `build.py serve`, built again whenever a page is asked for after an edit."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from clock_solitaire.cli.site import Site, read_site

from ..programs import ENGINE, ROOT, WEB, BuildError, run


class LiveSite:
    def __init__(self, runtime: str) -> None:
        self._runtime = runtime
        self._lock = Lock()
        print("Building…", flush=True)
        self._edits = _edits()
        self._site = self._build()

    def __call__(self) -> Site:
        with self._lock:
            if (edits := _edits()) != self._edits:
                self._edits = edits
                try:
                    self._site = self._build()
                except BuildError as error:
                    print(f"Still serving the last good build. {error}", file=sys.stderr)
            return self._site

    def _build(self) -> Site:
        # In a new process, so that edits to the tools and the words count too.
        with TemporaryDirectory() as folder:
            run(sys.executable, ROOT / "build.py", "--out", folder, "--runtime", self._runtime)
            return read_site(Path(folder))


def _edits() -> dict[Path, int]:
    files = [*ENGINE.rglob("*"), *WEB.rglob("*"), ROOT / "package-lock.json"]
    return {p: p.stat().st_mtime_ns for p in files if p.is_file() and p.suffix != ".pyc"}
