"""A league's state of play, in a few words."""

import re
from collections.abc import Container
from itertools import count, pairwise

from engine.core.teams import MAX_NAME_LENGTH
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import Season


def free_name(name: str, taken: Container[str]) -> str:
    """The name, or else the first free one of its line: "Summer 2026" is followed by 2027."""
    numbered = re.fullmatch(r"(.*) ([0-9]{1,8})", name)
    stem, last = (numbered[1], int(numbered[2])) if numbered else (name, 1)
    later = (f"{stem[: MAX_NAME_LENGTH - 10]} {number}" for number in count(last + 1))
    return next(each for each in later if each not in taken) if name in taken else name


def occasion(fixture: Fixture) -> str:
    return fixture.playoff or f"Day {fixture.day}"


def record(season: Season, club: int) -> str:
    """Wins and losses in the regular season, and ties if there were any."""
    row = next(row for row in season.standings if row.club == club)
    return f"{row.wins}–{row.losses}" + f"–{row.ties}" * bool(row.ties)


def progress(season: Season) -> str:
    if season.champion is not None:
        return f"Champions: {season.league.names[season.champion]}"
    if season.bracket:
        return "The final" if season.bracket[2:] else "The semi-finals"
    return f"Day {season.today} of {season.regular[-1].day}"


def how_won(season: Season) -> str:
    final = season.bracket[-1]
    beaten = next(club for club in final.clubs if club != final.winner)
    wins = final.series.wins
    return f"Beat {season.league.names[beaten]} {max(wins)}–{min(wins)} in the final"


def tie_breaks(season: Season) -> list[str]:
    """For each row of the standings, what puts it above the next, if winning share does not."""
    found = []
    for above, below in pairwise(season.standings):
        merits = zip(("", "Games", "Run diff.", "Runs"), above.merit, below.merit, strict=True)
        reason = next((reason for reason, a, b in merits if a != b), "Joined first")
        found.append(reason if above.games else "")
    return [*found, ""]
