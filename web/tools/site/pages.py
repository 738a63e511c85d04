"""The game, the lab and the rules in every language."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from app.saves.envelope import FORMAT
from app.settings.options import CHOICES, DEFAULTS
from clock_solitaire.cli.site import Site
from clock_solitaire.games import PATIENCES

from ..art import backs
from ..art.font import heading_font
from ..art.pictures import ICON
from . import messages, page
from .assets import add_asset
from .languages import Language
from .scripts import bundle

VERSION_SLOT = "build-to-be-numbered"
Facts = dict[str, Any]


@dataclass(frozen=True)
class Kit:
    """What a page has in every language."""

    scripts: list[str]
    styles: Markup
    spoken_by: tuple[str, ...]  # the paths whose messages its scripts look up
    dialog_styles: Markup | None = None  # They are read only when the dialogs are unpacked.


def add_pages(
    site: Site, facts: Facts, languages: list[Language]
) -> tuple[list[str], dict[str, list[str]]]:
    """`facts` are for the loaders. Returns the files to keep offline: for all, and by folder."""
    favicon = add_asset(site, "icon.svg", ICON.read_bytes())
    kits = {"index.html": _game(facts), "lab.html": _lab(facts), "rules.html": _rules(facts)}
    # The root is English, and sends other readers on to their own folder.
    folders = {"": languages[0]} | {f"{each.code}/": each for each in languages}
    own = {}
    for folder, language in folders.items():
        root = "../" if folder else ""
        values = {"root": root, "language": language, "languages": languages}
        with messages.speaking(language):
            values |= {"favicon": root + favicon, "odds": page.odds()}
            own[folder] = _add_folder(site, folder, kits, values)
    return [favicon, "NOTICES.txt"], own


def _add_folder(site: Site, folder: str, kits: dict[str, Kit], values: Facts) -> list[str]:
    language: Language = values["language"]
    files = [folder + "manifest.webmanifest"]
    site[files[-1]] = page.render("manifest.webmanifest", **values)
    font = None
    if language.accents is not None:
        files.append(add_asset(site, "headings.woff2", heading_font(language.accents)))
        font = values["root"] + files[-1]
    for name, kit in kits.items():
        scripts = [Markup(script) for script in kit.scripts]
        styles = Markup(page.font_face(font)) + kit.styles
        shared = values | {
            "name": name,
            "version": VERSION_SLOT,
            "scripts": scripts,
            "styles": styles,
            "policy": page.policy(scripts, [styles, *filter(None, [kit.dialog_styles])]),
            "catalogue": messages.compiled(language.translation, kit.spoken_by),
            "font": font,
            "dialog_styles": kit.dialog_styles,
        }
        site[folder + name] = page.render(name, shared=shared, **values)
    return files


def _game(facts: Facts) -> Kit:
    first = page.styles(
        "themes base scripts layout header panel notices table motion endings large-print embed "
        "patience review waiting",
        page.table_styles(),
    )
    later = page.styles("dialogs statistics calendar games rules", page.rules_styles())
    own = {
        "entry": "app.main",
        "back": backs.pattern(),
        "patiences": [game.id for game in PATIENCES],
    }
    scripts = [bundle("too-old.js"), bundle("game.js", facts | own)]
    return Kit(scripts, first, ("app/", "loader/"), later)


def _lab(facts: Facts) -> Kit:
    styles = page.styles("themes base scripts notices dialogs statistics lab", page.lab_styles())
    scripts = [bundle("too-old.js"), bundle("lab.js", facts | {"entry": "lab.main"})]
    return Kit(
        scripts, styles, ("lab/", "app/words/", "app/dom/views/", "app/clock/family", "loader/")
    )


def _rules(facts: Facts) -> Kit:
    settings = {name: CHOICES.get(name, (False, True)) for name in DEFAULTS}
    own = {"format": FORMAT, "settings": settings}
    script = bundle("rules.js", {name: facts[name] for name in ("languages", "parameters")} | own)
    return Kit([script], page.styles("themes base scripts dialogs rules rules-page"), ())
