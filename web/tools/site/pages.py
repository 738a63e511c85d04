"""The game, the lab and the rules, each with what it fetches later."""

import base64
from typing import Any

from markupsafe import Markup

from clock_solitaire.cli.site import Site

from ..art import backs
from ..art.font import heading_font
from ..art.pictures import ICON
from . import page, python_files
from .assets import add_asset, add_python, add_texts, described
from .scripts import bundle

VERSION_SLOT = "build-to-be-numbered"
Facts = dict[str, Any]


def add_pages(site: Site, facts: Facts, faces: str, catalogue: dict[str, object]) -> list[str]:
    """`facts` are for the loaders. Returns the other files that the pages need offline."""
    # In the page itself, so that headings are right at the first paint and never move.
    font = "data:font/woff2;base64," + base64.b64encode(heading_font()).decode()
    favicon = add_asset(site, "icon.svg", ICON.read_bytes())
    shared = {"favicon": favicon, "version": VERSION_SLOT, "catalogue": catalogue}
    plain = page.styles("themes base dialogs rules rules-page", font)
    site["rules.html"] = _render("rules.html", shared, [], [plain])
    site["manifest.webmanifest"] = page.render("manifest.webmanifest")
    later = _add_game(site, facts, faces, font, shared) + _add_lab(site, facts, font, shared)
    return [favicon, *later, "manifest.webmanifest", "NOTICES.txt"]


def _add_game(site: Site, facts: Facts, faces: str, font: str, shared: Facts) -> list[str]:
    first = page.styles(
        "themes base layout panel notices table corners motion endings large-print embed",
        font,
        page.table_styles(),
    )
    later = page.styles("dialogs statistics calendar rules", extra=page.rules_styles())
    patience = page.styles("patience")
    dialogs = add_asset(site, "dialogs.txt", page.render("dialogs.html", styles=later))
    sources = python_files.packs()
    sources["patience"]["styles"] = patience.encode()
    packs = [add_texts(site, f"game-{name}", files) for name, files in sources.items()]
    own = {
        "entry": "app.main",
        "runtimes": _runtimes_with(facts, described(site, faces), {}),
        "faces": faces,
        "back": backs.pattern(),
        "dialogs": described(site, dialogs),
        "packs": [described(site, path) for path in packs],
        # By index: the shared pack, and the game's own.
        "games": {name: [0, index] for index, name in enumerate(sources) if index},
    }
    scripts = [bundle("too-old.js"), bundle("main.js", facts | own)]
    site["index.html"] = _render("index.html", shared, scripts, [first, later, patience])
    return [faces, dialogs, *packs]


def _add_lab(site: Site, facts: Facts, font: str, shared: Facts) -> list[str]:
    python, targets = add_python(site, "lab", python_files.for_the_lab())
    runtimes = _runtimes_with(facts, described(site, python), targets)
    own = {"entry": "lab.main", "runtimes": runtimes, "games": {}}
    sheet = page.styles("themes base notices dialogs statistics lab", font, page.lab_styles())
    scripts = [bundle("too-old.js"), bundle("lab.js", facts | own)]
    site["lab.html"] = _render("lab.html", shared, scripts, [sheet])
    return [python]


def _runtimes_with(facts: Facts, file: dict[str, object], python: dict[str, str]) -> Facts:
    """Each runtime, with one more file that a page needs before it can start."""
    return {
        name: each | {"files": [*each["files"], file], "python": each["python"] | python}
        for name, each in facts["runtimes"].items()
    }


def _render(template: str, shared: Facts, scripts: list[str], sheets: list[Markup]) -> bytes:
    """The first sheet is in the page. Its loader may add the others."""
    inline = [Markup(script) for script in scripts]
    parts = {"scripts": inline, "styles": sheets[0], "policy": page.policy(inline, sheets)}
    return page.render(template, shared=shared | parts)
