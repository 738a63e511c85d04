"""The same files give the same answers on CPython, Pyodide and MicroPython."""

import gzip
import io
import json
import zipfile
from functools import cache

import pytest

from clock_solitaire.games import GAMES, PATIENCES
from probes.answers import answer
from support import inputs
from support.decks import DECK_617
from tools.programs import ENGINE, ROOT, run
from tools.site import python_files

# Optimising Pyodide's WebAssembly takes longer than it saves here.
QUICK_START = {"pyodide": ["--liftoff-only"], "micropython": []}


def shipped(site, ending):
    return next(data for name, data in site.items() if name.endswith(ending))


def archives(site):
    """Our Python as each runtime gets it."""
    found = {}
    for name in [name for name in site if name.endswith(".files.gz")]:
        content = io.BytesIO(gzip.decompress(site[name]))
        files = {path: content.read(size) for path, size in json.loads(content.readline()).items()}
        found["pyodide" if "game.zip" in files else "micropython"] = files
    return found


@pytest.fixture
def files(site, runtime):
    return archives(site)[runtime]


@pytest.fixture
def ask(site, files, runtime, tmp_path):
    library = tmp_path / "library.zip"
    library.write_bytes(gzip.decompress(shipped(site, "stdlib.zip.gz")))
    probes = {f"probes/{p.name}": p.read_bytes() for p in (ROOT / "tests/probes").glob("*.py")}
    sources = {name: data.hex() for name, data in (files | probes).items()}

    def ask(probe, cases):
        job = {"runtime": runtime, "files": sources, "library": str(library)}
        job |= {"probe": probe, "cases": cases}
        printed = run(
            "node",
            *QUICK_START[runtime],
            ROOT / "tests/support/interpreter.mjs",
            stdin=json.dumps(job),
        )
        return [json.loads(text) for text in json.loads(printed)]

    return ask


def on_cpython(probe, cases):
    return [json.loads(answer(probe, case)) for case in cases]


def test_the_engine_reaches_the_page_and_the_compiler_byte_for_byte(site):
    files, both = python_files.for_micropython(), archives(site)
    left_out = {"cli", "__main__", "careful", "simulation", "strategies", "unseen", "pictures"}
    paths = [p for p in ENGINE.rglob("*.py") if not {p.stem, p.parent.name} & left_out]
    assert len(paths) > 10
    with zipfile.ZipFile(io.BytesIO(both["pyodide"]["game.zip"])) as archive:
        for path in paths:
            name = path.relative_to(ENGINE).as_posix()
            assert files[name] == archive.read(name) == path.read_bytes()
            assert name.replace(".py", ".mpy") in both["micropython"]


CASES = {
    "game": lambda: [str(n) for n in (*range(1, 30), 617, 5329, 2**30, 2**31 - 1)],
    "curve": lambda: ["clock", " WATCH ", "twelve", "spider"],
    "deck": lambda: [DECK_617, "é" * 2001, *inputs.examples(inputs.deck_texts, 400)],
    "number": lambda: [
        "#617",
        "1,234,567",
        "007",
        "٦١٧",
        "𝟞𝟙𝟟",
        "9" * 30,
        *inputs.examples(inputs.any_text, 300),
    ],
    "save": lambda: [
        *(p.read_text() for p in inputs.SAMPLES.values()),
        *inputs.examples(inputs.altered_saves(), 200),
    ],
    "scenes": lambda: [
        "clock turn",
        "watch place",
        "twelve turn",
        *(f"{game.id} turn" for game in PATIENCES),
    ],
    "hints": lambda: [f"{game.id} {deal}" for game in PATIENCES for deal in range(1, 7)],
    "dailies": lambda: [game.id for game in PATIENCES],
    "searches": lambda: [f"{game.id} 4" for game in GAMES] + ["pyramid 6", "pyramid 12"],
    "move": lambda: [
        "5♥ > 8d",
        " Deal ",
        "7D",
        "KD>3",
        "KD>",
        *inputs.examples(inputs.any_text, 100),
    ],
}


@cache
def cases_and_answers(probe):
    cases = CASES[probe]()
    return cases, on_cpython(probe, cases)


@pytest.mark.parametrize("probe", CASES)
def test_same_answers(ask, probe):
    cases, expected = cases_and_answers(probe)
    assert "value" in expected[0]
    for case, theirs, ours in zip(cases, ask(probe, cases), expected, strict=True):
        assert theirs == ours, case[:2000]


def test_broken_json_gives_a_valid_save_or_our_own_error(ask):
    """MicroPython forgives some broken JSON, so here the answers may differ."""
    sample = json.dumps(json.loads(inputs.SAMPLES[1].read_text()))
    cases = ["", "[" * 50_000, '{"format":1' + "0" * 5000 + "}", "{[1]:2}", sample[:900]]
    cases += inputs.examples(inputs.any_text | inputs.spliced(sample), 300)
    answers = ask("save", cases)
    assert all("error" in each for each in answers[:5] + on_cpython("save", cases[:5]))
    for each in answers + on_cpython("save", cases):
        if "value" in each:
            assert on_cpython("save", [json.dumps(each["value"][1])]) == [each]


@pytest.mark.parametrize("runtime", ["pyodide"])
def test_the_cut_down_library_can_still_show_a_traceback(ask):
    bad_deck, bad_code = ask("traceback", ["1X", DECK_617])
    assert "is not a card" in bad_deck["value"]
    assert "no_such_attribute" in bad_code["value"]
