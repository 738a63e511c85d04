"""`build.py test` and `build.py bench`."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..libraries import FOR_TESTING, PYTHON, install
from ..programs import ENGINE, ROOT, WEB, environment
from ..site.assemble import assemble
from . import browsers


def test(with_sweeps: bool, pytest_arguments: list[str]) -> int:
    _prepare()
    markers = []
    if with_sweeps:
        browsers.install_firefox_and_webkit()
        markers = ["-m", ""]
    workers = "2" if (os.cpu_count() or 1) < 8 else "4"
    steps: list[list[str | Path]] = [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        ["node", "node_modules/eslint/bin/eslint.js", "--max-warnings", "0"],
        [PYTHON, "-m", "pytest", "-n", workers, "--dist=worksteal", *markers, *pytest_arguments],
    ]
    for step in steps:
        print("$", *step[1:], flush=True)
        if status := subprocess.run(step, cwd=ROOT, env=environment()).returncode:
            return status
    return 0


def bench(rounds: int, solver: bool, beside: Path | None) -> int:
    _prepare()
    paths = {"PYTHONPATH": os.pathsep.join([str(ENGINE), str(WEB)])}
    command = [str(PYTHON), "-m", "tools.bench", "0" if solver else str(max(1, rounds))]
    command += [str(beside.resolve())] if beside else []
    return subprocess.run(command, cwd=ROOT, env=environment() | paths).returncode


def _prepare() -> None:
    with ThreadPoolExecutor() as pool:
        built = pool.submit(assemble)  # Fills the build's cache, before the workers all want it.
        install(FOR_TESTING)
        built.result()
    browsers.install_chromium(PYTHON)
