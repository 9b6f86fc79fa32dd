"""What Draft League adds to the command line."""

from engine.commands import Command, GameCommands

COMMANDS = GameCommands(
    {
        "season": Command(
            "engine.games.draft.commands.season",
            "play a real season with its real clubs, and print the standings beside the real ones",
            prints_json=True,
        )
    },
    card_maker="engine.games.draft.cards.making:describe",
    examples=("sandlot season 1927 --repeats 3",),
)
