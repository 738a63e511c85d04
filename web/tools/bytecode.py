"""Cuts Pyodide's standard library down and compiles it. Runs in Pyodide: see bytecode.mjs."""

import sys


def standard_library(wanted: list[str]) -> bytes:
    """A zip of bytecode for what Pyodide starts with, and all that the wanted modules import."""
    for name in wanted:
        __import__(name)
    files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}

    # Imported only now, so that they are not shipped.
    import io
    import marshal
    import zipfile
    from importlib.util import MAGIC_NUMBER

    source_path = next(path for path in sys.path if path.endswith(".zip"))
    packed = io.BytesIO()
    with zipfile.ZipFile(source_path) as source, zipfile.ZipFile(packed, "w") as target:
        for name in sorted(source.namelist()):
            if f"{source_path}/{name}" in files:
                code = compile(source.read(name), name, "exec", dont_inherit=True, optimize=2)
                header = MAGIC_NUMBER + bytes(12)
                target.writestr(zipfile.ZipInfo(name + "c"), header + marshal.dumps(code))
    return packed.getvalue()
