"""How Baseball Shuffle is offered."""

from typing import Final

from assets import ASSETS
from ui.art.inks import GOLD, GRASS
from ui.table.board.dice import Die
from ui.table.listing import GameListing

SHUFFLE: Final = GameListing(
    name="Baseball Shuffle",
    blurb="Flick a die across the table, and knock the other side's out of the way.",
    suits="Steady hands, 4 and up",
    minutes=20,
    die=Die("3", GOLD),
    box_colour=GRASS,
    rulebook=ASSETS / "rules" / "shuffle.md",
    form="ui.games.shuffle.form:ShuffleForm",
    presenter="ui.games.shuffle.presenter:ShufflePresenter",
)
