"""The scripts in web/loader, bundled with the facts that they need of the build."""

import json

from ..programs import TOOLS, WEB, run


def bundle(entry: str, facts: object = None) -> str:
    minify = TOOLS / "site" / "minify.mjs"
    return run("node", minify, WEB / "loader" / entry, stdin=json.dumps(facts)).strip()
