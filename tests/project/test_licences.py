"""NOTICES.txt and the wheel's metadata cover everything that the site carries."""

import gzip
import json
import re
import subprocess
import sys
import tomllib
from email import message_from_bytes
from zipfile import ZipFile

import pytest

from support.checkout import copy_ready_to_build
from tools.programs import MODULES, ROOT, BuildError
from tools.site import notices
from tools.site.notices import LICENCES, POINTER, RULE

LOCKED = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
SHIPPED = {path: package for path, package in LOCKED.items() if path and not package.get("dev")}
DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
TERMS = {path.stem: path.read_text("utf-8") for path in LICENCES.glob("terms/*.txt")}
EMBEDDED = [path.read_text("utf-8") for path in LICENCES.glob("embedded/*.txt")]

# The runtime, a trace that a component leaves in its files, and words of the notice that is owed.
TRACES = [
    ("pyodide", b"Python Software Foundation", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
    ("pyodide", b"BeOpen.com", "BEOPEN PYTHON OPEN SOURCE LICENSE AGREEMENT"),
    ("pyodide", b"Secret Labs AB", "Secret Labs AB"),
    ("pyodide", b"PyInit__random", "Makoto Matsumoto and Takuji Nishimura"),
    ("pyodide", b"_Py_hashtable_new", "Don Owens"),
    ("pyodide", b"libmpdec", "Stefan Krah"),
    ("pyodide", b"XML_ParserCreate", "Expat maintainers"),
    ("pyodide", b"mimalloc: error", "Daan Leijen"),
    ("pyodide", b"Modules/_hacl", "HACL* Contributors"),
    ("pyodide", b"PyInit_unicodedata", "UNICODE LICENSE V3"),
    ("pyodide", b"PyInit__zstd", "Ma Lin and contributors"),
    ("pyodide", b"ZSTD_compress", "Meta Platforms"),
    ("pyodide", b"hiwire_new", "github.com/pyodide/hiwire"),
    ("pyodide", b"BZ2_bzCompress", "Julian R Seward"),
    ("pyodide", b"1995-2024 Jean-loup Gailly", "1995-2024 Jean-loup Gailly"),
    ("pyodide", b"ffi_call", "Anthony Green"),
    ("pyodide", b"lzma_code", "liblzma is in the public domain"),
    ("pyodide", b"sqlite3_open", "SQLite has been put in the public domain"),
    ("pyodide", b"MiniLZ4", "Pierre Curto"),
    ("pyodide", b"libcxxabi", "LLVM Exceptions to the Apache 2.0 License"),
    ("pyodide", b"regcomp", "Ville Laurikari"),
    ("pyodide", b"__crypt_des", "David Burren"),
    ("stdlib", b"logging/__init__.pyc", "Vinay Sajip"),
    ("stdlib", b"asyncio/sslproto.pyc", "MagicStack"),
    ("stdlib", b"pyodide/_package_loader.pyc", "The pip developers"),
    ("micropython", b"MicroPython", "Damien P. George"),
    ("micropython", b"emscripten", "Emscripten authors"),
    ("micropython", b"emscripten", "Rich Felker"),
    ("micropython", b"fnmatch.py", "micropython-lib contributors"),
    ("micropython", b"uu.py", "Lance Ellinghouse"),
    ("micropython", b"regex too complex", "Russ Cox"),
    ("micropython", b"DeflateIO", "Joergen Ibsen"),
    ("pyscript", b"PyScript Development Team", "PyScript Development Team"),
]


def words(text):
    return " ".join(re.findall(r"\w+", text))


def in_full(section):
    for name, terms in TERMS.items():
        section = section.replace(POINTER.format(name), terms)
    return words(section)


@pytest.fixture(scope="module")
def text(site):
    return site["NOTICES.txt"].decode()


@pytest.mark.parametrize(("folder", "trace", "notice"), TRACES)
def test_what_is_inside_a_runtime_has_its_notice(site, text, folder, trace, notice):
    files = [
        gzip.decompress(content) if path.endswith(".gz") else content
        for path, content in site.items()
        if path.startswith(f"runtime/{folder}-")
    ]
    assert any(trace in content for content in files)
    assert words(notice) in words(text)


def test_the_interpreters_are_the_ones_that_were_examined():
    """Another release may embed other software. Check web/licences/ against it, then this."""
    names = ("pyodide", "@micropython/micropython-webassembly-pyscript")
    assert [SHIPPED[f"node_modules/{name}"]["version"] for name in names] == ["314.0.8", "1.29.0-6"]


@pytest.mark.parametrize("path", SHIPPED)
def test_a_package_has_the_terms_that_it_declares_and_all_of_its_own_text(text, path):
    heading = f"{path.rpartition('node_modules/')[2]} {SHIPPED[path]['version']}"
    [section] = [in_full(part) for part in text.split(RULE) if heading in part.splitlines()]
    [terms] = [t for name, t in TERMS.items() if name.upper() == SHIPPED[path]["license"].upper()]
    assert words(terms) in section
    for own in (ROOT / path).glob("LICEN[CS]E*"):
        assert words(own.read_text("utf-8")) in section


def test_pyscript_bundles_only_packages_that_are_listed():
    [source_map] = MODULES.glob("@pyscript/core/dist/core-*.js.map")
    sources = " ".join(json.loads(source_map.read_bytes())["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert "polyscript" in bundled
    assert bundled <= {path.rpartition("node_modules/")[2] for path in SHIPPED}


def test_sharing_terms_loses_no_words(text):
    whole = in_full(text)
    assert [own.splitlines()[0] for own in EMBEDDED if in_full(own) not in whole] == []
    assert set(re.findall(r"\[The (\S+) terms", text)) == set(TERMS)


def test_shared_terms_are_given_once_and_the_file_stays_small(text):
    theirs = words(text.partition(RULE)[2])
    assert {name: theirs.count(words(t)) for name, t in TERMS.items()} == dict.fromkeys(TERMS, 1)
    assert len(gzip.compress(text.encode())) < 35_000


@pytest.mark.parametrize("licence_file", [None, " \n"])
def test_a_package_with_no_licence_text_stops_the_build(tmp_path, monkeypatch, licence_file):
    packages = {
        "node_modules/linter": {"version": "1.0.0", "dev": True},
        "node_modules/@some/thing": {"version": "1.0.0", "license": "MIT"},
    }
    (tmp_path / "package-lock.json").write_text(json.dumps({"packages": packages}))
    (tmp_path / "node_modules/@some/thing").mkdir(parents=True)
    if licence_file:
        (tmp_path / "node_modules/@some/thing/LICENSE").write_text(licence_file)
    monkeypatch.setattr(notices, "ROOT", tmp_path)
    monkeypatch.setattr(notices, "LICENCES", tmp_path / "web/licences")
    with pytest.raises(BuildError, match=r"no licence text.+web/licences/packages/@some/thing.txt"):
        notices.notices()


def test_the_declared_licence_names_every_one_in_the_site():
    used = [package["license"] for package in SHIPPED.values()]
    used += [own.splitlines()[1].removeprefix("Licence: ") for own in EMBEDDED]
    names = {name.upper() for expression in used for name in expression.split(" AND ")}
    assert set(DECLARED.upper().split(" AND ")) == names - {"PUBLIC DOMAIN"}


def test_the_wheel_carries_the_licences(text, tmp_path):
    checkout = copy_ready_to_build(tmp_path / "checkout")
    pip = [sys.executable, "-m", "pip", "wheel", "--no-build-isolation", "--no-index", "--no-deps"]
    subprocess.run([*pip, "--wheel-dir", tmp_path, checkout], check=True)
    [path] = tmp_path.glob("*.whl")
    info = "-".join(path.name.split("-")[:2]) + ".dist-info"
    files = ["LICENSE", *(file.relative_to(ROOT).as_posix() for file in LICENCES.rglob("*.txt"))]
    with ZipFile(path) as wheel:
        metadata = message_from_bytes(wheel.read(f"{info}/METADATA"))
        assert metadata["License-Expression"] == DECLARED
        assert sorted(metadata.get_all("License-File")) == sorted(files)
        for name in files:
            assert wheel.read(f"{info}/licenses/{name}") == (ROOT / name).read_bytes()
        assert wheel.read("clock_solitaire/site/NOTICES.txt").decode() == text
