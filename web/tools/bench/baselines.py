"""The two empty pages that the game is measured against."""

from clock_solitaire.cli.site import Site

from ..site.runtimes import PYODIDE, PYSCRIPT

HEAD = '<!doctype html><html lang="en"><link rel="icon" href="data:,"><title>Empty</title><p>Empty'


def plain() -> Site:
    script = '<script>document.documentElement.dataset.state = "playing"</script>'
    return {"index.html": (HEAD + script).encode()}


def stock() -> Site:
    """PyScript and Pyodide exactly as published."""
    page = (
        f'{HEAD}<script type="module" src="pyscript/core.js"></script>'
        """<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>"""
        'import js; js.document.documentElement.dataset.state = "playing"</script>'
    )
    site = {f"pyscript/{path.name}": path.read_bytes() for path in PYSCRIPT.glob("*.js")}
    site |= {f"pyodide/{path.name}": path.read_bytes() for path in PYODIDE.glob("*.*")}
    return site | {"index.html": page.encode()}
