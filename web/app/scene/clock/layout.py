"""Clock's part of a scene: where its cards lie, and what each pile shows and does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games import as_clock
from clock_solitaire.status import LOST, PLAYING, SECOND_CHANCE

from ...session import events
from ...words.catalogue import _, hourly
from ...words.figures import percent
from ..parts import BigCard, Button, Dial, Drag, Layout, Meters, Pile, Spot, Table
from . import captions
from .chimes import tones
from .moment import CENTRE, Moment
from .speech import aloud, speech

if TYPE_CHECKING:
    from clock_solitaire import Card, Game

    from ...session.session import Action, Session

MISS = ("miss",)
# Where the four Kings wait, unseen, in twelve-pile Watch.
OUT_OF_PLAY = Spot(CENTRE, "down0", "", None)
_DOWN, _UP, _FAN = [[f"{pose}{level}" for level in range(5)] for pose in ("down", "up", "fan")]
_last_deal: tuple[Game, dict[Card, tuple[int, str]]] | None = None


def lay_out(session: Session) -> Layout:
    moment = Moment(session)
    state, hand = moment.state, moment.hand
    card = hand or state.last
    chance = moment.chance()
    return Layout(
        table=_table(moment),
        big_card=BigCard(
            str(card or "") if moment.left else "bell",
            str(state.placed % 2) if card else None,
            ("play",) if moment.status == PLAYING and not moment.hints_hidden else None,
        ),
        caption=captions.caption(moment),
        meters=Meters(
            moment.stoppers_seen,
            captions.stoppers_seen(moment.stopper, moment.stoppers_seen),
            _("%(placed)s of %(cards)s", placed=state.placed, cards=state.variant.cards),
            "" if chance is None else captions.win_chance(chance, 1),
            ("", ""),
        ),
        primary=Button(_primary_label(moment), ("play",), True),
        offer=_why(moment) if moment.status == LOST else None,
        hint=None,
        # A held key never answers for a learner.
        keys={"held-on-pile": None} if session.learning else {},
        marks={
            "hints": "hidden" if moment.hints_hidden else None,
            "mood": moment.mood,
            "why": "" if moment.loop else None,
        },
        report={"piles": list(state.playable)},
        speech=speech(moment),
        aloud=aloud(moment) if session.settings["voice"] else "",
        tones=tones(moment),
        beats=_beats(moment),
        hint_is_due=moment.hints_hidden,
    )


def _table(moment: Moment) -> Table:
    state, places = moment.state, _places(moment.session.game)
    cards = [OUT_OF_PLAY] * 52
    for index, down in enumerate(state.face_down):
        pile, up = index + 1, state.face_up[index]
        for level, card in enumerate(up):
            place, face = places[card]
            cards[place] = Spot(pile, _UP[level] if down else _FAN[len(up) - 1 - level], face, None)
        for level, card in enumerate(down):
            place, face = places[card]
            if moment.loop:
                looped = " looped" if pile in moment.loop and not level else ""
                cards[place] = Spot(pile, f"shown n{len(down)}-{level}{looped}", face, None)
            elif card is moment.hand:
                cards[place] = Spot(pile, "held", face, None)
            else:
                cards[place] = Spot(pile, _DOWN[level], "", None)
    played = state.last if moment.session.event in (events.TURN, events.PICK) else None
    numbers = range(1, state.variant.piles + 1)
    return Table(
        cards=cards,
        flying=places[played][0] if played else None,
        piles={pile: _pile(moment, pile) for pile in numbers},
        focus=_focus(moment),
        jumps=numbers,
        dial=Dial(
            [(moment.placed(pile), moment.is_finished(pile)) for pile in numbers],
            _pointing(moment),
            moment.loop,
        ),
        track=None,
    )


def _places(game: Game) -> dict[Card, tuple[int, str]]:
    """Each card's place in the deal, and its face. Worked out once a game, to keep taps quick."""
    global _last_deal
    if _last_deal is None or _last_deal[0] is not game:
        places = {
            card: (level * CENTRE + index, str(card))
            for index, pile in enumerate(as_clock(game.variant).start(game.deal).face_down)
            for level, card in enumerate(pile)
        }
        _last_deal = (game, places)
    return _last_deal[1]


def _pile(moment: Moment, pile: int) -> Pile:
    marks = []
    # To touch the card in hand, or to put it back, is no mistake.
    tap: Action | None = MISS if moment.hand and not moment.is_holding(pile) else None
    drag = None
    if pile in moment.targets:
        marks.append("live")
        tap = _play(moment, pile)
    if moment.hand and moment.is_holding(pile):
        marks.append("holding")
        card = _places(moment.session.game)[moment.hand][0]
        drag = Drag(card, {target: _play(moment, target) for target in moment.targets}, None)
    if moment.is_finished(pile):
        marks.append("finished")
    elif moment.status == LOST and not moment.loop and moment.hidden(pile):
        marks.append("stranded")
    if pile in moment.loop:
        marks.append("looped")
    return Pile(
        captions.pile_name(moment, pile), _badge(moment, pile), marks, tap, drag, None, None
    )


def _play(moment: Moment, pile: int) -> Action:
    # With a card in hand the player names where it goes, and the engine where it comes from.
    return ("play", moment.state.live if moment.hand else pile, moment.hints_hidden)


def _badge(moment: Moment, pile: int) -> str:
    if pile in moment.pick_chances:
        return percent(moment.pick_chances[pile], 0)
    hidden = 0 if moment.loop or moment.is_holding(pile) else moment.hidden(pile)
    return "•" * hidden  # A digit would compete with the pile's rank.


def _focus(moment: Moment) -> int | None:
    if not moment.targets or (moment.hand and moment.session.learning):
        return None
    return moment.hand.rank if moment.hand else moment.state.default_pile


def _pointing(moment: Moment) -> int:
    if moment.hints_hidden:
        return CENTRE  # This draws the hand in, which gives a learner no wrong hint.
    if not moment.left:
        return 12
    if moment.status == LOST:
        return 6  # The hand drops.
    return moment.hand.rank if moment.hand else moment.state.live


def _primary_label(moment: Moment) -> str:
    if moment.hand:
        return _("Place it for me") if moment.hints_hidden else captions.place_on(moment.hand.rank)
    if moment.status == SECOND_CHANCE:
        return hourly("Pick %(hour)s o’clock", moment.state.default_pile)
    # NOTE: The big button: turn a card face up.
    return _("Turn a card")


def _why(moment: Moment) -> Button:
    label = _("Hide the loop") if moment.loop else _("Why did it stop?")
    return Button(label, ("explain", not moment.loop), True)


def _beats(moment: Moment) -> float:
    if moment.stopper_came:
        return 3 if moment.status == SECOND_CHANCE else 2
    return 1.4 if moment.mood == "brink" else 1
