"""What the build takes out of the app's Python."""

import dis
import inspect

from tools.site.lean import lean
from tools.site.python_files import every_source


def test_it_compiles_to_the_same_instructions_on_the_same_lines():
    def functions(code):
        for inner in [each for each in code.co_consts if hasattr(each, "co_code")]:
            if inner.co_flags & inspect.CO_OPTIMIZED and inner.co_name != "__annotate__":
                steps = [
                    (s.opname, s.positions.lineno)
                    for s in dis.get_instructions(inner)
                    if s.opname != "NOP"
                ]
                texts = [each for each in inner.co_consts if isinstance(each, str)]
                if not any(hasattr(each, "co_code") for each in inner.co_consts):
                    yield inner.co_qualname, steps, texts
            yield from functions(inner)

    app = {name: text for name, text in every_source().items() if name.startswith("app/")}
    for name, text in app.items():
        whole, short = (compile(each, name, "exec", optimize=2) for each in (text, lean(text)))
        assert list(functions(short)) == list(functions(whole)), name
    assert sum(map(len, map(lean, app.values()))) < 0.8 * sum(map(len, app.values()))
