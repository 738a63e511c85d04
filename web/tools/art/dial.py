"""The clock face and its hand."""

from app.scene.sizes import NUMERALS_RADIUS, on_circle

from .lettering import PEN, RANK_LABELS, letter

HAND = (
    '<path fill="currentColor" d="M-8 0-4-146h8L8 0 0 34zM-6-191 0-209l6 18z"/>'
    '<circle cy="-168" r="23" fill="none" stroke="currentColor" stroke-width="5.5"/>'
    '<circle r="17" fill="currentColor"/>'
)


def face() -> str:
    rays = "".join("M0 0L{} {}".format(*on_circle(step / 6, 196)) for step in range(72))
    marks = "".join(
        f'<path d="M0-282l6 10-6 10-6-10z" transform="rotate({hour * 30})"/>' for hour in range(12)
    )
    return (
        '<linearGradient id="brass" x2="1" y2="1"><stop stop-color="#fbe9a9"/>'
        '<stop offset=".35" stop-color="#d8a73f"/><stop offset=".6" stop-color="#f1d17c"/>'
        '<stop offset="1" stop-color="#94651a"/></linearGradient>'
        '<circle r="300" fill="url(#brass)"/>'
        '<circle r="286" class="dial-face" stroke="#7a5413" stroke-width="2"/>'
        '<circle r="196" class="dial-centre" stroke-width="2"/>'
        f'<path class="dial-rays" opacity=".45" d="{rays}"/><g class="dial-marks">{marks}</g>'
        f"<g {PEN}>{''.join(_hour(hour) for hour in range(1, 13))}</g>"
    )


def _hour(hour: int) -> str:
    """A numeral, with four lamps on the rim that light as its cards come home."""
    lamps = ""
    for offset in (-0.39, -0.22, 0.13, 0.3):
        ends = (*on_circle(hour + offset, 272), *on_circle(hour + offset + 0.09, 272))
        lamps += '<path stroke-width="9" d="M{} {}L{} {}"/>'.format(*ends)
    x, y = on_circle(hour, NUMERALS_RADIUS)
    owner = ""
    if RANK_LABELS[hour - 1] != str(hour):
        style = 'class="owner" stroke-width="4.4"'
        owner = letter(RANK_LABELS[hour - 1], *on_circle(hour, 168), 0.95, style)
    numeral = letter(str(hour), x, y, 1.22, 'class="numeral" stroke-width="3.9"')
    return (
        f'<g class="hour" data-hour="{hour}">{lamps}<circle cx="{x}" cy="{y}" r="30"/>'
        f'{numeral}{owner}<ellipse class="reach" cy="-218" rx="56" ry="76"'
        f' transform="rotate({hour * 30})"/></g>'
    )
