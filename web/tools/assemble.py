"""Puts the site together in memory, as a map from path to content."""

import base64
import hashlib
import json
from pathlib import Path

from app import words
from clock_solitaire import VARIANTS
from clock_solitaire.cli.site import Site

from . import page, python_files, runtimes
from .font import heading_font
from .notices import notices
from .pictures import ICON, pictures
from .programs import STATIC, TOOLS, digest, install_node_modules, run

VERSION_SLOT = "<version>"


def assemble(runtime: str = "pyodide") -> Site:
    """Pyodide's site carries the light runtime too. MicroPython's carries nothing else."""
    install_node_modules()
    site: Site = {}
    pyscript = _add_folder(site, "pyscript", runtimes.pyscript())
    python = _add_asset(site, "python.tar.gz", python_files.archive(python_files.sources()))
    needs = {
        name: [*_add_folder(site, name, runtimes.interpreter(name)), *pyscript, python]
        for name in runtimes.NAMES[runtimes.NAMES.index(runtime) :]
    }
    if "pyodide" in needs:
        # Apart from Pyodide, which then stays cached when the game needs another module.
        needs["pyodide"] += _add_folder(site, "stdlib", runtimes.standard_library())
        bytecode = python_files.archive(runtimes.app_bytecode())
        needs["pyodide"].append(_add_asset(site, "bytecode.tar.gz", bytecode))
    loader = _bundle(STATIC / "loader" / "main.js", _loader_facts(site, needs, pyscript[0]))
    shell = {
        "loader": _add_asset(site, "loader.js", loader),
        "font": _add_asset(site, "young-serif.woff2", heading_font()),
        "icon": _add_asset(site, "icon.svg", ICON.read_bytes()),
    }
    site |= pictures()
    site |= {f"example/{path.name}": path.read_bytes() for path in STATIC.glob("example/*")}
    site["manifest.webmanifest"] = (STATIC / "manifest.webmanifest").read_bytes()
    site["NOTICES.txt"] = notices().encode()
    site[".nojekyll"] = b""
    site["index.html"] = page.render({**shell, "version": VERSION_SLOT}).encode()
    worker_facts = {
        "version": VERSION_SLOT,
        "shell": _checked(site, [*shell.values(), "manifest.webmanifest"]),
        "runtimes": {name: _checked(site, paths) for name, paths in needs.items()},
    }
    site["sw.js"] = _bundle(STATIC / "sw.js", worker_facts)
    version = "build-" + digest(site["index.html"], site["sw.js"])
    for name in ("index.html", "sw.js"):
        site[name] = site[name].replace(VERSION_SLOT.encode(), version.encode())
    return site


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


def _loader_facts(site: Site, needs: dict[str, list[str]], pyscript: str) -> dict[str, object]:
    described: dict[str, dict[str, object]] = {}
    for name, paths in needs.items():
        files = [{"url": path, "size": len(site[path])} for path in paths]
        described[name] = {"interpreter": paths[0], "files": files}
    if "pyodide" in needs:
        described["pyodide"]["lock"] = runtimes.pyodide_lock()
    return {
        "pyscript": pyscript,
        "runtimes": described,
        "variants": [variant.id for variant in VARIANTS],
        "words": words.LOADER,
    }


def _checked(site: Site, paths: list[str]) -> list[dict[str, str]]:
    hashes = [base64.b64encode(hashlib.sha256(site[path]).digest()).decode() for path in paths]
    return [{"url": p, "integrity": f"sha256-{h}"} for p, h in zip(paths, hashes, strict=True)]


def _bundle(entry: Path, facts: object) -> bytes:
    return run("node", TOOLS / "minify.mjs", entry, stdin=json.dumps(facts)).encode()
