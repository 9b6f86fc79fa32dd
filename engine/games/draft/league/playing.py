"""A fixture as a game: set up to be played by hand, or simulated."""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.events import Step
from engine.core.playout import play_out
from engine.core.prompts import PASS, Roll
from engine.core.teams import Side
from engine.games.draft.club import STARTERS, Club, DraftOptions, DraftSetup
from engine.games.draft.game import DRAFT
from engine.games.draft.league.league import League
from engine.games.draft.league.result import Result, result_of
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import Season
from engine.games.draft.managers import PageManager
from engine.games.draft.rules import DraftRules
from engine.games.draft.state import State
from engine.scoring.scorebook import Scorebook


class Played(NamedTuple):
    """`Timeline.resume(DRAFT, setup, fixture.seed, steps, state)` is the game itself."""

    fixture: Fixture
    setup: DraftSetup
    steps: list[Step]
    state: State
    result: Result


def setup_for(league: League, fixture: Fixture, starters: tuple[int, int] = (0, 0)) -> DraftSetup:
    """A starter's number, in place of 0, takes him out of turn."""

    def club(side: Side) -> Club:
        member = league.members[fixture.clubs[side]]
        starter = starters[side] or member.page.rotation[fixture.turns[side] % STARTERS]
        return replace(member.club, starter=starter, leash=member.page.leash)

    options = DraftOptions(innings=league.innings, free_changes=False)
    return DraftSetup(options=options, away=club(Side.AWAY), home=club(Side.HOME))


def manager_for(league: League, fixture: Fixture, side: Side, rules: DraftRules) -> PageManager:
    page = league.members[fixture.clubs[side]].page
    return PageManager(rules, Random(f"{fixture.seed} manager {side:d}"), page)


def simulate_fixture(league: League, fixture: Fixture) -> Played:
    setup = setup_for(league, fixture)
    rules = DraftRules(setup)
    managers = [manager_for(league, fixture, side, rules) for side in Side]
    steps, state = [], rules.start()
    for answer, after, events in play_out(DRAFT, rules, managers, fixture.seed):
        if answer != PASS:  # the next step declines the call just as well
            prompt = rules.prompt(state)
            steps.append(Step(answer, events, prompt.die if isinstance(prompt, Roll) else "", True))
        state = after
    book = Scorebook(setup.team_names, league.innings, [rules.lineup(side) for side in Side])
    book.extend(steps)
    return Played(fixture, setup, steps, state, result_of(fixture.number, book))


def simulate(
    season: Season, days: int | None = None, playoffs: bool = True, leave: Collection[int] = ()
) -> Iterator[Played]:
    """The games of the next so many days, or all of them, one at a time: stop whenever you like.

    The fixtures numbered in `leave`, such as those being played by hand, are left unplayed.
    """
    last_day = None
    while due := [f for f in season.unplayed if f.number not in leave]:
        if days is not None and last_day is None:
            last_day = due[0].day + days - 1
        if due[0].playoff:  # a day at a time, since each decides the next
            due = [fixture for fixture in due if playoffs and fixture.day == due[0].day]
        due = [fixture for fixture in due if last_day is None or fixture.day <= last_day]
        if not due:
            return
        results = list(season.results.values())
        for fixture in due:
            played = simulate_fixture(season.league, fixture)
            results.append(played.result)
            yield played
        season = Season(season.league, results)
