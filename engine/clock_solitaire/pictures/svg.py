"""SVG elements, as text.

A notebook puts many pictures in one document, where ids, classes and styles would clash. So there
are none, which rules out gradients and `use`.
"""

from html import escape


def rect(x: float, y: float, width: float, height: float, **paint: str | float) -> str:
    return tag("rect", "", x=x, y=y, width=width, height=height, **paint)


def circle(x: float, y: float, radius: float, **paint: str | float) -> str:
    return tag("circle", "", cx=x, cy=y, r=radius, **paint)


def text(words: str, x: float, y: float, size: int, fill: str, **font: str | float) -> str:
    return tag("text", escape(words), x=x, y=y, font_size=size, fill=fill, **font)


def tag(name: str, inside: str = "", /, **attributes: str | float) -> str:
    opening = name
    for key, value in attributes.items():
        written = value if isinstance(value, str) else f"{round(value, 2):g}"
        opening += f' {key.replace("_", "-")}="{written}"'
    return f"<{opening}>{inside}</{name}>" if inside else f"<{opening}/>"
