"""The Python that goes to the page, or to its compilers, byte for byte."""

import ast
import io
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from ..programs import ENGINE, WEB

NOT_FOR_THE_PAGE = (
    "cli/",
    "__main__.py",
    "careful.py",
    "simulation.py",
    "strategies.py",
    "unseen.py",
    "pictures/",
)


def sources() -> dict[str, bytes]:
    """The engine, the app and the lab, by path in the interpreter."""
    files = _read(ENGINE, ENGINE.glob("clock_solitaire/**/*.py"))
    files |= _read(WEB, [*WEB.glob("app/**/*.py"), *WEB.glob("lab/*.py")])
    left_out = tuple(f"clock_solitaire/{name}" for name in NOT_FOR_THE_PAGE)
    return {name: source for name, source in files.items() if not name.startswith(left_out)}


def for_micropython() -> dict[str, bytes]:
    """With the standard modules that it lacks."""
    missing = sorted(WEB.glob("micropython/*.py"))
    return sources() | {f"lib/{path.name}": path.read_bytes() for path in missing}


def for_pyodide(bytecode: dict[str, bytes]) -> dict[str, bytes]:
    """One .zip, which Python imports from as it is."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted((sources() | bytecode).items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return {"game.zip": packed.getvalue()}


def standard_imports(programs: Iterable[bytes]) -> set[str]:
    names = set()
    for source in programs:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name for name in names if name.split(".")[0] in sys.stdlib_module_names}


def _read(root: Path, paths: Iterable[Path]) -> dict[str, bytes]:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in sorted(paths)}
