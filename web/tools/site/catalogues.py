"""Keeping the catalogues in step with the English, and starting a new one."""

import gettext
import io
import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from . import languages
from .languages import forms

PLACEHOLDER = re.compile(r"%\(\w+\)s|%")
COUNTERS = {"%(count)s", "%(hour)s"}


def bring_up_to_date(template: Catalog, new_code: str | None = None) -> None:
    """Give every catalogue the template's messages and notes, and start one for a new language."""
    catalogues = {each.code: each.translation for each in languages.languages() if each.translation}
    if new_code and new_code not in (*catalogues, "en"):
        catalogues[new_code] = _blank(new_code)
    for code, catalogue in catalogues.items():
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        written = io.BytesIO()
        write_po(written, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
        (languages.FOLDER / f"{code}.po").write_bytes(written.getvalue().rstrip() + b"\n")


def faults(translation: Catalog, template: Catalog) -> Iterator[str]:
    """Entries that are missing, stale or fuzzy, and placeholders that differ."""
    theirs, wanted = ({(m.context, m.id): m for m in c if m.id} for c in (translation, template))
    yield from (f"stale: {key[1]}" for key in theirs.keys() - wanted.keys())
    yield from (f"stale: {key}" for key in translation.obsolete)
    plural = gettext.c2py(translation.plural_expr)
    numbers = [plural(number) for number in range(200)]
    for key, source in wanted.items():
        texts = forms(theirs[key]) if key in theirs else []
        if len(texts) != (translation.num_plurals if source.pluralizable else 1) or not all(texts):
            yield f"missing: {source.id}"
        elif theirs[key].fuzzy:
            yield f"fuzzy: {source.id}"
        elif _files(theirs[key]) != _files(source):  # They decide which page a message goes in.
            yield f"stale references: {source.id}"
        else:
            names = set(PLACEHOLDER.findall(str(source.id)))
            for form, text in enumerate(texts):
                # A form for one number alone may spell that number out.
                spelt = COUNTERS if source.pluralizable and numbers.count(form) == 1 else set()
                if not names - spelt <= set(PLACEHOLDER.findall(text)) <= names:
                    yield f"placeholders differ: {source.id}"


def _files(message: Message) -> set[str]:
    return {path for path, _ in message.locations}


def _blank(code: str) -> Catalog:
    locale = languages.locale_of(code)
    header = f"# Clock Solitaire in {locale.english_name}."
    # Spaces, where Babel would put in an imaginary name and address.
    catalogue = Catalog(locale, None, header, "Clock Solitaire", " ", fuzzy=False)
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = " "
    catalogue.revision_date = catalogue.creation_date
    return catalogue
