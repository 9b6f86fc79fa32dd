"""A fixture at the table, where the computer still follows each club's page."""

from dataclasses import replace
from random import Random

from engine.core.game import Game, Level
from engine.core.prompts import Choice, End, Flick, Roll
from engine.core.teams import Side
from engine.games.draft.game import DRAFT
from engine.games.draft.league.league import League
from engine.games.draft.league.playing import manager_for
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.rules import DraftRules
from engine.games.draft.state import State
from engine.match import Match


class _BothDugouts:
    def __init__(self, league: League, fixture: Fixture, rules: DraftRules) -> None:
        self._managers = [manager_for(league, fixture, side, rules) for side in Side]

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        return self._managers[prompt.side].choose(state, prompt)


def league_game(league: League, fixture: Fixture) -> Game[State]:
    """Draft League, with the two clubs' pages in place of the Regular manager."""

    def regular(rules: DraftRules, rng: Random) -> _BothDugouts:
        return _BothDugouts(league, fixture, rules)

    return replace(DRAFT, managers={**DRAFT.managers, Level.REGULAR: regular})


def finish(match: Match[State]) -> None:
    """Hand both sides to the computer, and play to the last out."""
    timeline = match.timeline
    for side in Side:
        match.seat(side, Level.REGULAR)
    manager = timeline.game.managers[Level.REGULAR](timeline.rules, Random())
    while not isinstance(prompt := timeline.prompt, End):
        if isinstance(prompt, Roll):
            timeline.roll(by_computer=True)
        else:
            timeline.play(manager.choose(timeline.state, prompt), by_computer=True)
