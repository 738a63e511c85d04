"""Our own numerals and rank letters, as strokes, so that the table needs no font."""

# Each fills about 16 by 26 units round the origin.
STROKES = {
    "0": "M0-13c5 0 7.5 5 7.5 13S5 13 0 13-7.5 8-7.5 0-5-13 0-13z",
    "1": "M-4-8 2-13V13",
    "2": "M-7.5-7a7.5 6.5 0 0 1 15 .5c0 6-9 11-15 19.5H8",
    "3": "M-7-13H6.5L-1-3c5 0 9 3 9 8s-3.5 8-8 8c-3.5 0-6.5-1.5-8-4.5",
    "4": "M4 13V-13L-9 6H9",
    "5": "M6.5-13h-12L-7-1c2-1.5 4-2.5 7-2.5 4.5 0 8 3.3 8 8.2S4.5 13-.3 13C-3.7 13-6.5 11.5-8 9",
    "6": "M4-13C-3-11-8-4-8 5A8 8 0 0 0 8 5 8 8 0 0 0-8 5",
    "7": "M-8-13H8L-3 13",
    "8": "M0-1.5A6.5 5.75 0 0 1 0-13 6.5 5.75 0 0 1 0-1.5 8 7.25 0 0 1 0 13 8 7.25 0 0 1 0-1.5",
    "9": "M-4 13C3 11 8 4 8-5A8 8 0 0 0-8-5 8 8 0 0 0 8-5",
    "A": "M-10 13 0-13 10 13M-6.5 5h13",
    "J": "M-1-13h7V6a7 7 0 0 1-13.5 2.5",
    "Q": "M0-13c6 0 10 5.5 10 13S6 13 0 13-10 7.5-10 0-6-13 0-13zM2 5l9 9",
    "K": "M-7-13V13M8-13-7 3M-2-2 9 13",
}
RANK_LABELS = ("A", *(str(number) for number in range(2, 11)), "J", "Q", "K")


def definitions() -> str:
    glyphs = [f'<path id="glyph-{name}" d="{d}"/>' for name, d in STROKES.items()]
    for second in "012":
        ones, shift = f"#glyph-{second}", 5 if second == "1" else 7
        glyphs.append(
            f'<g id="glyph-1{second}"><use href="#glyph-1" x="{-shift - 4}"/>'
            f'<use href="{ones}" x="{shift}"/></g>'
        )
    return "".join(glyphs)


def letter(text: str, x: float, y: float, size: float, attributes: str = "") -> str:
    """A rank or an hour. Its parent must carry `PEN`."""
    return f'<use href="#glyph-{text}" transform="translate({x} {y}) scale({size})" {attributes}/>'


PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
