"""The files of PyScript and the two interpreters, from their pinned npm packages."""

import gzip
import json
import re
from pathlib import Path

from .programs import MODULES, TOOLS, cached, run
from .python_files import standard_imports

PYSCRIPT = MODULES / "@pyscript/core/dist"
PYODIDE = MODULES / "pyodide"
MICROPYTHON = MODULES / "@micropython/micropython-webassembly-pyscript"
NAMES = ("pyodide", "micropython")

# What PyScript imports before it runs our code.
PYSCRIPT_IMPORTS = ["asyncio", "base64", "html", "inspect", "json", "pathlib", "pyodide.ffi"]
# What Python imports only when it has an error or a warning to show.
ERROR_IMPORTS = ["_colorize", "ast", "linecache", "tokenize", "traceback", "warnings"]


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
        "python_stdlib.zip.gz": _standard_library(),
    }


def pyodide_lock() -> dict[str, object]:
    """Pyodide insists on a list of packages. Ours is empty."""
    return {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }


def _script(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+", b"", path.read_bytes())


def _standard_library() -> bytes:
    """Stored, then gzipped whole: smaller than a deflated zip, and the browser unpacks it."""
    job = json.dumps(sorted({*standard_imports(), *PYSCRIPT_IMPORTS, *ERROR_IMPORTS}))

    def make(folder: Path) -> None:
        print("Compiling the standard library…", flush=True)
        run("node", TOOLS / "bytecode.mjs", folder, stdin=job)
        stored = (folder / "python_stdlib.zip").read_bytes()
        (folder / "python_stdlib.zip.gz").write_bytes(gzip.compress(stored, mtime=0))

    inputs = [job.encode(), *(path.read_bytes() for path in sorted(TOOLS.glob("bytecode.*")))]
    return (cached("stdlib", inputs, make) / "python_stdlib.zip.gz").read_bytes()
