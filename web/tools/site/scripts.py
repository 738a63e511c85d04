"""What esbuild makes. The scripts in web/loader are bundled with facts of the build."""

import json
from pathlib import Path

from ..programs import TOOLS, WEB, cached, run

MINIFY = TOOLS / "site" / "minify.mjs"
LOADER = WEB / "loader"


def bundle(entry: str, facts: object = None) -> str:
    sources = [path.read_bytes() for path in sorted(LOADER.rglob("*.js"))]
    return _esbuild(LOADER / entry, json.dumps(facts), [entry.encode(), *sources])


def minified(text: str, kind: str) -> str:
    """`kind` is "css" or "js"."""
    return _esbuild(kind, text, [kind.encode()])


def _esbuild(argument: str | Path, stdin: str, inputs: list[bytes]) -> str:
    """Cached, since starting Node.js for each takes half the time of a build."""

    def make(folder: Path) -> None:
        (folder / "out").write_bytes(run("node", MINIFY, argument, stdin=stdin).strip().encode())

    folder = cached("esbuild", [MINIFY.read_bytes(), stdin.encode(), *inputs], make)
    return (folder / "out").read_bytes().decode()
