"""`sandlot say`"""

from argparse import SUPPRESS, ArgumentParser, Namespace

from engine.errors import SandlotError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "words", nargs="*", default=["Play ball!"], metavar="WORD", help="what to say"
    )
    parser.add_argument("--serve", action="store_true", help=SUPPRESS)  # how the window uses it


def run(args: Namespace) -> None:
    try:
        from ui.sound.speech import say_once, serve
    except ImportError as error:
        raise SandlotError(f"there is no voice, since a library is missing: {error}") from error

    if args.serve:
        serve()
    else:
        say_once(" ".join(args.words))
