"""How a game stands."""

PLAYING = "playing"
SECOND_CHANCE = "second-chance"
WON = "won"
LOST = "lost"
