"""The examples in the README and the docs are true."""

import doctest
import json
import re
import shlex
import sys

import pytest

import clock_solitaire
from clock_solitaire.cli.main import main
from tools.programs import ROOT
from tools.site.page import MEASURED

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    found = [
        block
        for page in PAGES
        for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]
    assert found
    return found


def test_programs_print_what_their_last_comment_says(capsys):
    for program in blocks("python"):
        exec(program, {})
        assert capsys.readouterr().out == program.rpartition("# ")[2]


def test_interactive_examples():
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_commands_print_what_follows_them(capsys, monkeypatch):
    for example in re.split(r"^\$ ", "".join(blocks("console")), flags=re.MULTILINE)[1:]:
        command, _, printed = example.partition("\n")
        monkeypatch.setattr(sys, "argv", shlex.split(command))
        assert (main(), capsys.readouterr().out) == (0, printed)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_somewhere(page):
    text = page.read_text("utf-8")
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_files_that_the_docs_name_exist():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(re.findall(r"`((?:engine|web|tests)/[\w./-]*)`", text))
    assert (len(named) > 5, [path for path in named if not (ROOT / path).exists()]) == (True, [])


def test_files_that_comments_name_exist():
    kinds = ("*.py", "*.pyi", "*.js", "*.mjs", "*.css", "*.html", "*.svg")
    files = [p for top in ("engine", "web") for kind in kinds for p in (ROOT / top).rglob(kind)]
    known = [path.as_posix() for path in [*files, *ROOT.glob("tests/**/*.py"), ROOT / "build.py"]]
    comments = re.compile(r'"""(?s:.*?)"""|/\*(?s:.*?)\*/|{#(?s:.*?)#}|<!--(?s:.*?)-->|(?:#|//) .*')
    named = {
        (path.name, name.lstrip("./"))
        for path in files
        for comment in comments.findall(path.read_text("utf-8"))
        for name in re.findall(r"[\w./-]*\w\.(?:pyi?|m?js|css)\b", comment)
    } - {(path.name, "Node.js") for path in files}
    missing = [each for each in named if not any(k.endswith("/" + each[1]) for k in known)]
    assert (len(named) > 20, missing) == (True, [])


def test_every_public_name_is_documented():
    documented = re.findall(r"`(\w+)", (ROOT / "docs/python.md").read_text("utf-8"))
    assert set(clock_solitaire.__all__) - set(documented) == set()


def test_the_rules_page_and_the_docs_quote_the_same_measurements(site):
    odds = "".join((ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("odds", "games"))
    measured, page = json.loads(MEASURED.read_text()), site["rules.html"].decode()
    for variant, rate in measured["won"].items():
        assert re.search(rf"`{variant}` \|[^|]+\| {rate:.3%} ", odds)
        assert f"{rate:.2%}" in page
    for variant, share in measured["at_least"].items():
        assert re.search(rf"`{variant}` \|.*\({round(100 * share)}\.\d% to [\d.]+%\) \|\n", odds)
        assert f"could win at least {share:.0%}" in page
