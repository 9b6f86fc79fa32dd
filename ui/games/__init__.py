"""Each game's look and controls. The window hands this registry down to its screens."""

from typing import Final

from ui.games.commons.listing import COMMONS
from ui.games.draft.listing import DRAFT
from ui.games.party.listing import PARTY
from ui.games.shuffle.listing import SHUFFLE
from ui.games.what_about.listing import ADVANCED, BASIC
from ui.table.listing import Listings

LISTINGS: Final[Listings] = {
    "wab-basic": BASIC,
    "wab-advanced": ADVANCED,
    "commons": COMMONS,
    "party": PARTY,
    "shuffle": SHUFFLE,
    "draft": DRAFT,
}
