"""How Commons Baseball is offered."""

from typing import Final

from assets import ASSETS
from ui.art.inks import NAVY
from ui.table.board.dice import Die
from ui.table.listing import GameListing, HomeEntry

DECKS: Final = "ui.games.commons.builder.deck_list:DeckListScreen"
SHOEBOX_SCREEN: Final = "ui.games.commons.shoebox.screen:ShoeboxScreen"
COMMONS: Final = GameListing(
    name="Commons Baseball",
    blurb="Real players' cards, one die, and a hand of baseball gods to play at the right moment.",
    suits="Card fans, 10 and up",
    minutes=15,
    die=Die("6"),
    box_colour=NAVY,
    rulebook=ASSETS / "rules" / "commons.md",
    form="ui.games.commons.form:CommonsForm",
    presenter="ui.games.commons.presenter:CommonsPresenter",
    pennant_race=True,
    lessons_first=True,
    competition_extras="ui.games.commons.extras:CommonsExtras",
    home_entries=(
        HomeEntry("Commons decks", "Make teams from your baseball cards", "cards", DECKS),
        HomeEntry("Shoebox", "Put the cards that you own in play", "shoebox", SHOEBOX_SCREEN),
    ),
)
