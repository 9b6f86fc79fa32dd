"""The `sandlot` command."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from importlib import import_module
from typing import NoReturn

from app.declarations import Command
from app.games import GAME_COMMANDS
from engine.errors import SandlotError

BAD_INPUT = 2
INTERRUPTED = 130
# Windows gives one if the reader left before the write, and the other if it left during it.
_CLOSED_PIPE = (errno.EINVAL, errno.EPIPE) if sys.platform == "win32" else (errno.EPIPE,)

# Only the one that is asked for is imported, which keeps start-up short.
_SHARED = {
    "open": "open the window, at a record's position if one is given",
    "replay": "check records against the rules and print their box scores",
    "sheet": "write a record's score sheet, or a blank one, as a PDF",
    "simulate": "play the computer against itself",
    "odds": "print the chance to win at a record's end, and after each open call",
    "puzzles": "write positions in which one call is clearly the best, as records",
    "card": "print one real player's card",
    "export": "write records as Retrosheet event files",
    "say": "say some words in the announcer's voice, to see whether this computer has one",
    "launcher": "put Sandlot in the desktop's applications menu (Linux)",
}

_EPILOG = "examples:\n{}\n`sandlot COMMAND --help` says more. Bad input exits with status 2."


class _Parser(argparse.ArgumentParser):
    """Bad arguments raise a `SandlotError`, so that they are told like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise SandlotError(f"{message} (see `{self.prog} --help`)")


def all_commands() -> dict[str, Command]:
    """The shared ones, with those that the games bring listed after `card`."""
    found = {}
    for name, summary in _SHARED.items():
        found[name] = Command(f"app.commands.{name}", summary)
        if name == "card":
            for own in GAME_COMMANDS.values():
                found |= own.commands
    return found


def add_arguments(parser: argparse.ArgumentParser, command: Command) -> None:
    from app.arguments import add_json, add_pdf  # `--help` has no use for pathlib

    module = import_module(command.module)
    if command.writes_pdf:
        add_pdf(parser)
    module.add_arguments(parser)
    if command.prints_json:
        add_json(parser)
    parser.set_defaults(run=module.run, writes_pdf=command.writes_pdf)


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    # A desktop's "Open with" passes nothing but the file's path.
    if len(argv) == 1 and argv[0] not in all_commands() and os.path.isfile(argv[0]):  # noqa: PTH113
        args = _parse(["open"])
        args.handed_over = argv[0]
        return args
    examples = "".join(f"  {line}\n" for own in GAME_COMMANDS.values() for line in own.examples)
    parser = _Parser(
        prog="sandlot",
        description="Tabletop baseball. With no command, it opens the window.",
        epilog=_EPILOG.format(examples),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # or a new flag could break a script that shortens an old one
    )
    parser.add_argument(
        "--version", action="version", version=_version() if "--version" in argv else ""
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, declared in all_commands().items():
        summary = declared.summary
        sentence = f"{summary[0].upper()}{summary[1:]}."  # `--help` must not load `engine.core`
        command = commands.add_parser(name, help=summary, description=sentence, allow_abbrev=False)
        if name == argv[0]:
            add_arguments(command, declared)
    return parser.parse_args(argv)


def _version() -> str:
    from importlib.metadata import version  # too slow to load at every launch

    return f"Sandlot {version('sandlot')}"


def _show(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show Acuña
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python would try again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _CLOSED_PIPE:  # as under `| head`, which is no fault
            raise SandlotError(f"standard output cannot be written: {error.strerror}") from error


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parse((sys.argv[1:] if argv is None else argv) or ["open"])
        if args.writes_pdf:
            from app.headless import start_headless_qt  # the other commands need no Qt

            start_headless_qt()
        # Held back, so that a command that fails has printed nothing.
        with redirect_stdout(io.StringIO()) as output:
            args.run(args)
        _show(output.getvalue())
    except SandlotError as error:
        print(f"sandlot: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
