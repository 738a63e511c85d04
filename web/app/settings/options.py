"""The one table of settings and parameters. The build hands it to the pages and the loader."""

from clock_solitaire.games import GAMES

CHOICES = {
    "variant": tuple(variant.id for variant in GAMES),
    "control": ("turn", "place"),
    "speed": ("slow", "normal", "fast"),
    "theme": ("system", "light", "dark", "contrast"),
    "motion": ("system", "full", "reduced"),
    "felt": ("green", "blue", "plum", "slate"),
    "back": ("red", "blue", "purple", "black"),
    "print": ("normal", "large"),
    "deals": ("all", "winning"),
    "runtime": ("auto", "pyodide", "micropython"),
}
# A setting with no choices is a switch.
DEFAULTS: dict[str, str | bool] = {
    "variant": "clock",
    "control": "turn",
    "speed": "normal",
    "theme": "system",
    "motion": "system",
    "felt": "green",
    "back": "red",
    "print": "normal",
    "deals": "all",
    "runtime": "auto",
    "learn": False,
    "sound": False,
    "voice": False,
    "odds": True,
    "letters": True,
}
# "For a child" is not stored: it is on when these are. The deal is last, so the voice greets it.
FOR_A_CHILD: tuple[tuple[str, str | bool], ...] = (
    ("control", "learn"),
    ("voice", True),
    ("deals", "winning"),
)
# The settings that an address may override, for its page only.
OVERRIDES = (
    "variant",
    "control",
    "learn",
    "speed",
    "theme",
    "print",
    "deals",
    "odds",
    "felt",
    "back",
)
# The settings that become attributes of <html>.
LOOK = ("theme", "motion", "felt", "back", "print")
# The parameters that say which game to open, and the others that change what is drawn.
WHICH_GAME = ("variant", "deal", "deck", "beat", "autoplay")
DRAWN = ("control", "learn", "deals", "odds", "sound")
# Choices that the player sees as a switch, and the value that is on. Off is the default.
SWITCHED = {"print": "large", "deals": "winning", "runtime": "micropython"}

TEXT, SWITCH, COLOUR = "text", "switch", "colour"
PARAMETERS = {
    "deal": TEXT,
    "deck": TEXT,
    "beat": TEXT,
    "lang": TEXT,
    "variant": CHOICES["variant"],
    "control": CHOICES["control"],
    "speed": CHOICES["speed"],
    "theme": CHOICES["theme"],
    "print": CHOICES["print"],
    "deals": CHOICES["deals"],
    "runtime": CHOICES["runtime"][1:],
    "felt": COLOUR,
    "back": COLOUR,
    "learn": SWITCH,
    "odds": SWITCH,
    "autoplay": SWITCH,
    "embed": SWITCH,
    "link": SWITCH,
}
