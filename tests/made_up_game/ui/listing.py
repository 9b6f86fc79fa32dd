"""How Porch Ball is offered."""

from pathlib import Path

from ui.table.board.dice import Die
from ui.table.listing import GameListing

PORCH = GameListing(
    name="Porch Ball",
    blurb="One die, and one roll a batter.",
    suits="Anyone",
    minutes=5,
    die=Die("6"),
    rulebook=Path(__file__).with_name("rules.md"),
    form="ui.games.porch.table:PorchForm",
    presenter="ui.games.porch.table:PorchPresenter",
)
