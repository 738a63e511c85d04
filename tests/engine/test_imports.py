"""No module imports itself through others, even from inside a function."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def imported(node, package):
    """Every dotted name that the code imports when it runs."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        source = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{source}.{alias.name}" for alias in node.names)
    for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if for_types else ast.iter_child_nodes(node):
        yield from imported(child, package)


def prefixes(name):
    """For "a.b.c": "a", "a.b" and "a.b.c"."""
    parts = name.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def import_graph(folder):
    """For each module in the package, the others that it runs."""
    paths = {
        ".".join(path.relative_to(folder.parent).with_suffix("").parts): path
        for path in folder.rglob("*.py")
    }
    graph = {name.removesuffix(".__init__"): set() for name in paths}
    for name, path in paths.items():
        module, package = name.removesuffix(".__init__"), name.rpartition(".")[0]
        for wanted in imported(ast.parse(path.read_bytes()), package):
            chain = [prefix for prefix in prefixes(wanted) if prefix in graph]
            # The packages above a module run too, unless they hold the importer and so have begun.
            graph[module] |= {*chain[-1:], *(set(chain) - set(prefixes(package)))}
    return graph


@pytest.mark.parametrize("folder", ["engine/clock_solitaire", "web/app"])
def test_there_is_no_import_cycle(folder):
    graph = import_graph(ROOT / folder)
    assert any(graph.values())
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])), pytrace=False)
