import json
import os
import re
import struct
import subprocess
import sys
import tomllib
from collections import Counter

import pytest

from tools.libraries import FOR_BUILDING
from tools.programs import ROOT
from tools.site.page import integrity

BUILD = [sys.executable, ROOT / "build.py"]


def test_pip_builds_with_the_locked_libraries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    locked = re.findall(r"^\S+==\S+", FOR_BUILDING.read_text(), re.MULTILINE)
    assert locked == project["dependency-groups"]["build"]
    assert set(locked) < set(project["build-system"]["requires"])


def test_every_id_is_used_once(site):
    ids = Counter(re.findall(rb' id="(.+?)"', site["index.html"]))
    assert (len(ids) > 100, [name for name, uses in ids.items() if uses > 1]) == (True, [])


def test_the_site_is_whole(site):
    assert ".nojekyll" in site
    for name in ("Pyodide", "CPython", "MicroPython", "@pyscript/core", "young-serif"):
        assert name in site["NOTICES.txt"].decode()
    assert struct.unpack(">II", site["preview.png"][16:24]) == (1200, 630)
    for icon in json.loads(site["manifest.webmanifest"])["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", site[icon["src"]][16:24])) == icon["sizes"]
        assert "maskable" in icon["purpose"]


def test_the_policy_is_strict(site):
    page = site["index.html"].decode()
    policy = re.search(r'Content-Security-Policy" content="(.+?)"', page)[1]
    scripts = re.findall(r"<script>(.*?)</script>", page, re.DOTALL)
    hashes = " ".join(f"'{integrity(script.encode())}'" for script in scripts)
    assert policy.startswith(f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {hashes};")
    assert "'unsafe-" not in policy


@pytest.mark.parametrize(("node", "cause"), [(None, "not on the PATH"), ("v18.2.0", "is v18.2.0")])
def test_a_missing_or_old_node_is_named(tmp_path, node, cause):
    for name in ("node", "npm") if node else ():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {node}")
        (tmp_path / name).chmod(0o755)
        (tmp_path / f"{name}.cmd").write_text(f"@echo {node}")  # For Windows.
    done = subprocess.run(
        BUILD, env=os.environ | {"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert re.fullmatch(rf"build.py: Building needs Node.js 20 .*{cause}\.\n", done.stderr)
