"""The one table of settings and parameters. The build hands it to the pages and the loader."""

from clock_solitaire.games import GAMES

CHOICES = {
    "variant": tuple(variant.id for variant in GAMES),
    "control": ("turn", "place"),
    "speed": ("slow", "normal", "fast"),
    "theme": ("system", "light", "dark", "contrast"),
    "motion": ("system", "full", "reduced"),
    "runtime": ("auto", "pyodide", "micropython"),
}
# A setting with no choices is a switch.
DEFAULTS = {
    "variant": "clock",
    "control": "turn",
    "speed": "normal",
    "theme": "system",
    "motion": "system",
    "runtime": "auto",
    "learn": False,
    "sound": False,
    "odds": True,
    "letters": True,
}
# The settings that an address may override, for its page only.
OVERRIDES = ("variant", "control", "learn", "speed", "theme")

TEXT, SWITCH = "text", "switch"
PARAMETERS = {
    "deal": TEXT,
    "deck": TEXT,
    "variant": CHOICES["variant"],
    "control": CHOICES["control"],
    "speed": CHOICES["speed"],
    "theme": CHOICES["theme"],
    "runtime": CHOICES["runtime"][1:],
    "learn": SWITCH,
    "autoplay": SWITCH,
    "embed": SWITCH,
    "link": SWITCH,
}
