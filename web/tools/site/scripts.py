"""What esbuild makes. The scripts in web/loader are bundled with facts of the build."""

import json

from ..programs import TOOLS, WEB, run

MINIFY = TOOLS / "site" / "minify.mjs"


def bundle(entry: str, facts: object = None) -> str:
    return run("node", MINIFY, WEB / "loader" / entry, stdin=json.dumps(facts)).strip()


def minified(text: str, kind: str) -> str:
    """`kind` is "css" or "js"."""
    return run("node", MINIFY, kind, stdin=text).strip()
