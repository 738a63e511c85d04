"""The files of PyScript and the two interpreters, from their pinned npm packages."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

from .programs import MODULES, STATIC, TOOLS, cached, run
from .python_files import sources, standard_imports

PYSCRIPT = MODULES / "@pyscript/core/dist"
PYODIDE = MODULES / "pyodide"
MICROPYTHON = MODULES / "@micropython/micropython-webassembly-pyscript"
STAND_INS = STATIC / "stand-ins" / "pyodide"
# Bytecode is bulky, so only what saves the most time at the start gets it.
PRECOMPILED = r"app/(?!dialogs|embedding|words)"
NAMES = ("pyodide", "micropython")

# What Python imports only when it has an error or a warning to show.
ERROR_IMPORTS = ["ast", "linecache", "tokenize", "traceback", "warnings"]


def pyscript() -> dict[str, bytes]:
    """With every plugin turned off, it needs its core and, even so, the error plugin."""
    files = [PYSCRIPT / "core.js", *PYSCRIPT.glob("core-*.js"), *PYSCRIPT.glob("error-*.js")]
    return {path.name: _script(path) for path in files}


def interpreter(name: str) -> dict[str, bytes]:
    if name == "micropython":
        return {
            "micropython.mjs": _script(MICROPYTHON / "micropython.mjs"),
            "micropython.wasm": (MICROPYTHON / "micropython.wasm").read_bytes(),
        }
    return {
        "pyodide.mjs": _script(PYODIDE / "pyodide.mjs"),
        "pyodide.asm.mjs": _script(PYODIDE / "pyodide.asm.mjs"),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }


def pyodide_lock() -> dict[str, object]:
    """Pyodide insists on a list of packages. Ours is empty."""
    return {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }


def _script(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+", b"", path.read_bytes())


def app_bytecode() -> dict[str, bytes]:
    files = {n: s.decode() for n, s in sources().items() if re.match(PRECOMPILED, n)}
    return _compiled("app_bytecode", files)


def standard_library() -> dict[str, bytes]:
    """Stored, then gzipped whole: smaller than a deflated zip, and the browser unpacks it."""
    return _compiled("standard_library", sorted({*standard_imports(), *ERROR_IMPORTS}))


def _compiled(function: str, argument: object) -> dict[str, bytes]:
    """The files that a function of bytecode.py makes."""
    job = json.dumps(argument)

    def make(out: Path) -> None:
        library = out / "library.zip"
        _write_library_with_stand_ins(library)
        run("node", TOOLS / "bytecode.mjs", function, out, library, stdin=job)
        library.unlink()

    recipe = sorted([*TOOLS.glob("bytecode.*"), *STAND_INS.rglob("*.py")])
    folder = cached(function, [job.encode(), *(path.read_bytes() for path in recipe)], make)
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _write_library_with_stand_ins(target: Path) -> None:
    stand_ins = {
        p.relative_to(STAND_INS).as_posix(): p.read_bytes() for p in STAND_INS.rglob("*.py")
    }
    with ZipFile(PYODIDE / "python_stdlib.zip") as stock, ZipFile(target, "w") as library:
        for name in stock.namelist():
            library.writestr(name, stand_ins.get(name) or stock.read(name))
