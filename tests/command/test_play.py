import json
import signal
import textwrap

import pytest

from clock_solitaire import Deal, __version__
from clock_solitaire.games import PATIENCES
from support.decks import DECK_617
from support.systems import needs_posix

DECK_12 = str(Deal.numbered(12))


def results(out):
    return [(r["won"], r["placed"], r["last"]) for r in map(json.loads, out.splitlines())]


def test_help_and_version(command):
    assert command("--version") == (0, f"clock-solitaire {__version__}\n", "")
    assert all(name in command("--help")[1] for name in ("serve", "export", "play", "simulate"))


def test_a_deal_is_told_card_by_card(command):
    lines = command("play", "--deal", "#617", "--variant", "Watch")[1].splitlines()
    assert lines[:2] == ["Deal 617 (watch)", "  1  4H from the centre to 4 o'clock"]
    assert lines[35].strip() == "Second chance: KD goes under 1 o'clock"
    assert lines[-1] == "Lost: 51 of 52 cards placed, last card KD."


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_decks_stream_however_they_are_saved(command, encoding, newline):
    text = f"# Zoë's decks\n\n{DECK_617[:30]}\n{DECK_617[30:]}\xa0{DECK_12} # won\n#\n"
    saved = text.replace("\n", newline).encode(encoding)
    status, out, _ = command("play", "--decks", "-", "--json", stdin=saved)
    assert (status, results(out)) == (0, [(False, 34, "KD"), (True, 52, "KS")])


@pytest.mark.parametrize("game", PATIENCES, ids=lambda game: game.id)
def test_a_game_with_choices_follows_the_hints(command, game):
    arguments = ("play", "--deal", 617, "--variant", game.id)
    told = json.loads(command(*arguments, "--json")[1])
    moves = told.pop("moves")
    end = start = game.start(Deal.numbered(617))
    for move in moves:
        end = end.play(move)
    assert end == start.finish()
    outcome = {"won": end.status == "won", "placed": end.placed, "last": end.last and str(end.last)}
    assert told == {"deal": 617, "variant": game.id, **outcome, "picked": None}

    table, story = command(*arguments)[1].split("\n\n")
    *lines, verdict = story.splitlines()
    assert table == f"Deal 617 ({game.id})\n{start}"
    assert [line.split()[1] for line in lines] == moves
    assert verdict.lower().startswith(f"{end.status} by following the hints: {end.placed} of")


def test_a_line_may_break_inside_a_card(command):
    wrapped = textwrap.fill((DECK_617 * 3).replace(" ", "").replace("T", "10"), 25)
    out = command("play", "--decks", "-", "--json", stdin=wrapped.encode())[1]
    assert results(out) == [(False, 34, "KD")] * 3


def test_bottom_first(command, tmp_path):
    (tmp_path / "deck").write_text(" ".join(reversed(DECK_617.split())))
    out = command("play", "--decks", tmp_path / "deck", "--bottom-first", "--json")[1]
    assert results(out) == [(False, 34, "KD")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{DECK_12}\n\n{DECK_617.replace('8H', '1X')}", "line 3: card 14, '1X', is not a card"),
        (f"{DECK_617[:29]}\n{DECK_617[30:-2]}7D", "lines 1 to 2: 7♦ appears twice and 4♥ is"),
        (f"{DECK_12}\n{DECK_617[:-3]}\n\n", "line 2: there are 51 cards, not 52"),
        ("AS\n7\n# note\n8H", "line 2: card 2, '7', is not a card"),
        (f"{DECK_12} AS 1X", "line 1: card 2, '1X', is not a card"),
        ("ASKDQ\n", "line 1: it ends in 'Q', which is not a card"),
        ("# nothing\n", "has no cards"),
        ("A" * 1_000_001, "line 1: the line is longer than the limit"),
    ],
    ids=range(8),
)
def test_a_bad_deck_gives_its_line(command, text, cause):
    status, _, err = command("play", "--decks", "-", stdin=text.encode())
    assert status == 2
    assert cause in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("play --deal 0", "out of range"),
        ("play --deal 1 --variant spider", "'spider' is not a variant"),
        ("play --deal 1 --bottom-first", "goes with --decks"),
        ("play --decks no-such-file", "no-such-file: No such file"),
        ("simulate --games 0", "not a whole number from 1"),
        ("simulate --games #5", "not a whole number from 1"),
        ("simulate --games deal5", "not a whole number from 1"),
        ("simulate --jobs #2", "not a whole number from 1"),
        ("export anywhere", "no built site"),
    ],
)
def test_bad_input_exits_with_2(command, arguments, cause):
    status, out, err = command(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err
    assert "Traceback" not in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32-le"])
def test_a_deck_is_answered_before_the_next_arrives(launch, encoding):
    with launch("play", "--decks", "-", "--json") as process:
        process.stdin.write(f"{DECK_12}\n".encode(encoding))
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["won"]


@needs_posix
def test_ctrl_c_is_quiet_while_a_deck_is_awaited(launch):
    process = launch("play", "--decks", "-", "--json")
    process.stdin.write(f"{DECK_12}\n".encode())
    process.stdin.flush()
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), process.stderr.read()) == (130, b"")


@needs_posix
def test_a_closed_pipe_is_quiet(launch, tmp_path):
    (tmp_path / "decks").write_text((DECK_12 + "\n") * 2000)
    process = launch("play", "--decks", tmp_path / "decks")
    process.stdout.readline()
    process.stdout.close()
    assert (process.wait(60), process.stderr.read()) == (141, b"")
