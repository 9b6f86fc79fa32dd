"""How Party Ball is offered."""

from typing import Final

from assets import ASSETS
from ui.art.inks import GOLD, RED
from ui.table.board.dice import Die
from ui.table.listing import GameListing

PARTY: Final = GameListing(
    name="Party Ball",
    blurb="Everyone in the room is a ballplayer, with an eight-sided die.",
    suits="2 to 18 people, 7 and up",
    minutes=20,
    innings=7,
    die=Die("8", RED, shape="d8"),
    box_colour=GOLD,
    rulebook=ASSETS / "rules" / "party.md",
    form="ui.games.party.form:PartyForm",
    presenter="ui.games.party.presenter:PartyPresenter",
    competition_extras="ui.games.party.extras:PartyExtras",
)
