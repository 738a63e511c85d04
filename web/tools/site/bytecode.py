"""Compiles Python for Pyodide. It runs in Pyodide: see bytecode.mjs."""

import marshal
import sys


def standard_library(wanted: list[str]) -> dict[str, bytes]:
    """Bytecode for what Pyodide starts with, and for all that the wanted modules import."""
    for name in wanted:
        __import__(name)
    files = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    # Imported only now, so that they are not shipped.
    import gzip
    import io
    import zipfile

    source_path = next(path for path in sys.path if path.endswith(".zip"))
    packed = io.BytesIO()
    with zipfile.ZipFile(source_path) as source, zipfile.ZipFile(packed, "w") as target:
        for name in sorted(source.namelist()):
            if f"{source_path}/{name}" in files:
                target.writestr(zipfile.ZipInfo(name + "c"), _compile(source.read(name), name))
    return {"python_stdlib.zip.gz": gzip.compress(packed.getvalue(), mtime=0)}


def app_bytecode(sources: dict[str, str]) -> dict[str, bytes]:
    """Beside each source, where Python looks for it in a zip."""
    return {name + "c": _compile(text, name) for name, text in sources.items()}


def _compile(source: str | bytes, name: str) -> bytes:
    from importlib.util import MAGIC_NUMBER

    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked = b"\1" + bytes(11)  # Never compared with its source: see PEP 552.
    return MAGIC_NUMBER + unchecked + marshal.dumps(code)
