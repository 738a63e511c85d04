"""Notes for translators that many messages share. Others are NOTE comments beside a message."""

import re

BESIDE_THE_TABLE = "Beside the table, on a phone: keep it about as short as the English."
# By the start of a source's path. The first that fits is used.
PLACES = {
    "app/clock/speech": "Read out by a screen reader, in Clock.",
    "app/patience/speech": "Read out by a screen reader, in a game with choices.",
    "app/scene/speech": "Read out by a screen reader.",
    "app/scene/controls": "On a small button: keep it as short as the English.",
    "app/scene/praise": BESIDE_THE_TABLE,
    "app/clock/": BESIDE_THE_TABLE,
    "app/patience/": BESIDE_THE_TABLE,
    "app/words/problems": "Says why typed text, a link or saved data was refused.",
    "lab/": "In the probability lab.",
    "pages/lab": "In the probability lab.",
    "pages/games/": "In the rules of one game.",
    "pages/rules": "In the rules.",
}
PLACEHOLDERS = {
    "card": "a card's name in its plain form, with no article: word the sentence to fit any card",
    "ranks": "a rank in the plural, such as “Kings”, in its plain form, with no article",
    "percent": "a figure with its own percent sign",
    "deal": "a deal's name, such as “Deal 617”",
    "game": "a game's name",
    "typed": "what was typed, in quotes",
    "hour": "from 1 to 12, names a pile by its place on the clock, and picks the plural form",
}


def notes_for(path: str, text: str) -> list[str]:
    place = [note for start, note in PLACES.items() if path.startswith(start)][:1]
    names = sorted(set(re.findall(r"%\((\w+)\)s", text)) & set(PLACEHOLDERS))
    return place + [f"{name}: {PLACEHOLDERS[name]}." for name in names]
