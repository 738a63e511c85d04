"""The game, the lab and the rules in every language, each with what it fetches later."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from clock_solitaire.cli.site import Site

from ..art import backs
from ..art.pictures import ICON
from . import messages, page, python_files
from .assets import add_asset, add_python, add_texts, described
from .languages import Language
from .scripts import bundle

VERSION_SLOT = "build-to-be-numbered"
Facts = dict[str, Any]


@dataclass(frozen=True)
class Kit:
    """What a page has in every language."""

    scripts: list[str]
    styles: Markup
    later_styles: list[Markup]  # Its loader may add these.
    spoken_by: tuple[str, ...]  # the folders whose messages its programs need
    files: list[str]  # that it needs offline


def add_pages(
    site: Site, facts: Facts, languages: list[Language]
) -> tuple[list[str], dict[str, list[str]]]:
    """`facts` are for the loaders. Returns the files to keep offline: for all, and by folder."""
    favicon = add_asset(site, "icon.svg", ICON.read_bytes())
    kits = {
        "index.html": _game(site, facts),
        "lab.html": _lab(site, facts),
        "rules.html": _rules(facts),
    }
    # The root is English, and sends other readers on to their own folder.
    folders = {"": languages[0]} | {f"{each.code}/": each for each in languages}
    own = {}
    for folder, language in folders.items():
        root = "../" if folder else ""
        values = {"root": root, "language": language, "languages": languages}
        with messages.speaking(language):
            more = {"favicon": root + favicon, "odds": page.odds()}
            own[folder] = _add_folder(site, folder, kits, values | more)
    return [favicon, "NOTICES.txt", *(path for kit in kits.values() for path in kit.files)], own


def _add_folder(site: Site, folder: str, kits: dict[str, Kit], values: Facts) -> list[str]:
    language: Language = values["language"]
    text = page.render("dialogs.html", styles=kits["index.html"].later_styles[0], **values)
    dialogs = add_asset(site, f"dialogs-{language.code}.txt", text)
    site[folder + "manifest.webmanifest"] = page.render("manifest.webmanifest", **values)
    font = Markup(page.font_face(language.accents))
    for name, kit in kits.items():
        scripts, styles = [Markup(script) for script in kit.scripts], font + kit.styles
        shared = values | {
            "version": VERSION_SLOT,
            "scripts": scripts,
            "styles": styles,
            "policy": page.policy(scripts, [styles, *kit.later_styles]),
            "catalogue": messages.compiled(language.translation, kit.spoken_by),
            "dialogs": described(site, dialogs),
        }
        site[folder + name] = page.render(name, shared=shared, **values)
    return [dialogs, folder + "manifest.webmanifest"]


def _game(site: Site, facts: Facts) -> Kit:
    first = page.styles(
        "themes base scripts layout panel notices table corners motion endings large-print embed",
        page.table_styles(),
    )
    later = page.styles("dialogs statistics calendar rules", page.rules_styles())
    patience = page.styles("patience")
    faces = add_asset(site, "faces.txt", page.render("faces.html"))
    sources = python_files.packs()
    sources["patience"]["styles"] = patience.encode()
    packs = [add_texts(site, f"game-{name}", files) for name, files in sources.items()]
    own = {
        "entry": "app.main",
        "runtimes": _runtimes_with(facts, described(site, faces), {}),
        "faces": faces,
        "back": backs.pattern(),
        "packs": [described(site, path) for path in packs],
        # By index: the shared pack, and the game's own.
        "games": {name: [0, index] for index, name in enumerate(sources) if index},
    }
    scripts = [bundle("too-old.js"), bundle("main.js", facts | own)]
    return Kit(scripts, first, [later, patience], ("app/", "loader/"), [faces, *packs])


def _lab(site: Site, facts: Facts) -> Kit:
    python, targets = add_python(site, "lab", python_files.for_the_lab())
    runtimes = _runtimes_with(facts, described(site, python), targets)
    own = {"entry": "lab.main", "runtimes": runtimes, "games": {}}
    styles = page.styles("themes base scripts notices dialogs statistics lab", page.lab_styles())
    scripts = [bundle("too-old.js"), bundle("lab.js", facts | own)]
    return Kit(scripts, styles, [], ("lab/", "app/words/", "app/views/", "loader/"), [python])


def _rules(facts: Facts) -> Kit:
    script = bundle("rules.js", {name: facts[name] for name in ("languages", "parameters")})
    return Kit([script], page.styles("themes base scripts dialogs rules rules-page"), [], (), [])


def _runtimes_with(facts: Facts, file: dict[str, object], python: dict[str, str]) -> Facts:
    """Each runtime, with one more file that a page needs before it can start."""
    return {
        name: each | {"files": [*each["files"], file], "python": each["python"] | python}
        for name, each in facts["runtimes"].items()
    }
