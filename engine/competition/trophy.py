"""What a champion is given to keep."""

from msgspec import Struct

from engine.competition.competition import Kind
from engine.competition.state import CompetitionState
from engine.competition.words import how_won
from engine.core.teams import Team


class Trophy(Struct, frozen=True):
    """All that a ceremony, a shelf or a certificate says of a competition that has been won."""

    name: str  # of the competition
    kind: Kind
    team: Team  # without its cards
    how: str
    by_people: bool


def trophy_of(state: CompetitionState) -> Trophy | None:
    if state.champion is None:
        return None
    competition = state.competition
    winner = competition.entrants[state.champion]
    team = Team(**{name: getattr(winner.team, name) for name in Team.__struct_fields__})
    return Trophy(competition.name, competition.kind, team, how_won(state), not winner.computer)
