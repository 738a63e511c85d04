"""The twelve traditional courts, by Adrian Kennard (CC0), in our own inks."""

from ..programs import TOOLS, cached, run
from .deck import INKS, PAPER

RECOLOURED = {
    '"red"': f'"{INKS["H"]}"',
    '"#44F"': '"#2b3f85"',
    '"#FC4"': '"#efc04e"',
    '"#fff"': f'"{PAPER}"',
}


def courts() -> dict[str, bytes]:
    script = TOOLS / "art" / "courts.mjs"
    folder = cached("courts", [script.read_bytes()], lambda out: run("node", script, out))
    drawings = {}
    for path in sorted(folder.iterdir()):
        svg = path.read_text("utf-8")
        for theirs, ours in RECOLOURED.items():
            svg = svg.replace(theirs, ours)
        drawings[path.name] = svg.encode()
    return drawings
