"""What may import what. Imports for types, and imports inside functions, count too."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from tools.programs import ENGINE, WEB

# From the bottom up. Those on one floor may not import each other.
FLOORS = [
    {"frozen"},
    {"words"},
    {"settings"},
    {"saves"},
    {"dealing"},
    {"session"},
    {"scene"},
    {"clock", "patience"},
    {"families"},
    {"dom"},
    {"main"},
]


def imported(node, package, with_types):
    """Every dotted name that the code imports."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        source = resolve_name("." * node.level + (node.module or ""), package)
        yield from (f"{source}.{alias.name}" for alias in node.names)
    for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if for_types and not with_types else ast.iter_child_nodes(node):
        yield from imported(child, package, with_types)


def imports_in(folder, with_types=True):
    """By module, with `__init__` left in its name."""
    paths = {
        ".".join(path.relative_to(folder.parent).with_suffix("").parts): path
        for path in [*folder.rglob("*.py"), *folder.rglob("*.pyi")]
    }
    return {
        name: set(imported(ast.parse(path.read_bytes()), name.rpartition(".")[0], with_types))
        for name, path in paths.items()
    }


def prefixes(name):
    """For "a.b.c": "a", "a.b" and "a.b.c"."""
    parts = name.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


# The engine's games name each other's types: a variant has states, and a state has its variant.
@pytest.mark.parametrize(
    ("folder", "with_types"), [(ENGINE / "clock_solitaire", False), (WEB / "app", True)], ids=str
)
def test_there_is_no_import_cycle(folder, with_types):
    imports = imports_in(folder, with_types)
    graph = {name.removesuffix(".__init__"): set() for name in imports}
    for name, wanted in imports.items():
        module, package = name.removesuffix(".__init__"), name.rpartition(".")[0]
        for each in wanted:
            chain = [prefix for prefix in prefixes(each) if prefix in graph]
            # The packages above a module run too, unless they hold the importer and so have begun.
            graph[module] |= {*chain[-1:], *(set(chain) - set(prefixes(package)))}
    assert any(graph.values())
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])), pytrace=False)


def test_a_folder_of_the_app_imports_only_from_those_below_it():
    floor = {name: height for height, names in enumerate(FLOORS) for name in names}
    pairs = {
        (name.split(".")[1], each.split(".")[1])
        for name, wanted in imports_in(WEB / "app").items()
        for each in wanted
        if each.startswith("app.")
    }
    assert ("dom", "scene") in pairs
    assert [(a, b) for a, b in pairs if a != b and floor[a] <= floor[b]] == []


def test_only_the_page_imports_the_browser():
    outside = {"js", "jsffi", "pyodide", "pyscript"}
    imports = imports_in(WEB / "app") | imports_in(WEB / "lab")
    users = [name for name in imports if outside & {each.split(".")[0] for each in imports[name]}]
    assert users == ["app.dom.page"]
