"""A test for each thing in loader/start/workarounds.js, which fails if that is taken out."""

from collections import Counter

import pytest

from clock_solitaire.cli.server import Answer

pytestmark = pytest.mark.sweep


@pytest.mark.parametrize("runtime", ["pyodide"])
def test_pyodide_starts_where_indexeddb_is_denied(visitor, runtime):
    guest = visitor()
    guest.context.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException() }")
    assert guest.open().state == "playing"


def test_pyscript_runs_the_app_without_unsafe_eval(visitor, runtime):
    guest = visitor()
    guest.context.add_init_script("""window.done = [];
      for (const type of ["py", "mpy"]) addEventListener(`${type}:done`, () => done.push(type))""")
    page = guest.open().page
    assert page.evaluate("() => done") == [{"pyodide": "py", "micropython": "mpy"}[runtime]]


def test_only_scripts_are_fetched_twice_even_from_a_host_that_forbids_caching(
    visit, server, runtime
):
    server.faults[""] = lambda it: Answer(200, it.headers | {"Cache-Control": "no-store"}, it.body)
    assert visit().state == "playing"
    assert set(Counter(name for name, _ in server.sent if not name.endswith(".js")).values()) == {1}


def test_stacks_are_short_only_while_python_starts(visitor):
    guest = visitor()
    guest.context.add_init_script("""window.limits = [Error.stackTraceLimit];
      addEventListener("mpy:ready", () => limits.push(Error.stackTraceLimit), true)""")
    usual, starting, after = guest.open().page.evaluate("[...limits, Error.stackTraceLimit]")
    assert (starting, after) == (1, usual)


def test_pyodide_failing_to_run_is_noticed_at_once(visitor):
    guest = visitor()
    guest.runtime, guest.tolerated = "pyodide", ["No memory"]
    guest.context.add_init_script("""const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = (source, imports) => imports.env.Jsv_GetError_import
        ? Promise.reject(new RangeError("No memory")) : instantiateStreaming(source, imports)""")
    guest.open(wait=False)["#retry"].wait_for()
