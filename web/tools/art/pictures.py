"""The app's icons, and the preview for shared links, drawn from the game's own art."""

from pathlib import Path

from app.scene.sizes import STRIP, pile_centre
from clock_solitaire import State

from ..programs import ART, TOOLS, cached, run
from . import deck, dial, lettering
from .font import FONT

ICON = ART / "icon.svg"
ICON_SIZES = (180, 192, 512)
# The rasteriser has no CSS variables, so the dark theme's dial is spelled out.
PREVIEW_STYLES = """
.dial-face{fill:#fbf3de}.dial-centre{fill:#f1e4c0}.dial-centre,.dial-rays{stroke:#d9c797}
.hour>path{stroke:#c89b3c}.numeral{stroke:#2a2318}.owner{stroke:#a51d2d}.jumbo,.letter{display:none}
.reach{fill:none}
"""


def pictures() -> dict[str, bytes]:
    drawings = {f"icon-{size}": _icon(size) for size in ICON_SIZES} | {"preview": _preview()}

    def make(folder: Path) -> None:
        for name, svg in drawings.items():
            (folder / f"{name}.svg").write_text(svg, "utf-8")
        run("node", TOOLS / "art" / "rasterise.mjs", folder, FONT)

    folder = cached("pictures", [svg.encode() for svg in drawings.values()], make)
    return {f"{name}.png": (folder / f"{name}.png").read_bytes() for name in drawings}


def _svg(width: int, height: int, content: str) -> str:
    size = f'width="{width}" height="{height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{content}</svg>'


def _icon(size: int) -> str:
    """Maskable: the dial keeps inside the middle 80%."""
    place = f"translate({size / 2} {size / 2}) scale({size * 0.0078})"
    felt = f'<rect width="{size}" height="{size}" fill="#14463a"/>'
    return _svg(size, size, f'{felt}<g transform="{place}">{deck.shapes("icon")}</g>')


def _preview() -> str:
    state = State.dealt(12)
    while state.placed < 44:
        state = state.play()
    cards = ""
    for index, down in enumerate(state.face_down):
        x, y = pile_centre(index + 1)
        stack = [str(card) for card in state.face_up[index][-1:]] + ["back"] * bool(down)
        for above, name in enumerate(stack, 2 - len(stack)):
            cards += f'<use href="#{name}" x="{x - 62}" y="{y - 104 + above * STRIP}"/>'
    shapes = deck.sprite() + lettering.definitions() + deck.definitions()
    back = deck.shapes("back")
    return _svg(
        1200,
        630,
        f"<style>{PREVIEW_STYLES}</style>"
        f'<defs>{shapes}<g id="back">{back}</g></defs>'
        '<rect width="1200" height="630" fill="#14463a"/>'
        f'<g transform="translate(340 315) scale(.55)">{dial.face()}'
        f'<g color="#a51d2d" transform="rotate({state.live * 30})">{dial.HAND}</g>{cards}</g>'
        '<g font-family="Young Serif" font-size="104" fill="#fbf5e4">'
        f'<text x="680" y="270">Clock</text><text x="680" y="380">Solitaire</text>'
        f'<text x="684" y="450" font-size="34" fill="#f3cb63">Can you beat the Kings?</text></g>',
    )
