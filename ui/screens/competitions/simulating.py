"""Simulating at a button's press. No game is played for people unless they say so."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Final

from PySide6.QtWidgets import QWidget

from engine.competition.schedule import Fixture
from engine.core.names import isolated
from ui.kit import dialogs
from ui.screens.competitions.live import LiveCompetition

_MOST_NAMED: Final = 3


def simulate_days(parent: QWidget, live: LiveCompetition, days: int | None) -> None:
    """So many, or all. The regular season stops short of the playoffs."""
    state = live.state
    due = [fixture for fixture in state.unplayed if fixture.number not in live.saved.entries]
    if not due:
        detail = "Resume it, or pick it in the schedule and simulate the rest."
        dialogs.tell(parent, "Everything is waiting for a game that is under way.", detail)
        return
    last_day = None if days is None else due[0].day + days - 1
    due = [fixture for fixture in due if last_day is None or fixture.day <= last_day]
    simulate = partial(live.simulate, last_day, state.in_playoffs)
    playing = {team for fixture in due for team in fixture.teams}
    if state.in_playoffs and last_day is None:  # a team may be waiting for its opponent
        playing = {team for team in state.order if not state.is_out(team)}
    answers: dict[str, Callable[[], object]] = {}
    if not all(map(state.is_peoples, due)):
        answers["Only the computer’s games"] = partial(simulate, computer_only=True)
    answers["Play ours for us too" if answers else "Play for us"] = partial(
        simulate, computer_only=False
    )
    if people := [team for team in state.competition.people if team in playing]:
        _ask(parent, live, people, answers)
    else:
        simulate(computer_only=True)


def simulate_game(parent: QWidget, live: LiveCompetition, fixture: Fixture) -> None:
    if people := [team for team in live.competition.people if team in fixture.teams]:
        _ask(parent, live, people, {"Play for us": partial(live.simulate_one, fixture)})
    else:
        live.simulate_one(fixture)


def _ask(
    parent: QWidget,
    live: LiveCompetition,
    people: Sequence[int],
    answers: Mapping[str, Callable[[], object]],
) -> None:
    names = " and ".join(isolated(live.competition.names[team]) for team in people)
    whom = names if len(people) <= _MOST_NAMED else f"your {len(people)} teams"
    detail = "A game that it plays can be taken back, with Reopen… in the schedule."
    dialogs.ask(parent, f"Should the computer play for {whom}?", detail, answers)
