"""The `explainer` command. Each subcommand imports only what it needs, so that scoring starts at once."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from explainer import options
from explainer.engine.faults import FaultError
from explainer.text.faults import said
from explainer.text.strings import LANGUAGES, Words
from explainer.text.terminal import escape_what_cannot_be_shown, terminal_language

HOST, PORT = "127.0.0.1", 8501


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text[:6]) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 1 to 65535")
    return int(text)


def _address(text: str) -> str:
    try:
        return options.site_address(text)
    except options.SetupError as error:
        raise argparse.ArgumentTypeError(error) from error


def _parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument("--box", metavar="FILE", help=f"your Frenzy box's printed values (or set {options.BOX})")
    shared.add_argument(
        "--public-url", metavar="URL", type=_address, help=f"the address for shared links (or set {options.PUBLIC_URL})"
    )
    parser = argparse.ArgumentParser("explainer", description="With no command, serves the site.", parents=[shared])
    parser.add_argument("--host", default=HOST, help="0.0.0.0 lets phones on your network in (default: %(default)s)")
    parser.add_argument("--port", type=_port, default=PORT, help="default: %(default)s")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("check", parents=[shared], help="replay every lesson and check texts, ids and links")
    export = commands.add_parser("export", parents=[shared], help="write the site as files, for any file host")
    export.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder, or an earlier export")
    export.add_argument(
        "--tonight",
        metavar="TABLE",
        action="append",
        default=[],
        help="an invitation's link or its tonight value, whose lessons are to open at once too; can be repeated",
    )
    score = commands.add_parser("score", parents=[shared], help="score a game of Frenzy")
    score.add_argument("sheet", metavar="SHEET", help="a JSON file, - for standard input, or a calculator link")
    score.add_argument("--lang", choices=LANGUAGES, default=terminal_language())
    output = score.add_mutually_exclusive_group()
    output.add_argument("--json", dest="output", action="store_const", const="json", help="print the result as JSON")
    output.add_argument("--link", dest="output", action="store_const", const="link", help="print the sheet's link")
    return parser


def _run(args: argparse.Namespace) -> int:
    chosen = options.Options.read(getattr(args, "box", None), getattr(args, "public_url", None))
    if args.command == "score":
        from explainer.games.frenzy.calculator.command import run_score

        site = chosen.public_url or f"http://{HOST}:{args.port}/"
        return run_score(args.sheet, args.output or "text", args.lang, site)
    if args.command == "check":
        from explainer.authoring.checks import run_check

        return run_check(chosen.box)
    from explainer.startup import load_files

    load_files(chosen.box)
    if chosen.public_url:
        options.site_address(chosen.public_url)
    if args.command == "export":
        from explainer.offline.export import run_export

        return run_export(args.folder, chosen, args.tonight, terminal_language())
    from explainer.server.serve import serve

    return serve(args.host.strip("[]"), args.port, terminal_language(), chosen)


def main(arguments: Sequence[str] | None = None) -> int:
    escape_what_cannot_be_shown()
    try:
        return _run(_parser().parse_args(arguments))
    except options.SetupError as error:
        print(error, file=sys.stderr)
    except FaultError as fault:
        print(said(Words(terminal_language()), fault), file=sys.stderr)
    return 2
