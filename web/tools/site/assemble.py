"""Puts the site together in memory, as a map from path to content."""

import base64
import gzip
import json

from babel.messages.catalog import Catalog
from markupsafe import Markup

from app.session.options import CHOICES, DEFAULTS, LOOK, PARAMETERS
from clock_solitaire.cli.site import VERSIONED, Site

from ..art.courts import courts
from ..art.font import heading_font
from ..art.pictures import ICON, pictures
from ..programs import PAGES, RUNTIMES, digest, install_node_modules
from . import messages, page, python_files, runtimes
from .notices import notices
from .scripts import bundle

VERSION_SLOT = "build-to-be-numbered"


def assemble(runtime: str = "pyodide", translation: Catalog | None = None) -> Site:
    """Pyodide's site carries the light runtime too. MicroPython's carries nothing else."""
    install_node_modules()
    site = {f"example/{path.name}": path.read_bytes() for path in PAGES.glob("example/*")}
    site |= {"NOTICES.txt": notices().encode(), ".nojekyll": b""}
    pyscript = _add_folder(site, "runtime/pyscript", runtimes.pyscript())
    faces = _add_asset(site, "faces.txt", page.render("faces.html"))
    art = _add_folder(site, "assets/courts", courts())
    needs, described = {}, {}
    for name in RUNTIMES[RUNTIMES.index(runtime) :]:
        paths, python = _add_runtime(site, name)
        needs[name] = [*paths, *pyscript, faces]
        files = [_described(site, path) for path in needs[name]]
        described[name] = {"interpreter": paths[0], "python": python, "files": files}
    facts: dict[str, object] = {
        "pyscript": pyscript[0],
        "faces": faces,
        "runtimes": described,
        "timesLarger": _times_larger(site, needs),
        "courts": art[0].rpartition("/")[0],
        "look": {name: DEFAULTS[name] for name in LOOK},
        "choices": CHOICES,
        "parameters": PARAMETERS,
    }
    with messages.speaking(translation):
        site |= pictures()
        shell = _add_pages(site, facts, messages.compiled(translation, ("app/", "loader/")))
    worker_facts = {
        "version": VERSION_SLOT,
        "shell": [*(_described(site, path) for path in shell + art), {"url": "rules.html"}],
        "runtimes": {name: each["files"] for name, each in described.items()},
    }
    site["sw.js"] = bundle("service-worker.js", worker_facts).encode()
    version = "build-" + digest(*(site[name] for name in VERSIONED))
    for name in VERSIONED:
        site[name] = site[name].replace(VERSION_SLOT.encode(), version.encode())
    return site


def _add_pages(site: Site, facts: dict[str, object], catalogue: dict[str, object]) -> list[str]:
    """Returns the other files that they need offline."""
    # In the page itself, so that headings are right at the first paint and never move.
    font = "data:font/woff2;base64," + base64.b64encode(heading_font()).decode()
    favicon = _add_asset(site, "icon.svg", ICON.read_bytes())
    shared = {"favicon": favicon, "version": VERSION_SLOT}
    later = page.styles("dialogs statistics calendar rules", extra=page.rules_styles())
    dialogs = _add_asset(site, "dialogs.txt", page.render("dialogs.html", styles=later))
    patience = page.styles("patience")
    packs = _add_packs(site, patience)
    later_files = {
        "dialogs": _described(site, dialogs),
        "packs": [_described(site, path) for path in packs.values()],
        "games": {name: [0, index] for index, name in enumerate(packs) if index},
    }
    loader = bundle("main.js", facts | later_files)
    scripts = [Markup(bundle("too-old.js")), Markup(loader)]
    first = page.styles(
        "themes base layout panel table corners motion endings large-print embed",
        font,
        page.table_styles(),
    )
    policy = page.policy(scripts, [first, later, patience])
    site["index.html"] = page.render(
        "index.html", styles=first, scripts=scripts, policy=policy, catalogue=catalogue, **shared
    )
    plain = page.styles("themes base dialogs rules", font)
    site["rules.html"] = page.render(
        "rules.html", styles=plain, policy=page.policy([], [plain]), **shared
    )
    site["manifest.webmanifest"] = page.render("manifest.webmanifest")
    return [favicon, dialogs, *packs.values(), "manifest.webmanifest", "NOTICES.txt"]


def _add_packs(site: Site, styles: str) -> dict[str, str]:
    """The path of each, the shared one first."""
    paths: dict[str, str] = {}
    for name, files in python_files.packs().items():
        texts = {path: source.decode() for path, source in files.items()}
        texts |= {} if paths else {"styles": styles}
        content = json.dumps(texts, ensure_ascii=False).encode()
        paths[name] = _add_asset(site, f"game-{name}.json", content)
    return paths


def _add_runtime(site: Site, name: str) -> tuple[list[str], dict[str, str]]:
    """The files to download, its script first, and where PyScript is to put our Python."""
    paths = _add_folder(site, f"runtime/{name}", runtimes.interpreter(name))
    if name == "pyodide":
        # Apart from Pyodide, which then stays cached when the game needs another module.
        paths += _add_folder(site, "runtime/stdlib", runtimes.standard_library())
        archive = _add_asset(site, "python.zip", python_files.for_pyodide(runtimes.app_bytecode()))
        return [*paths, archive], {archive: "game.zip"}
    sources = python_files.for_micropython()
    targets = dict(zip(_add_folder(site, "assets/python", sources), sources, strict=True))
    # The loader fetches them all in one request.
    together = json.dumps({path: site[path].decode() for path in targets}, ensure_ascii=False)
    return [*paths, _add_asset(site, "python.json", together.encode())], targets


def _add_asset(site: Site, name: str, content: bytes) -> str:
    stem, _, suffix = name.partition(".")
    path = f"assets/{stem}-{digest(content)}.{suffix}"
    site[path] = content
    return path


def _add_folder(site: Site, name: str, files: dict[str, bytes]) -> list[str]:
    """These files name each other, so the hash goes on their folder."""
    folder = f"{name}-{digest(*files.values())}"
    site |= {f"{folder}/{file}": content for file, content in files.items()}
    return [f"{folder}/{file}" for file in files]


def _described(site: Site, path: str) -> dict[str, object]:
    # Some hosts send a .gz file as gzip-encoded, and the browser then sees it unpacked.
    forms = [site[path], *([gzip.decompress(site[path])] if path.endswith(".gz") else [])]
    hashes = " ".join(page.integrity(form) for form in forms)
    return {"url": path, "sizes": [len(form) for form in forms], "integrity": hashes}


def _times_larger(site: Site, needs: dict[str, list[str]]) -> int:
    """Pyodide's download, as a multiple of the light runtime's WebAssembly."""
    light = next(site[path] for path in needs["micropython"] if path.endswith(".wasm"))
    full = sum(len(gzip.compress(site[path], 1)) for path in needs.get("pyodide", []))
    return full // len(gzip.compress(light, 1))
