import os
import subprocess
import sys

import pytest

from tools.programs import ENGINE


@pytest.fixture
def launch():
    def launch(*arguments, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "clock_solitaire", *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": str(ENGINE), "PYTHONUTF8": "1"}
        return subprocess.Popen(command, env=environment, **pipes | options)

    return launch


@pytest.fixture
def command(launch):
    def command(*arguments, stdin=b""):
        process = launch(*arguments)
        out, err = process.communicate(stdin, timeout=120)
        return process.returncode, out.decode(), err.decode()

    return command
