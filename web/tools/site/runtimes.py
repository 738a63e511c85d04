"""The files of PyScript and the two interpreters, from their pinned npm packages."""

import json
import re
from pathlib import Path

import mpy_cross

from ..libraries import FOR_BUILDING
from ..programs import MODULES, TOOLS, cached, run
from .python_files import for_micropython, sources, standard_imports
from .scripts import bundle, minified

PYSCRIPT = MODULES / "@pyscript/core/dist"
PYODIDE = MODULES / "pyodide"
MICROPYTHON = MODULES / "@micropython/micropython-webassembly-pyscript"
# PyScript writes its `pyscript` module into the interpreter, with pathlib, at every start.
PYSCRIPT_MODULE = MODULES / "@pyscript/core/src/stdlib/pyscript"

# What Python imports only when it has an error or a warning to show.
ERROR_IMPORTS = ["ast", "linecache", "tokenize", "traceback", "warnings"]


def pyscript() -> dict[str, bytes]:
    """With every plugin turned off, it needs its core and, even so, the error plugin."""
    files = [PYSCRIPT / "core.js", *PYSCRIPT.glob("core-*.js"), *PYSCRIPT.glob("error-*.js")]
    return {path.name: _script(path) for path in files}


def interpreter(name: str) -> dict[str, bytes]:
    """No name ends in .mjs, for which many servers have no type."""
    if name == "micropython":
        script = (MICROPYTHON / "micropython.mjs").read_text("utf-8")
        return {
            "micropython.js": minified(script, "js").encode(),
            "micropython.wasm": (MICROPYTHON / "micropython.wasm").read_bytes(),
        }
    lock = {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }
    return {
        "pyodide-entry.js": bundle("start/pyodide-entry.js", {"lock": lock}).encode(),
        "pyodide.js": _script(PYODIDE / "pyodide.mjs"),
        "pyodide.asm.js": _script(PYODIDE / "pyodide.asm.mjs"),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }


def _script(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+", b"", path.read_bytes())


def app_bytecode() -> dict[str, bytes]:
    return _compiled("app_bytecode", {name: text.decode() for name, text in sources().items()})


def light_bytecode() -> dict[str, bytes]:
    """For MicroPython, whose start would otherwise be a third compiling."""
    files = for_micropython()

    def make(folder: Path) -> None:
        for name, source in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source)
            run(mpy_cross.mpy_cross, "-O3", "-s", name, path)  # With no line numbers, 7 kB less.
            path.unlink()

    recipe = [path.read_bytes() for path in (FOR_BUILDING, Path(__file__))]
    inputs = [*recipe, *map(str.encode, files), *files.values()]
    return _files_in(cached("light_bytecode", inputs, make))


def standard_library() -> dict[str, bytes]:
    """Stored, then gzipped whole: smaller than a deflated zip, and the browser unpacks it."""
    programs = [*sources().values(), *map(Path.read_bytes, PYSCRIPT_MODULE.glob("*.py"))]
    wanted = {*standard_imports(programs), "pathlib", *ERROR_IMPORTS}
    return _compiled("standard_library", sorted(wanted))


def _compiled(function: str, argument: object) -> dict[str, bytes]:
    """The files that a function of bytecode.py makes."""
    job, script = json.dumps(argument), TOOLS / "site" / "bytecode.mjs"
    recipe = [path.read_bytes() for path in (script, script.with_suffix(".py"))]
    folder = cached(
        function, [job.encode(), *recipe], lambda out: run("node", script, function, out, stdin=job)
    )
    return _files_in(folder)


def _files_in(folder: Path) -> dict[str, bytes]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
