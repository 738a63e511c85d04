"""Puts the site together in memory, as a map from path to content."""

from app.saves.limits import MOST_CHARACTERS
from app.settings.options import CHOICES, DEFAULTS, LOOK, PARAMETERS
from clock_solitaire.cli.site import PAGES, Site, versioned

from .. import programs
from ..art.courts import courts
from ..art.pictures import pictures
from ..programs import RUNTIMES, digest, install_node_modules
from . import python_files, runtimes
from .assets import add_archive, add_folder, described
from .languages import Language, languages
from .notices import notices
from .pages import VERSION_SLOT, add_pages
from .scripts import bundle


def assemble(runtime: str = "pyodide", spoken: list[Language] | None = None) -> Site:
    """Pyodide's site carries the light runtime too. MicroPython's carries nothing else.

    `spoken` stands in for the languages of web/locales. Its first is for the root.
    """
    spoken = spoken or languages()
    install_node_modules()
    site = {f"example/{path.name}": path.read_bytes() for path in programs.PAGES.glob("example/*")}
    site |= {"NOTICES.txt": notices().encode(), ".nojekyll": b""}
    pyscript = add_folder(site, "runtime/pyscript", runtimes.pyscript())
    art = add_folder(site, "assets/courts", courts())
    shipped = {}
    for name in RUNTIMES[RUNTIMES.index(runtime) :]:
        paths = _add_runtime(site, name)
        files = [described(site, path) for path in [*paths, *pyscript]]
        shipped[name] = {"interpreter": paths[0], "files": files}
    facts: dict[str, object] = {
        "pyscript": pyscript[0],
        "runtimes": shipped,
        "courts": art[0].rpartition("/")[0],
        "look": LOOK,
        "defaults": DEFAULTS,
        "languages": [each.code for each in spoken],
        "choices": CHOICES,
        "longestFile": MOST_CHARACTERS,
        "parameters": PARAMETERS,
    }
    site |= pictures()
    shell, own = add_pages(site, facts, spoken)
    worker_facts = {
        "version": VERSION_SLOT,
        "pages": PAGES,
        "shell": [described(site, path) for path in shell + art],
        "folders": {name: [described(site, path) for path in paths] for name, paths in own.items()},
        "runtimes": {name: each["files"] for name, each in shipped.items()},
    }
    site["sw.js"] = bundle("offline/service-worker.js", worker_facts).encode()
    version = "build-" + digest(*(site[name] for name in versioned(site)))
    for name in versioned(site):
        site[name] = site[name].replace(VERSION_SLOT.encode(), version.encode())
    return site


def _add_runtime(site: Site, name: str) -> list[str]:
    """The files to download, with the interpreter's script first."""
    paths = add_folder(site, f"runtime/{name}", runtimes.interpreter(name))
    if name == "pyodide":
        # Apart from Pyodide, which then stays cached when the game needs another module.
        paths += add_folder(site, "runtime/stdlib", runtimes.standard_library())
        python = python_files.for_pyodide(runtimes.app_bytecode())
    else:
        python = runtimes.light_bytecode()
    return [*paths, add_archive(site, "python", python)]
