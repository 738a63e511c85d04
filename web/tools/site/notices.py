"""NOTICES.txt: the licences of everything that the site carries."""

import json

from ..programs import MODULES, PAGES, ROOT


def notices() -> str:
    ours = (ROOT / "LICENSE").read_text("utf-8")
    mit_terms = ours[ours.index("Permission is hereby") :]
    runtimes = (PAGES / "runtime-notices.txt").read_text("utf-8").replace("{{mit}}", mit_terms)
    sections = [f"Clock Solitaire\n\n{ours}", runtimes]
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    texts: dict[str, list[str]] = {}
    for path, package in packages.items():
        name = path.rpartition("node_modules/")[2]
        if name and not package.get("dev"):
            files = sorted((MODULES.parent / path).glob("LICEN[CS]E*"))
            text = files[0].read_text("utf-8") if files else f"Licence: {package.get('license')}\n"
            texts.setdefault(text, []).append(f"{name} {package['version']}")
    sections += [f"{', '.join(names)}\n\n{text}" for text, names in texts.items()]
    return f"\n{'=' * 78}\n\n".join(sections)
