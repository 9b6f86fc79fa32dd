"""All that the window knows of a game until somebody chooses it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from ui.table.dice import Die

if TYPE_CHECKING:
    from engine.core.timeline import Timeline
    from ui.table.presenter import Presenter


@dataclass(frozen=True, kw_only=True)
class GameListing:
    """How a game is offered. It names classes as `module:Class`, so that none slows the launch."""

    name: str
    blurb: str
    suits: str
    takes: str
    die: Die
    rulebook: Path
    form: str
    presenter: str
    pennant_race: bool = False  # its organiser has managers' styles
    competition_extras: str = ""  # what it adds to the competition screens, if anything
    home_entries: Mapping[str, str] = field(default_factory=dict)  # screens, by their buttons

    def presenter_for(self, timeline: "Timeline[Any]") -> "Presenter[Any]":
        presenter: Presenter[Any] = resolve_name(self.presenter)(timeline)
        return presenter


Listings = Mapping[str, GameListing]  # by each game's key
