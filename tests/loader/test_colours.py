"""A host's own felt."""

import itertools
import json
from pathlib import Path

from tools.programs import run

GROUNDS = ("felt", "felt-edge", "dusk", "dusk-edge", "night", "night-edge", "well", "sheet")
LEAST = dict.fromkeys(("ink", "soft", "accent", "danger"), 4.5)
LEAST |= dict.fromkeys(("focus", "edge", "live", "class"), 3)


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def test_text_and_marks_keep_their_contrast_on_any_felt():
    levels = ("00", "33", "55", "75", "77", "99", "cc", "ff")
    felts = ["".join(parts) for parts in itertools.product(levels, repeat=3)]
    themes = json.loads(run("node", Path(__file__).with_name("colours.mjs"), *felts))
    assert [theme["felt"] for theme in themes] == [f"#{felt}" for felt in felts]
    for theme, ground, (ink, least) in itertools.product(themes, GROUNDS, LEAST.items()):
        darker, lighter = sorted([luminance(theme[ground]), luminance(theme[ink])])
        assert lighter / darker >= least, (theme["felt"], ground, ink)
