"""All that the window knows of a game until somebody chooses it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from ui.art.inks import GREEN
from ui.table.board.dice import Die

if TYPE_CHECKING:
    from engine.core.timeline import Timeline
    from engine.scoring.scorebook import Scorebook
    from ui.art.looks import Look
    from ui.table.presenter import Presenter


class HomeEntry(NamedTuple):
    """A screen that home leads to, in words and a picture that a newcomer can follow."""

    title: str
    about: str
    picture: str  # a drawing in assets/art/home
    screen: str


@dataclass(frozen=True, kw_only=True)
class GameListing:
    """How a game is offered. It names classes as `module:Class`, so that none slows the launch."""

    name: str
    blurb: str
    suits: str
    minutes: int  # for a full game, as `./run bench lengths` finds it
    innings: int = 9  # in a full game, which is what set-up first offers
    die: Die
    box_colour: str = GREEN
    edition: str = ""  # its side of a switch, where two games come in one box
    edition_of: str = ""  # the key of the game whose box it comes in
    rulebook: Path
    form: str
    presenter: str
    pennant_race: bool = False  # its organiser has managers' styles
    lessons_first: bool = False  # a person's first game of it offers its lessons
    competition_extras: str = ""  # what it adds to the competition screens, if anything
    home_entries: tuple[HomeEntry, ...] = ()

    def presenter_for(
        self, timeline: "Timeline[Any]", book: "Scorebook", looks: "Mapping[str, Look]"
    ) -> "Presenter[Any]":
        presenter: Presenter[Any] = resolve_name(self.presenter)(timeline, book, looks)
        return presenter


Listings = Mapping[str, GameListing]  # by each game's key
