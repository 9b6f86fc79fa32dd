"""How Draft League is offered."""

from typing import Final

from assets import ASSETS
from ui.art.inks import NAVY
from ui.table.board.dice import Die
from ui.table.listing import GameListing, HomeEntry

DRAFT_ROOM: Final = "ui.games.draft.room.lobby:DraftLobbyScreen"
NEW_SEASON: Final = "ui.games.draft.real.new_season:NewSeasonScreen"
DRAFT: Final = GameListing(
    name="Draft League",
    blurb="Draft real seasons under a salary cap, and manage them with a hundred-sided roll.",
    suits="Managers, 12 and up",
    minutes=10,
    die=Die("0", NAVY, shape="d10"),
    box_colour="#b48ad9",
    rulebook=ASSETS / "rules" / "draft.md",
    form="ui.games.draft.form:DraftForm",
    presenter="ui.games.draft.presenter:DraftPresenter",
    competition_extras="ui.games.draft.league.extras:DraftExtras",
    home_entries=(
        HomeEntry("Draft room", "Pick a club from real seasons", "clipboard", DRAFT_ROOM),
        HomeEntry("Real seasons", "Play any year since 1901 again", "calendar", NEW_SEASON),
    ),
)
