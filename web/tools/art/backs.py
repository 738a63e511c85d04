"""The backs of the cards: web/art/back.svg in each colour, as CSS."""

import re
from urllib.parse import quote

from ..programs import ART

# The ground, its weave and the medallion. The drawing is in the first.
COLOURS = {
    "red": ("#861b2c", "#b23a49", "#6d1322"),
    "blue": ("#1f3c7a", "#3f63b0", "#172d5e"),
    "purple": ("#54247a", "#7f4aa8", "#401a5e"),
    "black": ("#23262d", "#4a505c", "#14161b"),
}
SPOTS = "#fff1c9"  # on the medallion: see styles/table.css


def styles() -> str:
    rules = []
    for name, colours in COLOURS.items():
        selector = f'{":root," if name == "red" else ""}[data-back="{name}"]'
        rules.append(f"{selector}{{--back:{_image(colours)};--medallion:{colours[2]}}}")
    return "".join(rules)


def pattern() -> dict[str, str]:
    """For the loader, which makes a back of any colour."""
    names = ("ground", "weave", "medallion", "spots")
    colours = [colour.removeprefix("#") for colour in (*COLOURS["red"], SPOTS)]
    return dict(zip(names, colours, strict=True), image=_image(COLOURS["red"]))


def _image(colours: tuple[str, ...]) -> str:
    svg = re.sub(r">\s+<", "><", (ART / "back.svg").read_text("utf-8").strip())
    for drawn, wanted in zip(COLOURS["red"], colours, strict=True):
        svg = svg.replace(drawn, wanted)
    return f'url("data:image/svg+xml,{quote(svg, " =/")}")'
