"""The `sandlot` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from engine.errors import SandlotError

BAD_INPUT = 2
INTERRUPTED = 130

# Only the one that is asked for is imported, which keeps start-up short.
COMMANDS = {
    "open": "open the window, at a record's position if one is given",
    "replay": "check records against the rules and print their box scores",
    "sheet": "write a record's score sheet, or a blank one, as a PDF",
    "simulate": "play the computer against itself",
    "odds": "print the chance to win at a record's end, and after each open call",
    "card": "print one real player's card",
    "deck": "read a Commons deck from CSV or xlsx, and say what is illegal about it",
    "labels": "write a Commons deck's Avery 5160 labels as a PDF",
    "export": "write records as Retrosheet event files",
    "launcher": "put Sandlot in the desktop's applications menu (Linux)",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SandlotError(f"{message} (see `{self.prog} --help`)")


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="sandlot", description="Tabletop baseball. Alone, it opens the window.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == argv[0]:
            module = import_module(f"app.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show Acuña
    try:
        args = _parse((sys.argv[1:] if argv is None else argv) or ["open"])
        args.run(args)
        sys.stdout.flush()
    except SandlotError as error:
        print(f"sandlot: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
