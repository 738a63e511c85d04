#!/usr/bin/env python3
"""Build, serve, test or measure Clock Solitaire. Needs Python 3.11+ and Node.js 20+."""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def parse() -> argparse.Namespace:
    from clock_solitaire.cli.server import DEFAULT_PORT
    from tools.programs import RUNTIMES

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", metavar="DIR", type=Path, default=ROOT / "dist")
    parser.add_argument("--origin", metavar="URL", help="the address that the site will have")
    parser.add_argument(
        "--runtime", choices=RUNTIMES, default="pyodide", help="micropython leaves Pyodide out"
    )
    commands = parser.add_subparsers(dest="command", help="with none, write the static site")
    serve = commands.add_parser("serve", help="build the site and serve it on this machine")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT)
    serve.add_argument("--runtime", choices=RUNTIMES, default=argparse.SUPPRESS)
    test = commands.add_parser("test", help="run the linters, the type checker and the tests")
    test.add_argument(
        "--all", "--all-browsers", action="store_true", help="the sweeps too, in three browsers"
    )
    test.add_argument("pytest", nargs="*", help="arguments for pytest, after --")
    bench = commands.add_parser("bench", help="measure the start, a tap and the solver")
    bench.add_argument("--rounds", type=int, default=3)
    bench.add_argument("--solver", action="store_true", help="measure only the solver")
    bench.add_argument("--beside", metavar="DIR", type=Path, help="a built site to compare with")
    words = commands.add_parser("words", help="bring the catalogues in web/locales up to date")
    words.add_argument("code", nargs="?", help="also start one for this language, such as it")
    commands.add_parser("dailies", help="prove that every daily deal can be won")
    return parser.parse_args()


def run(arguments: argparse.Namespace) -> int:
    from tools import libraries, programs

    programs.install_node_modules()
    libraries.make_importable()

    from clock_solitaire.cli import addresses, server, site
    from tools import dailies
    from tools.checks import commands
    from tools.site import assemble, catalogues, live, messages

    if arguments.command == "test":
        return commands.test(arguments.all, arguments.pytest)
    if arguments.command == "bench":
        return commands.bench(arguments.rounds, arguments.solver, arguments.beside)
    if arguments.command == "serve":
        server.serve(live.LiveSite(arguments.runtime), arguments.port)
        return 0
    if arguments.command == "dailies":
        return dailies.choose_or_prove()
    if arguments.command == "words":
        messages.TEMPLATE.write_bytes(messages.template())
        catalogues.bring_up_to_date(messages.extract(), arguments.code)
        return 0
    files = assemble.assemble(arguments.runtime)
    if arguments.origin is not None:
        files = addresses.with_address(files, arguments.origin)
    site.write_site(files, arguments.out)
    print("Wrote the site to", arguments.out)
    return 0


def main() -> int:
    if sys.version_info < (3, 11):
        sys.exit("build.py needs Python 3.11 or newer, but this is " + sys.version.split()[0] + ".")
    sys.path[:0] = [str(ROOT / "engine"), str(ROOT / "web")]
    from clock_solitaire.cli.console import prepare_console
    from clock_solitaire.cli.usage import UsageError, describe
    from tools.programs import BuildError

    prepare_console()
    try:
        return run(parse())
    except KeyboardInterrupt:
        return 130
    except (BuildError, UsageError, OSError) as error:
        print("build.py:", describe(error), file=sys.stderr)
        return 1 if isinstance(error, BuildError) else 2


if __name__ == "__main__":
    sys.exit(main())
