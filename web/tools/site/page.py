"""The pages, from the Jinja templates in web/pages."""

import base64
import hashlib
import json
import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from app.clock import captions
from app.clock.speech import moved
from app.scene import parts, sizes
from app.settings.options import CHOICES
from app.words.catalogue import _, ngettext, pgettext
from app.words.figures import decimal, percent, whole
from app.words.names import game_name
from clock_solitaire import CLOCK, GAMES, WATCH, placed_distribution, win_rate
from clock_solitaire.games import PATIENCES

from ..art import backs, deck, diagrams, dial, geometry, lettering
from ..art.thumbnails import thumbnail
from ..programs import PAGES, WEB
from .scripts import minified

# The output of `clock-solitaire simulate`: see docs/odds.md.
MEASURED = PAGES / "measured.json"


def render(template: str, **values: object) -> bytes:
    text = _environment().get_template(template).render(values)
    return re.sub(r"\n\s+", "\n", text).encode()


@cache
def _environment() -> Environment:
    pages = Environment(
        loader=FileSystemLoader(PAGES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    pages.policies["ext.i18n.trimmed"] = True
    pages.install_gettext_callables(_, ngettext, True, pgettext)  # type: ignore[attr-defined]
    pages.globals.update(
        captions=captions,
        choices=CHOICES,
        games=GAMES,
        patiences=PATIENCES,
        game_name=game_name,
        game_names=lambda: {game.id: game_name(game.id) for game in GAMES},
        thumbnail=cache(thumbnail),
        percent=percent,
        deck=deck,
        diagrams=diagrams,
        dial=dial,
        moved=moved,
        whole=whole,
        geometry=geometry,
        sizes=sizes,
        targets=parts,
        lettering=lettering,
        card_box=f"0 0 {sizes.CARD_WIDTH} {sizes.CARD_HEIGHT}",
    )
    pages.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return pages


def styles(names: str, extra: str = "") -> Markup:
    """Inline, because a style sheet would hold up the first paint for a round trip."""
    sheets = [(WEB / "styles" / f"{name}.css").read_text("utf-8") for name in names.split()]
    return Markup(minified("\n".join([*sheets, extra]), "css"))


def font_face(address: str | None) -> str:
    """The loader asks for the file at once, so it is there by the first paint."""
    source = f'url({address}) format("woff2")'
    return (
        f"@font-face{{font-family:Young Serif;font-display:block;src:{source}}}" if address else ""
    )


def table_styles() -> str:
    """Those that the build works out."""
    return geometry.styles() + backs.styles()


def rules_styles() -> str:
    """The help shows the rules of the game on the table."""
    others = [f'html:not([data-variant="{g.id}"]) #rules [data-rules="{g.id}"]' for g in GAMES]
    return ",".join(others) + "{display:none}"


def lab_styles() -> str:
    return "".join(f"#clocks i:nth-child({hour}){{--hour:{hour}}}" for hour in range(1, 13))


def policy(scripts: list[Markup], sheets: list[Markup]) -> Markup:
    """Whatever is inline is allowed by its hash, and nothing else."""
    script_hashes, style_hashes = (
        " ".join(f"'{integrity(text.encode())}'" for text in texts) for texts in (scripts, sheets)
    )
    return Markup(
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {script_hashes}; "
        f"connect-src 'self'; style-src {style_hashes}; img-src 'self' data:; font-src 'self'; "
        "manifest-src 'self'; worker-src 'self'; frame-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def odds() -> dict[str, str]:
    """The figures that pages quote, in the language that is being spoken."""
    average = sum(placed * share for placed, share in enumerate(placed_distribution(CLOCK)))
    measured = json.loads(MEASURED.read_bytes())
    return {
        "clock": percent(win_rate(CLOCK), 2),
        "watch": percent(win_rate(WATCH), 2),
        "average": decimal(average, 1),
        **{f"measured_{name}": percent(share, 2) for name, share in measured["won"].items()},
        **{f"winnable_{name}": percent(share, 0) for name, share in measured["at_least"].items()},
    }
