"""`sandlot card`."""

import json
from argparse import ArgumentParser, Namespace
from pkgutil import resolve_name

from engine.library import library

# Each takes a `Season` and "batter" or "pitcher", and gives the card as a JSON object and as text.
CARD_MAKERS = {
    "commons": "engine.games.commons.collection.card_text:describe",
    "draft": "engine.games.draft.cards.making:describe",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=CARD_MAKERS, metavar="GAME", help=", ".join(CARD_MAKERS))
    parser.add_argument("player", metavar="PLAYER", help="a name, in quotes, or a Lahman playerID")
    parser.add_argument("season", type=int, metavar="SEASON", help="the year that he played")
    parser.add_argument(
        "--as", dest="kind", choices=("batter", "pitcher"), help="for a player who did both"
    )
    parser.add_argument("--json", action="store_true")


def run(args: Namespace) -> None:
    season = library().find(args.player, args.season)
    kind = args.kind or ("pitcher" if season.mainly_pitched else "batter")
    card, text = resolve_name(CARD_MAKERS[args.game])(season, kind)
    print(json.dumps(card) if args.json else text)
