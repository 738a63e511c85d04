"""Colours and fonts."""

FELT, SHADE, FELT_LINE = "#1d5a46", "#0f3328", "#86b5a3"
PAPER, IVORY, PARCHMENT = "#fffdf8", "#fbf3de", "#efe2bf"
RED, BLACK, WINE, GOLD, BRASS = "#c01f2f", "#1d2033", "#861b2d", "#f3cb63", "#97670e"
SANS, SERIF = "Helvetica, Arial, sans-serif", "Georgia, serif"
CORAL = "#ff8f7d"
