"""Arguments that several commands take."""

import sys
from argparse import Action, ArgumentParser, Namespace
from glob import glob
from pathlib import Path
from typing import Any, Final

RECORD_HELP: Final = "a game record: the JSON file that the window or `simulate` writes"


class _Files(Action):
    """Expands `*` and `?` on Windows, whose shells leave that to each program."""

    def __call__(self, _: ArgumentParser, args: Namespace, names: Any, flag: Any = None) -> None:
        if sys.platform == "win32":
            # Brackets are ordinary there, and `Path.glob` takes no absolute pattern.
            names = [
                found
                for name in names
                for found in sorted(glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207
            ]
        setattr(args, self.dest, [Path(name) for name in names])


def add_records(parser: ArgumentParser) -> None:
    parser.add_argument("records", nargs="+", action=_Files, metavar="RECORD", help=RECORD_HELP)


def add_pdf(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="OUT.pdf", help="the file to write"
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print one JSON object a line, for other programs"
    )
