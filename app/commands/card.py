"""`sandlot card`."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from app.arguments import add_json
from app.games import GAME_COMMANDS
from engine.library import library

CARD_MAKERS = {key: own.card_maker for key, own in GAME_COMMANDS.items() if own.card_maker}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=CARD_MAKERS, metavar="GAME", help=" or ".join(CARD_MAKERS))
    parser.add_argument("player", metavar="PLAYER", help="a name, in quotes, or a Lahman playerID")
    parser.add_argument("season", type=_year, metavar="SEASON", help="the year that he played")
    parser.add_argument(
        "--as",
        dest="kind",
        choices=("batter", "pitcher"),
        help="for a player who did both (default: the one he did more)",
    )
    add_json(parser)


def _year(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(
            f'{text!r} is not a year; write the name in quotes and then the year: "Babe Ruth" 1920'
        ) from None


def run(args: Namespace) -> None:
    season = library().find(args.player, args.season)
    kind = args.kind or ("pitcher" if season.mainly_pitched else "batter")
    card, text = CARD_MAKERS[args.game](season, kind)
    print(json.dumps(card) if args.json else text)
