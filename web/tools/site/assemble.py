"""Puts the site together in memory, as a map from path to content."""

import base64
import hashlib
import json

from babel.messages.catalog import Catalog

from app.session.options import CHOICES, PARAMETERS
from clock_solitaire.cli.site import Site

from ..art.font import heading_font
from ..art.pictures import ICON, pictures
from ..programs import PAGES, RUNTIMES, TOOLS, WEB, digest, install_node_modules, run
from . import messages, page, python_files, runtimes
from .notices import notices

VERSION_SLOT = "build-to-be-numbered"


def assemble(runtime: str = "pyodide", translation: Catalog | None = None) -> Site:
    """Pyodide's site carries the light runtime too. MicroPython's carries nothing else."""
    install_node_modules()
    site: Site = {}
    pyscript = _add_folder(site, "pyscript", runtimes.pyscript())
    described = {
        name: _add_runtime(site, name, pyscript) for name in RUNTIMES[RUNTIMES.index(runtime) :]
    }
    loader_facts = {
        "pyscript": pyscript[0],
        "runtimes": {name: facts for name, (facts, _) in described.items()},
        "choices": CHOICES,
        "parameters": PARAMETERS,
    }
    shell = {
        "loader": _add_asset(site, "loader.js", _bundle("main.js", loader_facts)),
        "font": _add_asset(site, "young-serif.woff2", heading_font()),
        "favicon": _add_asset(site, "icon.svg", ICON.read_bytes()),
    }
    site |= {f"example/{path.name}": path.read_bytes() for path in PAGES.glob("example/*")}
    site["NOTICES.txt"] = notices().encode()
    site[".nojekyll"] = b""
    with messages.speaking(translation):
        site |= pictures()
        site["manifest.webmanifest"] = page.render("manifest.webmanifest")
        words = messages.compiled(translation, ("app/", "loader/"))
        site["index.html"] = page.index(**shell, version=VERSION_SLOT, catalogue=words)
    worker_facts = {
        "version": VERSION_SLOT,
        "shell": _checked(site, [*shell.values(), "manifest.webmanifest"]),
        "runtimes": {name: _checked(site, paths) for name, (_, paths) in described.items()},
    }
    site["sw.js"] = _bundle("service-worker.js", worker_facts)
    version = "build-" + digest(site["index.html"], site["sw.js"])
    for name in ("index.html", "sw.js"):
        site[name] = site[name].replace(VERSION_SLOT.encode(), version.encode())
    return site


def _add_runtime(site: Site, name: str, pyscript: list[str]) -> tuple[dict[str, object], list[str]]:
    """What the loader needs to know of a runtime, and all the files that it takes."""
    paths = _add_folder(site, name, runtimes.interpreter(name))
    if name == "pyodide":
        # Apart from Pyodide, which then stays cached when the game needs another module.
        paths += _add_folder(site, "stdlib", runtimes.standard_library())
        python = _add_asset(site, "python.zip", python_files.for_pyodide(runtimes.app_bytecode()))
        facts: dict[str, object] = {"lock": runtimes.pyodide_lock()}
    else:
        python, facts = _add_asset(site, "python.tar.gz", python_files.for_micropython()), {}
    paths += [*pyscript, python]
    files = [{"url": path, "size": len(site[path])} for path in paths]
    return facts | {"interpreter": paths[0], "python": python, "files": files}, paths


def _add_asset(site: Site, name: str, content: bytes) -> str:
    stem, _, suffix = name.partition(".")
    path = f"assets/{stem}-{digest(content)}.{suffix}"
    site[path] = content
    return path


def _add_folder(site: Site, name: str, files: dict[str, bytes]) -> list[str]:
    """These files name each other, so the hash goes on their folder."""
    folder = f"runtime/{name}-{digest(*files.values())}"
    site |= {f"{folder}/{file}": content for file, content in files.items()}
    return [f"{folder}/{file}" for file in files]


def _checked(site: Site, paths: list[str]) -> list[dict[str, str]]:
    hashes = [base64.b64encode(hashlib.sha256(site[path]).digest()).decode() for path in paths]
    return [{"url": p, "integrity": f"sha256-{h}"} for p, h in zip(paths, hashes, strict=True)]


def _bundle(entry: str, facts: object) -> bytes:
    minify = TOOLS / "site" / "minify.mjs"
    return run("node", minify, WEB / "loader" / entry, stdin=json.dumps(facts)).encode()
