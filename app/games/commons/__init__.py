"""What Commons Baseball adds to the command line."""

from typing import Any

from app.declarations import Command, GameCommands


def _describe_card(season: Any, kind: Any) -> tuple[dict[str, Any], str]:
    from engine.games.commons.collection.card_text import describe  # too slow for every launch

    return describe(season, kind)


COMMANDS = GameCommands(
    {
        "deck": Command(
            "app.games.commons.deck",
            "read a Commons deck from CSV or xlsx, and say what is illegal about it",
            prints_json=True,
        ),
        "shoebox": Command(
            "app.games.commons.shoebox",
            "read a card collection or a table of statistics, and say what each row is",
            prints_json=True,
        ),
        "labels": Command(
            "app.games.commons.labels",
            "write a Commons deck's Avery 5160 labels as a PDF",
            writes_pdf=True,
        ),
    },
    card_maker=_describe_card,
    examples=(
        "sandlot simulate commons --games 100 --home expert --records games",
        "sandlot replay games/commons-001.json",
        'sandlot card commons "Babe Ruth" 1920',
    ),
)
