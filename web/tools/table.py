"""The dealt clock, as HTML, so that it shows before Python arrives."""

from app import words

from .geometry import SPARKS, on_circle
from .lettering import PEN, RANK_LABELS, letter

DIAL_BOX = 'viewBox="-300 -300 600 600"'
HAND = (
    '<path fill="currentColor" d="M-8 0-4-146h8L8 0 0 34zM-6-191 0-209l6 18z"/>'
    '<circle cy="-168" r="23" fill="none" stroke="currentColor" stroke-width="5.5"/>'
    '<circle r="17" fill="currentColor"/>'
)


def html() -> str:
    slots = "".join(
        f'<svg class="slot at{pile}" data-up="0" viewBox="0 0 124 208" {PEN} stroke-width="3.6">'
        f"{letter(RANK_LABELS[pile - 1], 62, 25, 1)}</svg>"
        for pile in range(1, 14)
    )
    cards = "".join(
        f'<div class="card at{place % 13 + 1} down{place // 13}" data-card="{place}">'
        '<div class="back"></div><svg class="face" viewBox="0 0 124 160"><use/></svg></div>'
        for place in range(52)
    )
    sparks = "".join(
        f'<svg class="spark" viewBox="-20 -20 40 40"><use href="#suit-{"SCHCSD"[n % 6]}"/></svg>'
        for n in range(SPARKS)
    )
    piles = "".join(
        f'<button class="pile at{pile}" data-pile="{pile}" data-badge="4"'
        f' aria-label="{words.pile_summary(pile, 4, 0)}"{" data-live" * (pile == 13)}></button>'
        for pile in range(1, 14)
    )
    return (
        '<div aria-hidden="true"><div class="halo"></div>'
        f'<svg class="dial" {DIAL_BOX}>{dial()}<path id="loop" class="loop"/></svg>'
        f'<div id="hand" class="hand"><svg {DIAL_BOX}>{HAND}</svg></div>'
        f"{slots}<div>{cards}</div><div>{sparks}</div></div>"
        f'<div role="group" aria-label="{words.PILES}">{piles}</div>'
    )


def dial() -> str:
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
    x, y = on_circle(hour, 231)
    owner = ""
    if RANK_LABELS[hour - 1] != str(hour):
        style = 'class="owner" stroke-width="4.4"'
        owner = letter(RANK_LABELS[hour - 1], *on_circle(hour, 168), 0.95, style)
    numeral = letter(str(hour), x, y, 1.22, 'class="numeral" stroke-width="3.9"')
    return f'<g class="hour">{lamps}<circle cx="{x}" cy="{y}" r="30"/>{numeral}{owner}</g>'
