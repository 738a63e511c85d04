"""Both ways to install, each into a clean environment outside the checkout."""

import os
import subprocess
import sys

import pytest

from clock_solitaire.cli.site import read_site
from support.checkout import copy_ready_to_build, copy_sources
from support.serving import serving
from support.systems import WINDOWS

pytestmark = pytest.mark.sweep

PIP = [sys.executable, "-m", "pip", "--quiet"]


def run(*command, **options):
    return subprocess.run([*map(str, command)], capture_output=True, text=True, **options)


def built_wheel(folder):
    checkout = copy_ready_to_build(folder / "checkout")
    run(
        *PIP,
        "wheel",
        "--no-build-isolation",
        "--no-deps",
        "--wheel-dir",
        folder,
        checkout,
        check=True,
    )
    return next(folder.glob("*.whl"))


def git_url(folder):
    checkout = copy_sources(folder / "checkout")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *step, cwd=checkout, check=True)
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize(("route", "runtime"), [(built_wheel, "pyodide"), (git_url, "micropython")])
def test_an_installed_copy_serves_and_exports_without_node(route, runtime, tmp_path, visitor, site):
    programs = tmp_path / "env" / ("Scripts" if WINDOWS else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent, check=True)
    installed = run(*PIP, "--python", programs.parent, "install", route(tmp_path))
    assert installed.returncode == 0, installed.stderr
    assert list(programs.parent.glob("**/site-packages/clock_solitaire/py.typed"))

    command = programs / "clock-solitaire"
    no_node = {"cwd": tmp_path, "env": os.environ | {"PATH": str(programs), "PYTHONPATH": ""}}
    run(command, "export", "out", **no_node, check=True)
    # From a git URL it was built from nothing, and must still have the same bytes as ours.
    exported = read_site(tmp_path / "out")
    assert [name for name in site | exported if site.get(name) != exported.get(name)] == []
    run(command, "export", "out", "--origin", "https://example.org", **no_node, check=True)
    assert "'self' https://example.org" in (tmp_path / "out/index.html").read_text()
    assert (tmp_path / "out/.nojekyll").exists()
    refused = run(command, "export", "checkout", **no_node)
    assert (refused.returncode, "other files" in refused.stderr) == (2, True)

    with serving(command, "serve", "--port", 0, **no_node) as address:
        guest = visitor()
        guest.url, guest.runtime = address, runtime
        player = guest.open("deal=12").advance()
        assert (player.data("runtime"), player.state) == (runtime, "won")
        player.page.close()
