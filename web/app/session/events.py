"""What has just happened. Host pages hear the first six by these names."""

DEAL, RESUME, TURN, PICK, UNDO, RESTART = TABLE_CHANGES = (
    "deal",
    "resume",
    "turn",
    "pick",
    "undo",
    "restart",
)
MISS = "miss"  # A card was offered to the wrong pile.
LIFT = "lift"  # A card was lifted, or put down.
HINT = "hint"
WAIT = "wait"  # The next game is not here yet.
SEARCH = "search"  # It has begun, for a way to win this game.
WHY = "why"  # An answer to why the game was lost has come, or gone.
READ = "read"  # The player asked to hear the table.
SETTING = "setting"
SOUND = "sound"  # It was turned on or off.
AUTOPLAY = "autoplay"
SHARE = "share"  # The player asked to share the game.
SHARE_DAY = "share-day"
NOTHING = "nothing"  # The scene may differ, but there is nothing to say or animate.

LEAVE_A_SEARCH_RUNNING = (SEARCH, READ, NOTHING)
