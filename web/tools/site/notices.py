"""NOTICES.txt: the licences of everything that the site carries.

The texts come from the npm packages and from these folders of web/licences/:

    packages/  for each npm package that has no licence file of its own
    embedded/  for what is compiled or copied into those packages
    terms/     licence terms that are printed once, at the end
"""

import json
import re
from pathlib import Path

from ..programs import ROOT, WEB, BuildError

LICENCES = WEB / "licences"
RULE = f"\n{'=' * 78}\n\n"
POINTER = "[The {} terms are at the end of NOTICES.txt.]"


def notices() -> str:
    terms = _texts(LICENCES / "terms")
    others = [*_packages(), *_texts(LICENCES / "embedded").values()]
    sections = [
        f"Clock Solitaire\n\n{_read(ROOT / 'LICENSE')}",
        _read(LICENCES / "runtime-notices.txt"),
        *(_pointing_to(terms, text) for text in others),
        *(f"The {name} terms\n\n{text}" for name, text in terms.items()),
    ]
    return RULE.join(sections)


def _packages() -> list[str]:
    """A section for each licence text, headed by the shipped npm packages that have it."""
    users: dict[str, set[str]] = {}
    for path, package in json.loads(_read(ROOT / "package-lock.json"))["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name and not package.get("dev"):
            users.setdefault(_licence(name, ROOT / path), set()).add(f"{name} {package['version']}")
    return ["\n".join([*sorted(names), "", text]) for text, names in users.items()]


def _licence(name: str, folder: Path) -> str:
    stand_in = LICENCES / "packages" / f"{name}.txt"
    for path in [*sorted(folder.glob("LICEN[CS]E*")), stand_in]:
        if path.is_file() and (text := _read(path)).strip():
            return text
    raise BuildError(
        f"The site ships the npm package {name}, which has no licence text. "
        f"Put its copyright notice and licence in {stand_in.relative_to(ROOT).as_posix()}."
    )


def _pointing_to(terms: dict[str, str], text: str) -> str:
    """Terms give way to a pointer only if they match word for word, punctuation apart."""
    for name, shared in terms.items():
        same_words = r"\W+".join(re.findall(r"\w+", shared)) + r"\.?"
        text = re.sub(same_words, POINTER.format(name), text)
    return text


def _texts(folder: Path) -> dict[str, str]:
    return dict(sorted((path.stem, _read(path)) for path in folder.glob("*.txt")))


def _read(path: Path) -> str:
    return path.read_text("utf-8").rstrip() + "\n"
