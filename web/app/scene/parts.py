"""What a scene is made of. An action names a method of the session, then its arguments."""

from collections import namedtuple

# Where one card lies. `pose` is a class in the styles. `face` is "7H", or "" if it is face down.
Spot = namedtuple("Spot", ("pile", "pose", "face"))

# `marks` become attributes: "live" is `data-live`. `tap` is an action, or None.
Pile = namedtuple("Pile", ("name", "badge", "marks", "tap", "drag"))

# The card that lifts off a pile, and the action for each pile that wants it. A drop on any other
# pile is a tap there.
Drag = namedtuple("Drag", ("card", "drops"))

# `hours` has, for each pile, its cards placed and whether it is finished. Pointing at 13 draws
# the hand in. `loop` lists the hours that arrows join.
Dial = namedtuple("Dial", ("hours", "pointing", "loop"))

# `cards` is in the order of the deal, and `flying` is the index of the one just played, or None.
# `piles` is by number. The tab stop moves to `focus`, or stays where it is for None.
Table = namedtuple("Table", ("cards", "flying", "piles", "focus", "dial"))

# `turn` changes whenever the big card should be seen to turn.
BigCard = namedtuple("BigCard", ("face", "turn", "tap"))
Caption = namedtuple("Caption", ("headline", "detail", "strong"))
Meters = namedtuple("Meters", ("crowns", "crowns_name", "placed", "chance"))

# With no label a button is hidden. A disabled one may still have an action.
Button = namedtuple("Button", ("label", "action", "enabled"))

# What each game supplies. `offer` is a button for beside the big one, or None. `marks` are
# attributes for <html>. `beats` is how long autoplay lingers, in units of its speed.
Layout = namedtuple(
    "Layout",
    (
        "table",
        "big_card",
        "caption",
        "meters",
        "primary",
        "offer",
        "marks",
        "speech",
        "tones",
        "beats",
        "hint_is_due",
    ),
)

# `event`, `speech` and `tones` tell what has just happened. The rest is how things stand.
# `buttons` is by element id, and `keys` by purpose. `waits` gives the milliseconds until each
# action happens by itself. `report` is for a page that embeds the game.
Scene = namedtuple(
    "Scene",
    (
        "event",
        "speech",
        "tones",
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
        "overrides",
        "report",
    ),
)
