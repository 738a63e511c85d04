"""Reads the arguments, runs the command and reports its errors."""

import argparse
import datetime
import secrets
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from .. import __version__
from ..dailies import daily_number
from ..deals import MAX_DEAL, Deal
from ..errors import ClockError
from ..games import GAMES, Patience, read_variant
from ..games.clock.rules import Variant
from ..reader import read_deal_number, read_name
from ..scores import Scores
from ..strategies import STRATEGIES, read_strategy
from ..verdicts import SEARCH_LIMIT
from .addresses import with_address
from .console import complain, drop_unwritten_output, prepare_console
from .decks import read_decks
from .play import play
from .report import Run, report
from .server import DEFAULT_PORT, serve
from .simulate import default_games
from .site import installed_site, write_site
from .solve import solve_each
from .usage import UsageError, describe
from .workers import cores

MOST_JOBS = 61  # The most that Windows allows.


def main() -> int:
    try:
        prepare_console()
        arguments = _parser().parse_args()
        arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
    except (ClockError, UsageError, OSError) as error:
        complain("error", describe(error))
        return 2
    finally:
        drop_unwritten_output()
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="clock-solitaire", description="Clock Solitaire.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], None], summary: str
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added

    serving = command("serve", _serve, "play the game in your browser")
    serving.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")

    export = command("export", _export, "write the site, for any static host")
    export.add_argument("folder", metavar="DIR", type=Path, help="new, empty or an earlier export")
    export.add_argument("--origin", metavar="URL", help="the address that the site will have")

    playing = command("play", _play, "tell a deal move by move")
    solving = command("solve", _solve, "say whether a deal can be won, and how")
    for each in (playing, solving):
        source = each.add_mutually_exclusive_group(required=True)
        source.add_argument("--deal", metavar="N", help=f"a number up to {MAX_DEAL:,}, or daily")
        source.add_argument(
            "--decks", metavar="FILE", help="decks of 52 cards; - is standard input"
        )
        each.add_argument(
            "--bottom-first", action="store_true", help="each deck lists the last card dealt first"
        )
    solving.add_argument(
        "--limit",
        metavar="N",
        type=_count(MAX_DEAL),
        default=SEARCH_LIMIT,
        help=f"positions to search in each deal; default: {SEARCH_LIMIT:,}",
    )

    simulation = command("simulate", _simulate, "measure the win rate over many deals")
    simulation.add_argument(
        "--games",
        metavar="N",
        type=_count(MAX_DEAL),
        help="default: 100,000, or 1,000 of a game with choices",
    )
    simulation.add_argument("--seed", metavar="N", type=int, help="default: a random one")
    simulation.add_argument(
        "--strategy",
        metavar="NAME",
        default="hints",
        help=f"{', '.join(STRATEGIES)}; default: hints",
    )

    ids = ", ".join(variant.id for variant in GAMES)
    solving.add_argument("--variant", metavar="ID", required=True, help=ids)
    for each in (playing, simulation):
        each.add_argument("--variant", metavar="ID", default="clock", help=f"{ids}; default: clock")
    for each in (solving, simulation):
        each.add_argument(
            "--jobs",
            metavar="N",
            type=_count(MOST_JOBS),
            default=min(cores(), MOST_JOBS),
            help="processes; default: one a core",
        )
    for each in (playing, solving, simulation):
        each.add_argument("--json", action="store_true", help="print lines of JSON")
    return parser


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            # Grouped like a deal number, but with no "deal" or "#" in front.
            if text.strip()[:1].isdigit() and (number := read_deal_number(text)) <= most:
                return number
        except ClockError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most:,}")

    return read


def _serve(arguments: argparse.Namespace) -> None:
    site = installed_site()
    serve(lambda: site, arguments.port)


def _export(arguments: argparse.Namespace) -> None:
    site = installed_site()
    if arguments.origin is not None:
        site = with_address(site, arguments.origin)
    write_site(site, arguments.folder)
    print(f"Wrote the site to {arguments.folder}")


def _play(arguments: argparse.Namespace) -> None:
    variant = read_variant(arguments.variant)
    play(_deals(arguments, variant), variant, arguments.json)


def _solve(arguments: argparse.Namespace) -> None:
    variant, jobs = read_variant(arguments.variant), arguments.jobs if arguments.decks else 1
    solve_each(_deals(arguments, variant), variant, arguments.limit, jobs, arguments.json)


def _deals(arguments: argparse.Namespace, variant: Variant | Patience) -> Iterator[Deal]:
    if arguments.deal is None:
        return _decks(arguments.decks, arguments.bottom_first)
    if arguments.bottom_first:
        raise UsageError("--bottom-first goes with --decks: a deal number has only one order")
    if read_name(arguments.deal) == "daily":
        today = datetime.date.today()
        return iter([Deal.numbered(daily_number(today.year, today.month, today.day, variant))])
    return iter([Deal.numbered(read_deal_number(arguments.deal))])


def _decks(path: str, bottom_first: bool) -> Iterator[Deal]:
    piped = path == "-"
    if piped and sys.stdin is None:
        raise UsageError("standard input is closed")
    with open(0 if piped else path, "rb", buffering=0, closefd=not piped) as stream:
        for deal in read_decks(stream, "standard input" if piped else path):
            yield Deal.from_cards(reversed(deal.cards)) if bottom_first else deal


def _simulate(arguments: argparse.Namespace) -> None:
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    variant = read_variant(arguments.variant)
    run = Run(Scores(variant), seed, read_strategy(arguments.strategy))
    report(run, arguments.games or default_games(variant), arguments.jobs, arguments.json)
