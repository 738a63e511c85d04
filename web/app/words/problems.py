"""The engine's errors as whole sentences for a player, chosen by their codes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.deals import MOST_NAMED

from .catalogue import _, ngettext
from .figures import whole
from .names import N_, listed, sentences

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire import ClockError

SENTENCES = {
    "against-the-rules": N_("The move %(move)s cannot be played now."),
    "bad-choice": N_("In the address, %(name)s cannot be %(typed)s (choose from %(choices)s)."),
    "bad-colour": N_(
        "In the address, %(name)s cannot be %(typed)s (give a colour such as 1d5a46)."
    ),
    "bad-field": N_("Its field “%(field)s” cannot be read."),
    "bad-moves": N_("A game’s moves do not fit its deal."),
    "beat-by-luck": N_("This game is pure luck, so there is no score to beat."),
    "beat-without-deal": N_("It has a score to beat, but no deal."),
    "deal-and-deck": N_("It has both a deal number and a deck."),
    "game-over": N_("The game is over."),
    "newer": N_("It comes from a newer version of the game."),
    "no-number": N_("The deal number is empty."),
    "no-pick": N_("A pile can only be picked at the second chance."),
    "no-room": N_("This browser’s storage is blocked or full."),
    "no-such-card": N_("%(typed)s is not a card."),
    "no-such-deal": N_("Deal numbers run from 1 to %(most)s."),
    "not-a-card": N_("Card %(place)s, %(typed)s, is not a card."),
    "not-a-clock": N_("That game has no exact odds."),
    "not-a-date": N_("%(typed)s is not a date."),
    "not-a-move": N_("%(typed)s is not a move."),
    "not-a-number": N_("%(typed)s is not a deal number."),
    "not-a-score": N_("%(typed)s is not a possible score, so there is none to beat."),
    "not-ours": N_("It is not Clock Solitaire data, or it is cut short."),
    "nothing-to-redo": N_("There is nothing to redo."),
    "nothing-to-undo": N_("There is nothing to undo."),
    "out-of-range": N_("%(typed)s is out of range: deal numbers run from 1 to %(most)s."),
    "saves-are-newer": N_("A newer version has saved in this browser. Reload to update."),
    "too-long": N_("The text is longer than the limit of %(limit)s characters."),
    "too-many-entries": N_("It is past the limit of %(limit)s entries."),
    "too-many-moves": N_("It is past the limit of %(limit)s moves."),
    "unknown-variant": N_("%(typed)s is not a variant (choose from %(choices)s)."),
    "wrong-pile": N_("Pile %(pile)s cannot be played now."),
    "wrong-type": N_("%(typed)s cannot be used here."),
}


def explain(error: ClockError) -> str:
    values: dict[str, Any] = error.values
    if error.code == "not-a-pack":
        return _not_a_pack(values["count"], values["repeated"], values["missing"])
    shown = {name: whole(v) if type(v) is int else v for name, v in values.items()}
    return _(SENTENCES[error.code], **shown)


def explain_link(problems: list[ClockError]) -> str:
    causes = sentences(*[explain(problem) for problem in problems])
    return sentences(_("This link has a mistake."), causes, _("You can still play."))


def _not_a_pack(count: int, repeated: list[tuple[str, int]], missing: list[str]) -> str:
    if count == 52 and len(missing) == 1:
        return _(
            "%(card)s appears twice and %(other)s is missing.",
            card=repeated[0][0],
            other=missing[0],
        )
    if count == 51 and len(missing) == 1:
        return _("There are 51 cards, not 52: %(card)s is missing.", card=missing[0])
    size = ngettext("There is %(count)s card, not 52.", "There are %(count)s cards, not 52.", count)
    if not count:
        return size
    return sentences("" if count == 52 else size, _repeated(repeated), _missing(missing))


def _repeated(repeated: list[tuple[str, int]]) -> str:
    if len(repeated) > MOST_NAMED:
        return ngettext(
            "%(count)s card appears more than once.",
            "%(count)s cards appear more than once.",
            len(repeated),
        )
    return sentences(*[_appears(card, times) for card, times in repeated])


def _appears(card: str, times: int) -> str:
    if times == 2:
        return _("%(card)s appears twice.", card=card)
    return ngettext(
        "%(card)s appears %(count)s time.", "%(card)s appears %(count)s times.", times, card=card
    )


def _missing(cards: list[str]) -> str:
    if len(cards) > MOST_NAMED + 1:
        return ngettext(
            "%(count)s card is missing, such as %(cards)s.",
            "%(count)s cards are missing, such as %(cards)s.",
            len(cards),
            cards=listed(cards[:MOST_NAMED]),
        )
    if not cards:
        return ""
    return ngettext(
        "%(cards)s is missing.", "%(cards)s are missing.", len(cards), cards=listed(cards)
    )
