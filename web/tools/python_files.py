"""The Python that goes to the page, byte for byte."""

import ast
import gzip
import io
import sys
import tarfile
from pathlib import Path

from .programs import ENGINE, STATIC, WEB


def sources() -> dict[str, bytes]:
    """By path in the interpreter. Only MicroPython looks in lib/."""
    engine = {path.relative_to(ENGINE): path for path in ENGINE.glob("clock_solitaire/*.py")}
    del engine[Path("clock_solitaire/__main__.py")]
    app = {path.relative_to(WEB): path for path in WEB.glob("app/**/*.py")}
    files = {name.as_posix(): path for name, path in (engine | app).items()}
    files |= {f"lib/{path.name}": path for path in STATIC.glob("stand-ins/micropython/*.py")}
    return {name: files[name].read_bytes() for name in sorted(files)}


def archive(files: dict[str, bytes]) -> bytes:
    """One request instead of fifty. The same files always give the same bytes."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return gzip.compress(packed.getvalue(), mtime=0)


def standard_imports() -> set[str]:
    names = set()
    for name, source in sources().items():
        for node in ast.walk(ast.parse(source, name)):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name for name in names if name.split(".")[0] in sys.stdlib_module_names}
