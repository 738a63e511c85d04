"""The catalogue of every word that a player meets, from the app, the loader and the pages."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

from app.words import catalogue, figures
from app.words.names import english_name
from clock_solitaire import PACK

from ..programs import WEB
from .languages import ENGLISH, Language, forms
from .notes import notes_for

TEMPLATE = WEB / "locales" / "messages.pot"
SOURCES = [
    ("app/**.py", "python"),
    ("lab/*.py", "python"),
    ("loader/**.js", "javascript"),
    ("pages/*.html", "jinja2"),
    ("pages/games/*.html", "jinja2"),
    ("pages/*.webmanifest", "jinja2"),
]
OPTIONS = {pattern: {"trimmed": "true", "silent": "false"} for pattern, _ in SOURCES}
# An hour's message has one English form, and a form for each plural of other languages.
KEYWORDS = DEFAULT_KEYWORDS | {"hourly": (1, 1)}
HEADER = "# Clock Solitaire: every word that a player meets. `python3 build.py words` writes this."


def extract() -> Catalog:
    found = Catalog(header_comment=HEADER, fuzzy=False)
    for path, _, message, notes, context in extract_from_dir(
        WEB, SOURCES, OPTIONS, KEYWORDS, ("NOTE:",), strip_comment_tags=True
    ):
        path = path.replace("\\", "/")
        if not found.get(message, context):
            notes += notes_for(path, str(message))
        found.add(message, None, [(path, 0)], auto_comments=notes, context=context)
    for card in PACK:
        note = "A card's name, as a headline and inside sentences."
        found.add(english_name(card), None, [("app/words/names.py", 0)], auto_comments=[note])
    return found


def template() -> bytes:
    """With no dates or line numbers, so that it changes only when the words do."""
    written = io.BytesIO()
    write_po(written, extract(), width=100, omit_header=True, include_lineno=False)
    header = f'{HEADER}\nmsgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    return header.encode() + written.getvalue().rstrip() + b"\n"


def compiled(translation: Catalog | None, paths: tuple[str, ...] = ("",)) -> dict[str, object]:
    """What app/words/catalogue.py reads: each message's forms, and the form for each number.

    A message that is not finished is left out, and so shows in English.
    """
    if translation is None:
        return {}
    plural = gettext.c2py(translation.plural_expr)
    numbers = [*range(200), 1_000_000]
    found: dict[str, object] = {"": "".join(str(plural(number)) for number in numbers)}
    if translation.locale and translation.locale.text_direction == "rtl":
        found[catalogue.RIGHT_TO_LEFT] = []
    for message in translation:
        is_finished = message.id and all(forms(message)) and not message.fuzzy
        if is_finished and any(path.startswith(paths) for path, _ in message.locations):
            key = message.id if isinstance(message.id, str) else message.id[0]
            found[f"{message.context}\x04{key}" if message.context else key] = forms(message)
    return found


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """The build looks words up, and writes numbers, as the page does."""
    _install(language)
    try:
        yield
    finally:
        _install(ENGLISH)


def _install(language: Language) -> None:
    catalogue.install(compiled(language.translation))
    figures.install(language.format_number)
