"""What Draft League adds to the command line."""

from typing import Any

from app.declarations import Command, GameCommands


def _describe_card(season: Any, kind: Any) -> tuple[dict[str, Any], str]:
    from engine.games.draft.cards.making import describe  # too slow for every launch

    return describe(season, kind)


COMMANDS = GameCommands(
    {
        "season": Command(
            "app.games.draft.season",
            "play a real season with its real clubs, and print the standings beside the real ones",
            prints_json=True,
        )
    },
    card_maker=_describe_card,
    examples=("sandlot season 1927 --repeats 3",),
)
