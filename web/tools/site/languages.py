"""The languages of the site: English, and one for each catalogue in web/locales."""

import gettext
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po
from babel.numbers import format_decimal

from ..programs import WEB, BuildError

FOLDER = WEB / "locales"
PLACEHOLDER = re.compile(r"%\(\w+\)s|%")
COUNTERS = {"%(count)s", "%(hour)s"}


@dataclass(frozen=True)
class Language:
    code: str
    translation: Catalog | None = None

    @property
    def locale(self) -> Locale:
        return Locale.parse(self.code)

    @property
    def name(self) -> str:
        """In its own words."""
        name = self.locale.display_name or self.code
        return name[0].upper() + name[1:]

    @property
    def accents(self) -> str | None:
        """The letters that it adds to the heading face, or None if that face cannot write it."""
        if max(self.name) > "ÿ":
            return None
        used = {c for message in self.translation or () for c in "".join(forms(message))}
        return "".join(sorted(c for c in used if "\xa0" <= c <= "ÿ" or c in "Œœ"))

    def format_number(self, value: float, places: int, style: str) -> str:
        """From the same CLDR data as the browser's `Intl`."""
        patterns = (
            self.locale.percent_formats if style == "percent" else self.locale.decimal_formats
        )
        pattern = re.sub(
            r"0(\.#+)?", "0." + "0" * places if places else "0", patterns[None].pattern
        )
        return format_decimal(value, pattern, self.locale)


ENGLISH = Language("en")


def languages() -> list[Language]:
    found = [Language(path.stem, _read(path.stem)) for path in sorted(FOLDER.glob("*.po"))]
    return [ENGLISH, *found]


def forms(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def bring_up_to_date(template: Catalog, new_code: str | None = None) -> None:
    """Give every catalogue the template's messages and notes, and start one for a new language."""
    catalogues = {each.code: each.translation for each in languages() if each.translation}
    if new_code and new_code not in (*catalogues, "en"):
        catalogues[new_code] = _blank(new_code)
    for code, catalogue in catalogues.items():
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        written = io.BytesIO()
        write_po(written, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
        (FOLDER / f"{code}.po").write_bytes(written.getvalue().rstrip() + b"\n")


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
        else:
            names = set(PLACEHOLDER.findall(str(source.id)))
            for form, text in enumerate(texts):
                # A form for one number alone may spell that number out.
                spelt = COUNTERS if source.pluralizable and numbers.count(form) == 1 else set()
                if not names - spelt <= set(PLACEHOLDER.findall(text)) <= names:
                    yield f"placeholders differ: {source.id}"


def _read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def _blank(code: str) -> Catalog:
    try:
        name = Locale.parse(code).english_name if re.fullmatch("[a-z]{2,3}", code) else None
    except UnknownLocaleError:
        name = None
    if not name:
        raise BuildError(f"{code!r} is not the code of a language, such as it or nl.")
    nobody = {"msgid_bugs_address": " ", "last_translator": " ", "language_team": name}
    header = f"# Clock Solitaire in {name}."
    catalogue = Catalog(code, None, header, "Clock Solitaire", " ", fuzzy=False)
    for field, value in nobody.items():
        setattr(catalogue, field, value)
    catalogue.revision_date = catalogue.creation_date
    return catalogue
