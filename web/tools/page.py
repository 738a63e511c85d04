"""index.html: the templates in static/page, with their {{placeholders}} filled."""

import base64
import hashlib
import json
import re
from urllib.parse import quote

from app import words

from . import deck, geometry, lettering, table
from .programs import STATIC, TOOLS, run

STYLES = "themes base layout panel table motion dialogs statistics rules embed"
# The output of `clock-solitaire simulate`: see docs/odds.md.
MEASURED = STATIC / "page" / "measured.json"


def render(values: dict[str, str]) -> str:
    """`values` gives the build's version and the addresses of the loader, font and icon."""
    styles = _styles(values["font"])
    filled = {
        **values,
        "styles": styles,
        "policy": _policy(styles),
        "description": words.DESCRIPTION,
        "table": table.html(),
        "sprite": sprite() + _art("icons"),
        "faces": deck.definitions(),
        "close": f'<button class="round" data-close aria-label="Close">{_icon("close")}</button>',
    }
    return _fill("index", filled)


def sprite() -> str:
    return _art("deck") + lettering.definitions()


def _fill(template: str, values: dict[str, str]) -> str:
    def replace(match: re.Match[str]) -> str:
        kind, _, argument = match[1].partition(":")
        match kind if argument else "":
            case "include":
                return _fill(argument, values)
            case "chart":
                return _fill("chart", {"name": argument})
            case "word":
                return str(getattr(words, argument))
            case "icon":
                return _icon(argument)
            case "card":
                return f'<svg viewBox="0 0 124 160">{deck.example(argument)}</svg>'
            case "measured":
                return f"{json.loads(MEASURED.read_bytes())[argument]:.2%}"
            case "variants":
                return _radios(argument, words.VARIANTS)
            case "radios":
                group, *options = argument.split("|")
                return _radios(group, dict(option.split("=") for option in options))
        return values[kind]

    text = (STATIC / "page" / f"{template}.html").read_text("utf-8")
    return re.sub(r"\{\{(.+?)\}\}", replace, re.sub(r"\n\s+", "\n", text))


def _policy(styles: str) -> str:
    styles_hash = base64.b64encode(hashlib.sha256(styles.encode()).digest()).decode()
    return (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
        f"style-src 'sha256-{styles_hash}'; img-src 'self' data:; font-src 'self'; "
        "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
    )


def _styles(font: str) -> str:
    """Inline, because a style sheet would hold up the first paint for a round trip."""
    back = re.sub(r">\s+<", "><", (STATIC / "art" / "back.svg").read_text("utf-8").strip())
    sheets = [(STATIC / "styles" / f"{name}.css").read_text("utf-8") for name in STYLES.split()]
    sheets += [geometry.styles(), f':root{{--back:url("data:image/svg+xml,{quote(back, " =/")}")}}']
    css = "\n".join(sheets).replace("{{font}}", font)
    return run("node", TOOLS / "minify.mjs", "css", stdin=css).strip()


def _art(name: str) -> str:
    svg = (STATIC / "art" / f"{name}.svg").read_text("utf-8")
    return re.sub(r"</?svg.*?>|<!--.*?-->|\n\s*", "", svg)


def _icon(name: str) -> str:
    use = f'<use href="#icon-{name}"/>'
    return f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{use}</svg>'


def _radios(group: str, labels: dict[str, str]) -> str:
    return "".join(
        f'<label><input type="radio" name="{group}" value="{value}"><span>{label}</span></label>'
        for value, label in labels.items()
    )
