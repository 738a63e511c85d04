"""Every word that the game says. The loader's words are built in from here too.

Fixed labels and the rules are in static/page/. Errors in typed text come from the engine.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from clock_solitaire import Card

DESCRIPTION = (
    "Clock Solitaire (Clock Patience): turn every card before the fourth King. "
    "Free, with no ads or tracking, and it plays offline."
)
LOADER = {
    "tapped": "One moment…",
    "quickStart": "Try a quick start",
    "failed": "The game could not start: {cause} Check your connection, then retry.",
    "missing": "{file} did not arrive.",
    "refused": "{file} did not arrive, or came as the wrong type.",
    "mistyped": "the server sent {file} damaged or as the wrong type.",
    "stalled": "the download of {file} has stalled.",
    "broken": "Python would not run in this browser.",
    "crashed": "Something went wrong. Retry reloads the page and picks up your last saved move.",
    "fromDisk": "The game cannot start from a file on disk, because browsers block Python there. "
    "Run “python3 build.py serve” or “clock-solitaire serve”, or put it on a web server.",
    "tooOld": "The game cannot start: this browser is too old, or has WebAssembly turned off. "
    "Update it, or try another.",
    "offline": "Ready for offline play.",
    "offlineNote": "Ready offline",
}

# Cards and piles

NUMBERS = ("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
RANKS = NUMBERS + ("Jack", "Queen", "King")
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
ORDINALS = ("first", "second", "third", "fourth")
VARIANTS = {"clock": "Clock", "watch": "Watch", "twelve": "Twelve-pile Watch"}
VARIANT_BLURBS = {
    "clock": "The classic. One game in 13 comes out.",
    "watch": "A second chance when the fourth King comes early. Up to 37% come out.",
    "twelve": "No Kings and no centre: the fourth Queen ends it. One game in 12 comes out.",
}


def rank(number: int) -> str:
    return RANKS[number - 1]


def ranks(number: int) -> str:
    return rank(number) + ("es" if number == 6 else "s")


def card(which: Card) -> str:
    return f"{rank(which.rank)} of {SUITS[which.suit]}"


def pile(number: int) -> str:
    return "the centre" if number == 13 else f"{number} o’clock"


def pile_summary(number: int, down: int, up: int) -> str:
    name = f"{'Centre' if number == 13 else pile(number)}, {ranks(number)}"
    return f"{name}: finished" if up == 4 and not down else f"{name}: {down} face down, {up} placed"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} " + (noun if number == 1 else plural or noun + "s")


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else ", ".join(items[:-1]) + " and " + items[-1]


def decimal(value: float, places: int) -> str:
    # The interpreters' own formats round halves differently.
    whole, part = divmod(int(value * 10**places + 0.5), 10**places)
    return f"{whole}.{str(part + 10**places)[1:]}" if places else str(whole)


def percent(share: float, places: int = 1) -> str:
    return decimal(share * 100, 0 if share in (0, 1) else places) + "%"


def deal_name(deal: int | str, daily: bool = False) -> str:
    if isinstance(deal, str):
        return "Your own pack"
    return f"Daily deal {deal}" if daily else f"Deal {deal}"


# The table

LOADING_HEADLINE = "Beat the clock"
GUIDANCE_PLACE = "Tap the pile where it belongs, or drag it there."
FRESH_HEADLINE = "A fresh deal"
TURN = "Turn a card"
PLACE_FOR_ME = "Place it for me"
NEXT_DEAL = "Next deal"
WHY = "Why did it stop?"
HIDE_WHY = "Hide the loop"
SHARE = "Share"
BACK = "Back to last game"
AUTOPLAY = "Autoplay"
PAUSE = "Pause"
SPEEDS = {"slow": "Speed: slow", "normal": "Speed: normal", "fast": "Speed: fast"}
WHERE = "Where does it go?"
SECOND_CHANCE = "A second chance"
PICK_A_PILE = "Pick a gold pile to take the King. Each shows your chance of winning."
WON = "You win!"
LOST = "The clock stopped"
WHY_HEADLINE = "It went in a loop"
PLAY_HERE = "Play here"
PILES = "The piles"


def goal(stopper: int) -> str:
    return f"Turn every card before the fourth {rank(stopper)} to win."


def guidance(stopper: int) -> str:
    return "Tap the gold pile. " + goal(stopper)


GUIDANCE = guidance(13)


def only_stoppers(number: int) -> str:
    return f"Nothing but {ranks(number)} to come. Keep turning to win!"


def start_at(number: int) -> str:
    return f"Turn the top card at {pile(number)}."


def went_to(number: int) -> str:
    return f"Went to {pile(number)}. Turn the next card there."


def stopper_went_to(number: int, seen: int) -> str:
    warning = " One more stops the clock!" if seen == 3 else ""
    return f"The {ORDINALS[seen - 1]} {rank(number)} went to {pile(number)}.{warning}"


def to_go(left: int) -> str:
    return f"Only {count(left, 'card')} to go!"


def last_few(number: int, left: int) -> str:
    return f"Went to {pile(number)}. {to_go(left)}"


def king_returned(number: int) -> str:
    return f"The King went under {pile(number)}. The game ends when it comes up."


def place_on(number: int) -> str:
    return f"Place on {pile(number)}"


def belongs(number: int) -> str:
    return f"{ranks(number)} go to {pile(number)}."


def pick(number: int) -> str:
    return f"Pick {pile(number)}"


def won(cards: int, odds: float) -> str:
    rarity = f" Only 1 game in {decimal(1 / odds, 0)} comes out." if odds < 0.1 else ""
    return f"The clock strikes: all {cards} cards are home.{rarity}"


def lost(last: Card, left: int) -> str:
    return (
        f"The fourth {rank(last.rank)} ({SUITS[last.suit]}) left {count(left, 'card')} face down."
    )


def unaided(number: int) -> str:
    return f"You placed {count(number, 'card')} unaided."


def why(loop: Sequence[int], home: int, picked: bool) -> str:
    never = f"never to {pile(home)}" + (", where the King lay" if picked else "")
    if len(loop) == 1:
        return f"The bottom card at {pile(loop[0])} led back to its own pile, {never}."
    if len(loop) > 4:
        return f"These {len(loop)} bottom cards led only to each other, {never}."
    onward = ", ".join(f"to {hour}" for hour in loop[1:])
    return f"The bottom cards led from {pile(loop[0])} {onward} and back, {never}."


def revealed(cards: Sequence[Card], looped: bool) -> str:
    names = listed([card(each) for each in cards])
    return f"From the bottom: {names}" + (". In the loop" if looped else "")


def stoppers(number: int, seen: int) -> str:
    return f"{ranks(number)}: {seen} of 4"


def placed(number: int, cards: int) -> str:
    return f"{number} of {cards}"


def chance(share: float, places: int = 1) -> str:
    return "Win chance " + percent(share, places)


def back_to(name: str) -> str:
    return f"Back to last game ({name})"


# Said aloud only

UNDONE = "Undone."
RESTARTED = "Restarted."
AUTOPLAY_ON = "Autoplay is on. Only the cards that can stop the clock are read out."
AUTOPLAY_OFF = "Autoplay paused."
SPACE_DEALS = "Space deals again."


def moved(which: Card) -> str:
    return f"{card(which)} to {pile(which.rank)}."


def in_hand(which: Card) -> str:
    return f"In hand: {card(which)}."


def offer_piles(chances: Sequence[tuple[int, float]]) -> str:
    offers = [f"{pile(number)}, {percent(share, 0)}" for number, share in chances]
    return f"{SECOND_CHANCE}. Pick a pile to take the King: {'; '.join(offers)}."


def cards_placed(number: int, cards: int) -> str:
    return f"{placed(number, cards)} cards placed."


# Problems

CANNOT_REMEMBER = (
    "This browser’s storage is blocked or full, so the game won’t remember. You can still play."
)
SAVED_THINGS = {"game": "game", "results": "statistics", "settings": "settings"}
BOTH_DEAL_AND_DECK = "it has both a deal number and a deck"


def bad_address(causes: Sequence[str]) -> str:
    return "This link has a mistake: " + "; ".join(causes) + ". You can still play."


def not_one_of(name: str, typed: str, choices: Sequence[str]) -> str:
    return f"{name} cannot be {typed} (choose from {', '.join(choices)})"


def damaged(name: str, cause: str) -> str:
    thing = SAVED_THINGS[name]
    return f"Your saved {thing} could not be opened ({cause}). The damaged data is set aside."


def newer(name: str) -> str:
    return (
        f"A newer version saved your {SAVED_THINGS[name]}. That data is left untouched, "
        "so this version won’t remember. Reload to update."
    )


def cannot_go_back(cause: str) -> str:
    return f"That saved game is damaged: {cause}."


def sentence(cause: str) -> str:
    return cause[:1].upper() + cause[1:] + "."


# Dialogs

COPY_OUTCOMES = {
    "shared": "Shared.",
    "copied": "Copied.",
    "cancelled": "",
    "denied": "This browser would not copy it. It is selected, for you to copy.",
}
REPLAY = "Replay"
CONTINUE = "Continue"
NOT_COUNTED = "not counted"
RUN_EXPERIMENT = "Play 1,000 deals"
STOP_EXPERIMENT = "Stop"
BACKED_UP = "Backup saved to your downloads."
ASK_RESTORE = ("Restore this backup?", "Restore")
RESTORED = "Backup restored."
ASK_RESET = ("Reset your statistics?", "Reset")
RESET_WARNING = "This erases your figures and recent games, for every variant. It cannot be undone."
RESET_DONE = "Statistics reset."
FRAME_TITLE = "Clock Solitaire"


def invitation(variant: str, deal: int | str, daily: bool) -> str:
    game = "" if variant == "clock" else f" ({VARIANTS[variant]})"
    which = "a real pack" if isinstance(deal, str) else f"{'daily ' if daily else ''}deal {deal}"
    return f"Clock Solitaire{game}, {which}"


def rate(wins: int, games: int) -> str:
    return percent(wins / games) if games else "–"


def band(first: int, last: int) -> str:
    return f"{first} (a win)" if first == last else f"{first} to {last}"


def outcome(number: int | None, cards: int) -> str:
    if number is None:
        return "Not finished"
    return f"Won, all {cards} cards" if number == cards else f"Stopped at {placed(number, cards)}"


def run(length: int) -> str:
    if not length:
        return "–"
    return count(length, "win") if length > 0 else count(-length, "loss", "losses")


def chart(games: int, average: float, expected: float) -> str:
    yours = f"{decimal(average, 1)} on average over {count(games, 'game')}" if games else "no games"
    return f"Chart of cards placed: {yours}. The exact average is {decimal(expected, 1)}."


def experiment_result(wins: int, games: int, expected: float) -> str:
    return (
        f"{count(wins, 'win')} in {count(games, 'deal')}. The odds expect {decimal(expected, 1)}."
    )


def restore_warning(games: int) -> str:
    return (
        f"It holds {count(games, 'counted game')}, and replaces your statistics, settings and game."
    )


def bad_backup(cause: str) -> str:
    return f"That file cannot be restored: {cause}. Nothing was changed."


# To the page that embeds the game

UNKNOWN_VERSION = "version must be 1"
UNKNOWN_COMMAND = "type must be deal, play, undo or autoplay"


def wrong_field(name: str) -> str:
    return f"{name} has a value that this command cannot take"


def too_long(limit: int) -> str:
    return f"the message is too long or too deep: the limit is {limit:,} characters of JSON"
