"""What a scene is made of. An action names a method of the session, then its arguments."""

from collections import namedtuple

# Where one card lies. `pose` has classes in the styles. `face` is "7H", or "" if it is face down.
# `place` is its x, y, scale and depth, or None for a place of Clock's, which the styles know.
Spot = namedtuple("Spot", ("pile", "pose", "face", "place"))

# `marks` become attributes: "live" is `data-live`. `tap` is an action, or None. `top` is the card
# for `data-top`, or None. `place` is its x, y, width and height, or None as for a card.
Pile = namedtuple("Pile", ("name", "badge", "marks", "tap", "drag", "top", "place"))

# The card that lifts off a pile, the action for each pile that takes or refuses it, and any action
# for when it starts to move. A drop on any other pile is a tap there.
Drag = namedtuple("Drag", ("card", "drops", "start"))

# `hours` has, for each pile, its cards placed and whether it is finished. Pointing at 13 draws
# the hand in. `loop` lists the hours that arrows join.
Dial = namedtuple("Dial", ("hours", "pointing", "loop"))

# What is drawn under the cards: a lane of some width, arrows along it, and beds for columns. Each
# is a path, or None.
Track = namedtuple("Track", ("lane", "width", "arrows", "beds"))

# `cards` is in the order of the deal, and `flying` is the index of the one just played, or None.
# `piles` is by number. The tab stop moves to `focus`, or stays where it is for None. The up and
# down keys go through `jumps`. `track` may be None.
Table = namedtuple("Table", ("cards", "flying", "piles", "focus", "jumps", "dial", "track"))
OFF_THE_TABLE = 0  # As `focus`: the piles no longer show, so the big button takes it.

# `turn` changes whenever the big card should be seen to turn.
BigCard = namedtuple("BigCard", ("face", "turn", "tap"))
Caption = namedtuple("Caption", ("headline", "detail", "strong"))
Meters = namedtuple("Meters", ("crowns", "crowns_name", "placed", "chance", "suits"))

# With no label a button is hidden. A disabled one may still have an action.
Button = namedtuple("Button", ("label", "action", "enabled"))

# What each game supplies. `offer` and `hint` are buttons for beside the big one, or
# None. `keys`, `marks` and `report` add to the scene's.
# `beats` is how long autoplay lingers, in units of its speed.
Layout = namedtuple(
    "Layout",
    (
        "table",
        "big_card",
        "caption",
        "meters",
        "primary",
        "offer",
        "hint",
        "keys",
        "marks",
        "report",
        "speech",
        "aloud",
        "tones",
        "beats",
        "hint_is_due",
    ),
)

# `event`, `speech`, `aloud` and `tones` tell what has just happened. The rest is how things stand.
# `speech` is for the live region, and `aloud` for the voice: None while that is off.
# `buttons` is by element id, and `keys` by name. `waits` gives the milliseconds until each
# action happens by itself. `link` and `report` are for a page that embeds the game.
Scene = namedtuple(
    "Scene",
    (
        "event",
        "speech",
        "aloud",
        "tones",
        "heading",
        "title",
        "table",
        "big_card",
        "caption",
        "meters",
        "buttons",
        "keys",
        "notice",
        "marks",
        "look",
        "waits",
        "ticket",
        "link",
        "overrides",
        "report",
    ),
)
