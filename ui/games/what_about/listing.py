"""How What About Baseball is offered."""

from dataclasses import replace
from typing import Final

from assets import ASSETS
from ui.art.inks import RED
from ui.table.board.dice import worded_die
from ui.table.listing import GameListing

DIE_COLOURS: Final = {"green": "#56d07c", "brown": "#8a5429", "black": "#262424"}

BASIC: Final = GameListing(
    name="What About Baseball",
    blurb="Roll the pitch, roll the hit, run the bases. The one to start with.",
    suits="Ages 5 and up",
    minutes=15,
    die=worded_die("contact", DIE_COLOURS["green"], ("contact", "ball", "strike")),
    box_colour=RED,
    edition="Basic",
    rulebook=ASSETS / "rules" / "what-about.md",
    form="ui.games.what_about.form:WhatAboutForm",
    presenter="ui.games.what_about.presenter:WhatAboutPresenter",
    pennant_race=True,
    competition_extras="ui.games.what_about.extras:WhatAboutExtras",
)
ADVANCED: Final = replace(
    BASIC,
    name="What About Baseball, advanced",
    blurb="The brown die adds steals, errors, wild pitches and double plays.",
    edition="Advanced",
    edition_of="wab-basic",
    suits="Ages 7 and up",
    die=worded_die("steal", DIE_COLOURS["brown"], ("steal", "error", "balk")),
)
