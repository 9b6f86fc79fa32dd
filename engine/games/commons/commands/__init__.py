"""What Commons Baseball adds to the command line."""

from engine.commands import Command, GameCommands

COMMANDS = GameCommands(
    {
        "deck": Command(
            "engine.games.commons.commands.deck",
            "read a Commons deck from CSV or xlsx, and say what is illegal about it",
            prints_json=True,
        ),
        "shoebox": Command(
            "engine.games.commons.commands.shoebox",
            "read a card collection or a table of statistics, and say what each row is",
            prints_json=True,
        ),
        "labels": Command(
            "ui.games.commons.printing.command",
            "write a Commons deck's Avery 5160 labels as a PDF",
            writes_pdf=True,
        ),
    },
    card_maker="engine.games.commons.collection.card_text:describe",
    examples=(
        "sandlot simulate commons --games 100 --home expert --records games",
        "sandlot replay games/commons-001.json",
        'sandlot card commons "Babe Ruth" 1920',
    ),
)
