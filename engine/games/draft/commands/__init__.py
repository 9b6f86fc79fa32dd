"""What Draft League adds to the command line."""

from engine.commands import GameCommands

COMMANDS = GameCommands(card_maker="engine.games.draft.cards.making:describe")
