"""The headings' typeface, cut down to the characters that headings use."""

import string

from ..programs import MODULES, TOOLS, cached, run

FONT = MODULES / "@fontsource/young-serif/files/young-serif-latin-400-normal.woff2"
CHARACTERS = string.ascii_letters + string.digits + " !,.?’-:"


def heading_font(accents: str) -> bytes:
    script = TOOLS / "art" / "subset.mjs"
    folder = cached(
        "font",
        [(CHARACTERS + accents).encode(), script.read_bytes()],
        lambda out: run("node", script, FONT, out / "font.woff2", stdin=CHARACTERS + accents),
    )
    return (folder / "font.woff2").read_bytes()
