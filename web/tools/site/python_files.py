"""The Python that goes to the page, byte for byte."""

import ast
import io
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from ..programs import ENGINE, WEB


def sources() -> dict[str, bytes]:
    """By path in the interpreter."""
    package = ENGINE / "clock_solitaire"
    files = _read(ENGINE, package.rglob("*.py")) | _read(WEB, WEB.glob("app/**/*.py"))
    command = ("clock_solitaire/cli/", "clock_solitaire/__main__.py")
    return {name: source for name, source in files.items() if not name.startswith(command)}


def for_micropython() -> dict[str, bytes]:
    """Plain files. PyScript would take a fifth of a start to unpack an archive for it."""
    missing = sorted(WEB.glob("micropython/*.py"))
    return sources() | {f"lib/{path.name}": path.read_bytes() for path in missing}


def for_pyodide(bytecode: dict[str, bytes]) -> bytes:
    """A .zip, which Python imports from as it is."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted((sources() | bytecode).items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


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
