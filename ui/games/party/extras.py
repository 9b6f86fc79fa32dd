"""Party Ball's characters, on the competition screens."""

from msgspec.structs import replace

from engine.games.party.setup import PRESETS, PartyOptions, PartyTeam
from ui.games.party.words import CHOOSING
from ui.screens.competitions.extras import Extras


class PartyExtras(Extras):
    """Everyone on a team is given a ready-made character."""

    optional_rules = (CHOOSING,)

    def completed(self, team: PartyTeam, options: PartyOptions) -> PartyTeam:
        names = team.players or [f"{team.name} {number}" for number in (1, 2, 3)]
        people = (replace(PRESETS[n % 4], name=name) for n, name in enumerate(names))
        return replace(team, people=tuple(people))
