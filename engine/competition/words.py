"""A competition's state of play, in a few words."""

import re
from collections.abc import Container
from itertools import count
from typing import NamedTuple

from engine.competition.bracket import Matchup
from engine.competition.competition import Entrant
from engine.competition.result import Result
from engine.competition.schedule import Fixture
from engine.competition.series import Series
from engine.competition.state import CompetitionState
from engine.core.names import isolated
from engine.core.teams import MAX_NAME_LENGTH, Side


class Billing(NamedTuple):
    """What a game is being played for."""

    state: CompetitionState  # as it was when the game was opened
    fixture: Fixture

    @property
    def title(self) -> str:
        return f"{self.state.competition.name}: {self.fixture.name}"

    @property
    def stake(self) -> str:
        """Such as "Semi-final", or "Game 2 of 3: Reds lead 1–0"."""
        return self._with_series()

    @property
    def is_playoff(self) -> bool:
        return bool(self.fixture.playoff)

    @property
    def tier(self) -> int:
        return self.state.competition.tier

    @property
    def title_for(self) -> list[Side]:
        """The sides whom a win would make champions."""
        return [side for side in Side if self._crowns(side)]

    def _crowns(self, side: Side) -> bool:
        """In a replay the state has later results too, so it must be the team's last game."""
        after = self.state.after([Result(self.fixture.number, (0, 0), side)])
        team, fixtures = self.fixture.teams[side], after.fixtures.values()
        later = any(each.day > self.fixture.day and team in each.teams for each in fixtures)
        return after.champion == team and not later

    def outcome(self, winner: Side | None) -> str:
        """As `stake`, once the game has ended so."""
        return self._with_series(None if winner is None else self.fixture.teams[winner])

    def leaves_more(self, runs: tuple[int, int], winner: Side | None) -> bool:
        """Whether people will still have games to play, once this one has ended so."""
        after = self.state.after([Result(self.fixture.number, runs, winner)])
        return after.champion is None and not all(map(after.is_out, after.competition.people))

    def _with_series(self, *winners: int | None) -> str:
        matchup, name = self.state.matchup_of(self.fixture), self.fixture.name
        if not matchup or matchup.series.best_of == 1:
            return name
        before = matchup.series.winners[: matchup.fixtures.index(self.fixture)]
        sides = (None if team is None else matchup.teams.index(team) for team in winners)
        series = Series.of(matchup.series.best_of, (*before, *sides))
        if not series.winners:
            return name
        return f"{name}: {series.summary(names_in(self.state, matchup))}"


def names_in(state: CompetitionState, matchup: Matchup) -> list[str]:
    return ["" if team is None else state.competition.names[team] for team in matchup.teams]


def manager_line(entrant: Entrant, with_level: bool = True) -> str:
    """Such as "Coach Hazel, cautious (Rookie)"."""
    level = f" ({entrant.computer.title()})" if entrant.computer and with_level else ""
    return f"{entrant.manager}, {entrant.style or 'by the book'}{level}" if entrant.manager else ""


def free_name(name: str, taken: Container[str]) -> str:
    """The name, or else the first free one of its line: "Summer 2026" is followed by 2027."""
    numbered = re.fullmatch(r"(.*) ([0-9]{1,8})", name)
    stem, last = (numbered[1], int(numbered[2])) if numbered else (name, 1)
    later = (f"{stem[: MAX_NAME_LENGTH - 10]} {number}" for number in count(last + 1))
    return next(each for each in later if each not in taken) if name in taken else name


def progress(state: CompetitionState) -> str:
    if state.champion is not None:
        return f"Champions: {isolated(state.competition.names[state.champion])}"
    if not state.in_playoffs:
        return f"Day {state.today} of {state.regular[-1].day}"
    if state.competition.kind == "series":
        return Billing(state, state.unplayed[0]).stake
    matchup = next(each for each in state.matchups if not each.series.over)
    if any(entrant.league for entrant in state.competition.entrants):
        return "The final" if matchup in state.bracket[-1] else "The playoffs"
    if matchup.name[-1].isdigit():
        return matchup.name
    return f"The {matchup.name.lower()}" + ("" if matchup in state.bracket[-1] else "s")


def how_won(state: CompetitionState) -> str:
    if not state.bracket:
        return f"Finished first, at {state.standings[0].record}"
    final = state.bracket[-1][0]
    beaten = names_in(state, final)[1 - final.teams.index(final.winner)]
    score = final.series.wins
    if final.series.best_of == 1:
        score = state.results[final.fixtures[-1].number].runs
    where = "in the series" if state.competition.kind == "series" else "in the final"
    return f"Beat {isolated(beaten)} {max(score)}–{min(score)} {where}"
