"""The `explainer` command. Each subcommand imports only what it needs, so that scoring starts at once."""

import argparse
import os
import sys
from collections.abc import Sequence
from urllib.parse import urlsplit

from explainer.engine import SetupError
from explainer.text.strings import LANGUAGES
from explainer.web import options

HOST, PORT = "127.0.0.1", 8501


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text[:6]) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 1 to 65535")
    return int(text)


def _address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not a site's address: give one like https://example.org/games/")
    return text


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
    score = commands.add_parser("score", parents=[shared], help="score a game of Frenzy")
    score.add_argument("sheet", metavar="SHEET", help="a JSON file, - for standard input, or a calculator link")
    score.add_argument("--lang", choices=LANGUAGES, default=_terminal_language())
    output = score.add_mutually_exclusive_group()
    output.add_argument("--json", dest="output", action="store_const", const="json", help="print the result as JSON")
    output.add_argument("--link", dest="output", action="store_const", const="link", help="print the sheet's link")
    return parser


def _terminal_language() -> str:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return "ko" if locale.startswith("ko") else "en"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(arguments)
    chosen = options.Options.read(getattr(args, "box", None), getattr(args, "public_url", None))
    if args.command == "score":
        from explainer.games.frenzy.calculator.command import run_score

        site = chosen.public_url or f"http://{HOST}:{args.port}/"
        return run_score(args.sheet, args.output or "text", args.lang, site)
    if args.command == "check":
        from explainer.checks import run_check

        return run_check(chosen.box)
    from explainer.catalog import use_box

    try:
        if chosen.box:
            use_box(chosen.box)
        if chosen.public_url:
            _address(chosen.public_url)
    except (SetupError, argparse.ArgumentTypeError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2
    from explainer.web.serve import serve

    return serve(args.host, args.port, _terminal_language(), chosen)
