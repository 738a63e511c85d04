import io
import subprocess
import sys
import tomllib

import pytest

from clock_solitaire import Deal
from clock_solitaire.cli.decks import read_decks
from clock_solitaire.cli.usage import UsageError
from support.decks import DECK_617
from tools.programs import ENGINE, ROOT

DEAL = Deal.numbered(617)
SYMBOLS = [card.symbol for card in DEAL.cards]
WESTERN = {
    "plain": DECK_617,
    "commas": DECK_617.replace(" ", ","),
    "hard spaces": DECK_617.replace(" ", "\xa0"),
    "dashes": DECK_617.replace(" ", "–"),
    "curly quotes": "“" + DECK_617.replace(" ", "”“") + "”",
    "a comment": f"# Zoë’s\n{DECK_617}",
}
WORLDWIDE = WESTERN | {
    "symbols": " ".join(SYMBOLS),
    "run together": "".join(SYMBOLS),
    "symbols and hard spaces": "\xa0".join(SYMBOLS),
    "a column": "\n".join(SYMBOLS),
    "pictures": DECK_617.replace("AS", "🂡").replace("KD", "🃎"),
    "a title": f"Колоды\n{DECK_617}",
}
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


class Pipe(io.BytesIO):
    """Hands over a few bytes at a time, with no regard for characters."""

    def read1(self, size):
        return super().read1(13)


def read(saved, stream=io.BytesIO):
    return [deal.cards for deal in read_decks(stream(saved), "decks")]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("style", WORLDWIDE)
def test_unicode(encoding, mark, style):
    for ending in ("", "\n", "\r\n"):
        saved = (mark + WORLDWIDE[style] + ending).encode(encoding)
        assert read(saved) == read(saved, Pipe) == [DEAL.cards]


@pytest.mark.parametrize("style", WESTERN)
def test_windows_1252(style):
    for ending in ("", "\n", "\r\n"):
        saved = (WESTERN[style] + ending).encode("cp1252")
        assert read(saved) == read(saved, Pipe) == [DEAL.cards]


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("start", ["plain", "a comment"])
def test_a_long_file_may_keep_its_surprises_for_the_end(encoding, start):
    lines = [WESTERN[start]] + [DECK_617] * 450 + [WESTERN["curly quotes"], WESTERN["hard spaces"]]
    assert read("\r\n".join(lines).encode(encoding)) == [DEAL.cards] * 453


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("indent", range(4))
def test_a_long_file_is_not_misjudged_by_where_a_read_ends(encoding, indent):
    text = " " * indent + (WORLDWIDE["run together"] + "\n") * 320
    assert read(text.encode(encoding)) == [DEAL.cards] * 320


@pytest.mark.parametrize(("comment", "encoding"), [("Ђорђе ѓ", "cp1251"), ("山札、", "shift_jis")])
def test_a_comment_may_be_in_another_code_page(comment, encoding):
    assert read(f"# {comment}\n{DECK_617}\n".encode(encoding)) == [DEAL.cards]


def test_an_endless_line_is_refused():
    class Endless:
        def read1(self, size):
            return b"A" * size

    with pytest.raises(UsageError, match="line 1: the line is longer than the limit"):
        next(read_decks(Endless(), "decks"))


def test_the_library_and_the_build_do_without_the_dependency():
    program = "import clock_solitaire.cli.server, sys; print('charset_normalizer' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ENGINE).strip() == b"False"


def test_pip_installs_the_version_that_is_tested():
    [pin] = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert f"\n{pin} " in (ROOT / "requirements-dev.txt").read_text("utf-8")
