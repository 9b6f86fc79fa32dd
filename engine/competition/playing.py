"""A fixture as a game: set up for the table, or simulated."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any, NamedTuple

from engine.competition.competition import Competition
from engine.competition.organiser import Organiser
from engine.competition.result import Result, result_of
from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.competition.words import Billing
from engine.core.contest import Contest
from engine.core.events import Step
from engine.core.game import Game, Level, Manager, Rivals
from engine.core.playout import play_out
from engine.core.prompts import PASS, Choice, End, Flick, Roll, takes
from engine.core.teams import Setup, Side
from engine.core.timeline import Timeline, die_of
from engine.match import Match
from engine.scoring.scorebook import Scorebook

Levels = Mapping[int, Level | None]  # by side; None for people


class Simulated(NamedTuple):
    """A fixture that the computer has played to its end."""

    fixture: Fixture
    match: Match[Any]
    result: Result
    ends_day: bool = True


class _BothSides:
    """Each team's own manager, at this level or else at its own."""

    def __init__(
        self,
        organiser: Organiser,
        competition: Competition,
        fixture: Fixture,
        level: Level | None,
        rules: Any,
        _rng: object = None,  # the table offers one, but a fixture has its own luck
    ) -> None:
        seed = competition.seed_for(fixture.number)
        self.managers: list[Manager[Any]] = []
        for side, own in levels_of(competition, fixture, Level.REGULAR).items():
            entrant = competition.entrants[fixture.teams[side]]
            rng = Random(f"{seed} manager {side:d}")
            self.managers.append(organiser.manager(entrant, level or own, rules, rng))

    def choose(self, state: Any, prompt: Choice | Flick) -> str:
        return self.managers[prompt.side].choose(state, prompt)


def levels_of(competition: Competition, fixture: Fixture, for_people: Any = None) -> dict[int, Any]:
    """By side. A team that people run has `for_people` in place of a level."""
    entrants = competition.entrants
    return {side: entrants[team].computer or for_people for side, team in enumerate(fixture.teams)}


def contest_of(organiser: Organiser, state: CompetitionState, fixture: Fixture) -> Contest:
    """A fixture as the table is to play it: at any level, the computer follows a team's orders."""
    both = partial(_BothSides, organiser, state.competition, fixture)
    return Contest(
        rivals=Rivals.SIDES,
        managers={level: partial(both, level) for level in organiser.game.managers},
        occasion=Billing(state, fixture),
        needs_winner=bool(fixture.playoff),
    )


def new_match(game: Game[Any], setup: Setup, seed: int, levels: Levels) -> Match[Any]:
    match = Match(Timeline(game, setup, seed))
    _seat(match, levels)
    return match


def result_from(organiser: Organiser, fixture: int, timeline: Timeline[Any]) -> Result:
    result = result_of(fixture, Scorebook.of(timeline), organiser.numbers_players)
    return organiser.credited(result, timeline.setup)


def finish(
    organiser: Organiser, competition: Competition, fixture: Fixture, match: Match[Any]
) -> None:
    """Hand both sides to the computer, and play to the last out."""
    timeline = match.timeline
    _seat(match, levels_of(competition, fixture, Level.REGULAR))
    manager = _BothSides(organiser, competition, fixture, None, timeline.rules)
    while not isinstance(prompt := timeline.prompt, End):
        if isinstance(prompt, Roll):
            timeline.roll(by_computer=True)
        else:
            answer = manager.choose(timeline.state, prompt)
            flicks = isinstance(prompt, Flick) and answer != PASS
            (timeline.flick if flicks else timeline.play)(answer, by_computer=True)


def hand_back(competition: Competition, fixture: Fixture, match: Match[Any]) -> None:
    """Seat the people again, if the computer has finished their game for them."""
    if match.unattended:
        _seat(match, levels_of(competition, fixture))


def simulate_fixture(organiser: Organiser, state: CompetitionState, fixture: Fixture) -> Simulated:
    """The game that `finish` would make of it, sooner."""
    game, competition = organiser.game, state.competition
    seed, setup = competition.seed_for(fixture.number), organiser.setup(state, fixture)
    match = new_match(game, setup, seed, levels_of(competition, fixture, Level.REGULAR))
    rules, now = match.timeline.rules, match.timeline.state
    managers = _BothSides(organiser, competition, fixture, None, rules).managers
    steps: list[Step] = []
    declined: list[Any] = []
    for answer, after, events in play_out(game, rules, managers, seed):
        prompt, now = rules.prompt(now), after
        # A pass needs no step, since the next answer declines the call just as well. But an
        # answer that the declined call would itself take must have the passes before it.
        if answer == PASS and not events:
            declined.append(prompt)
            continue
        if declined and any(takes(each, answer) for each in declined):
            steps += [Step(PASS, by_computer=True) for _ in declined]
        steps.append(Step(answer, events, die_of(prompt, answer), by_computer=True))
        declined.clear()
    match.timeline = Timeline.resume(game, setup, seed, steps, now)
    return Simulated(fixture, match, result_from(organiser, fixture.number, match.timeline))


def simulate(
    organiser: Organiser,
    state: CompetitionState,
    last_day: int | None = None,
    playoffs: bool = True,
    leave: Collection[int] = (),
    up_to_people: bool = False,
    computer_only: bool = False,
) -> Iterator[Simulated]:
    """The games up to that day, or all of them, one at a time: stop whenever you like.

    The fixtures numbered in `leave`, such as those being played by hand, are left unplayed.
    `computer_only` leaves people's games too. `up_to_people` stops at the first day with one.
    """
    while True:
        ours = state.peoples_games if up_to_people else []
        if ours:
            last_day = ours[0].day - 1
        elif up_to_people and all(map(state.is_out, state.competition.people)):
            return
        due = [fixture for fixture in state.unplayed if fixture.number not in leave]
        if computer_only:
            due = [fixture for fixture in due if not state.is_peoples(fixture)]
        if not due:
            return
        first, results = due[0], []
        if (last_day is not None and first.day > last_day) or (first.playoff and not playoffs):
            return
        day = [fixture for fixture in due if fixture.day == first.day]
        for fixture in day:
            game = simulate_fixture(organiser, state, fixture)
            results.append(game.result)
            yield game._replace(ends_day=fixture is day[-1])
        state = state.after(results)


def _seat(match: Match[Any], levels: Levels) -> None:
    timeline = match.timeline
    for side in Side:
        for seat in timeline.game.sides(timeline.state)[side] or [int(side)]:
            match.seat(seat, levels.get(side))
