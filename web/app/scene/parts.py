"""What a scene is made of. Lengths are in table units from the table's centre: see sizes.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..frozen import frozen

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..session.actions import Action
    from .sizes import Room
    from .tones import Tone


@frozen("pile x y size depth face pose angle")
class Spot:
    """Where one card lies."""

    pile: int
    x: int
    y: int
    size: float
    depth: int  # A card covers those of less depth.
    face: str  # such as "7H", or "" if it is face down
    pose: str  # classes for the styles
    angle: int  # in degrees. Only a win turns cards.


@frozen("x y width height")
class Box:
    x: int  # of its centre
    y: int
    width: int
    height: int


@frozen("name badge marks top box")
class PileButton:
    name: str
    badge: str
    marks: list[str]  # Each becomes an attribute: "live" is `data-live`.
    top: str | None  # the card for `data-top`
    box: Box


@frozen("hours pointing loop centre")
class Dial:
    hours: list[tuple[int, bool]]  # for each pile, its cards placed and whether it is finished
    pointing: int  # the hour that the clock's hand shows, or 13 for no hand
    loop: tuple[int, ...]  # the hours that arrows join
    centre: tuple[int, int]


@frozen("cards flying tucks_under piles face_down focus jumps dial beds arrows")
class Table:
    cards: list[Spot]  # by element: see cards.py
    flying: int | None  # the element of the card just played
    tucks_under: bool  # That card goes under its pile, as in Clock, and not onto it.
    piles: dict[int, PileButton]
    face_down: PileButton | None  # the rest of a stock, where that lies beside its face-up card
    focus: int | None  # The tab stop moves to this pile, or stays where it is for None.
    jumps: Sequence[int]  # the piles that the up and down keys go through
    dial: Dial | None
    beds: str | None  # an SVG path under the cards, which shows the shape of the layout
    arrows: dict[str, list[tuple[int, int]]]  # by name, from where to where a review's moves go


OFF_THE_TABLE = 0  # As `focus`: the piles no longer show, so the big button takes it.


@frozen("pile card lift put_back moves refusals")
class Drag:
    """A card that can be dragged. A drop on a pile in neither dict puts it back.

    In a game with choices the dicts are filled only once `lift` has run, to keep scenes cheap.
    """

    pile: int
    card: int  # its element
    lift: Action | None
    put_back: Action | None
    moves: dict[int, Action]  # by the pile that takes it
    refusals: dict[int, Action]  # by the pile that does not


@frozen("taps drags")
class Touch:
    """What pressing does. Both dicts are by a pile's number, `BIG_CARD` or `FACE_DOWN`."""

    taps: dict[int, Action]
    drags: dict[int, Drag]


BIG_CARD, FACE_DOWN = -1, -2


@frozen("held held_on_pile space_taps must_aim deal hint put_down")
class Keys:
    held: Action | None  # while Space or Enter repeats
    held_on_pile: Action | None  # the same, where that key would tap a focused pile
    space_taps: bool  # Space taps a focused pile, as Enter does. Otherwise it is the big button.
    must_aim: bool  # A focused pile is tapped only if an arrow key has just chosen it.
    deal: Action | None
    hint: Action | None
    put_down: Action | None


@frozen("action milliseconds needs_player since")
class Wait:
    """Something that will happen by itself. Its clock runs for as long as scenes have its equal."""

    action: Action
    milliseconds: int
    needs_player: bool  # It is put off while the table is out of sight.
    since: object  # Any value. Changing it makes this a new wait, whose clock starts again.


@frozen("face turn")
class BigCard:
    face: str
    turn: str | None  # It changes whenever the card should be seen to turn.


@frozen("headline detail strong")
class Caption:
    headline: str
    detail: str
    strong: bool


@frozen("placed beat goal name")
class Race:
    """The player's score against a friend's."""

    placed: int
    beat: int
    goal: int
    name: str


@frozen("seen name")
class Crowns:
    """How many of the cards that stop the clock have been seen."""

    seen: int
    name: str


@frozen("order name")
class Suits:
    order: str  # that they must come in, with "?" for any not yet known
    name: str


@frozen("placed note crowns suits race")
class Meters:
    placed: str
    note: str  # the chance of winning, or the pass through the stock
    crowns: Crowns | None
    suits: Suits | None
    race: Race | None


@frozen("speech aloud tones")
class Heard:
    speech: str  # for the live region
    aloud: str | None  # for the voice, or None while that is off
    tones: list[Tone]


@frozen("label action enabled")
class Button:
    label: str  # With none, it is hidden.
    action: Action | None
    enabled: bool  # how it looks: a resting button still has an action


@frozen("at won lost end played better name look_at turning_point")
class Timeline:
    """A review's slider. The game is winnable up to `won` moves, and lost from `lost`."""

    at: int
    won: int
    lost: int
    end: int
    played: str  # the player's move here
    better: str
    name: str  # all that is written about this moment
    look_at: Callable[[int], None]
    turning_point: Button


@frozen(
    "room table touch keys big_card caption meters timeline primary at_ending offer hint marks "
    "report heard beats waits"
)
class Layout:
    """A family's part of a scene."""

    room: Room
    table: Table
    touch: Touch
    keys: Keys
    big_card: BigCard | None
    caption: Caption
    meters: Meters
    timeline: Timeline | None
    primary: Button  # the big button
    at_ending: Button | None  # what it offers once the game has its result, in place of Next deal
    offer: Button | None  # the button beside it
    hint: Button | None
    marks: dict[str, str | None]
    report: dict[str, object]
    heard: Heard
    beats: float  # how long autoplay lingers here, in units of its speed
    waits: list[Wait]


@frozen(
    "event heard heading title room table touch keys big_card caption meters timeline "
    "result buttons notice marks look waits ticket link overrides report"
)
class Scene:
    # What has just happened
    event: str
    heard: Heard
    # How things stand
    heading: str
    title: str
    room: Room
    table: Table
    touch: Touch
    keys: Keys
    big_card: BigCard | None
    caption: Caption
    meters: Meters
    timeline: Timeline | None
    result: tuple[int, int] | None  # at an ending, the score and the goal
    buttons: dict[str, Button]  # by element id
    notice: str
    marks: dict[str, str | None]  # Each becomes a `data-` attribute of <html>.
    look: dict[str, str]  # the settings that the styles read
    waits: list[Wait]
    ticket: dict[str, object]  # which game this is, for a reload
    link: str  # from an embed to the full game
    overrides: set[str]  # the settings that the address still decides
    report: dict[str, object]  # for a page that embeds the game
