"""People's games are simulated only when they say so, and they come through a lost database."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QMessageBox

from engine.competition.result import BATTING, Result
from engine.core.game import Level
from engine.games import game_named
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.location import database_path
from tests.engine.competition.contests import contest
from tests.ui.driver import buttons, click, dialog, simulate_all, turn_to
from ui.screens.competitions.opening import open_competition
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.playing import TableScreen


def four_teams(window, **format_):
    """The first is a person's."""
    setup, lettered = game_named("wab-basic").exhibition(), contest(4, **format_)
    entrants = tuple(
        replace(each, team=replace(setup.away, name=each.team.name), computer=Level.REGULAR)
        for each in lettered.entrants
    )
    competition = replace(lettered, entrants=entrants, options=replace(setup.options, innings=1))
    saved = CompetitionStore(window.database).create(competition.with_entrant(0, computer=None))
    return open_competition(window, saved.id)


def played(screen):
    state = screen.live.state
    return [state.fixtures[number].teams for number in state.results]


@pytest.mark.parametrize(
    ("rounds", "button", "games"), [(0, "A day", 1), (0, "The cup", 1), (1, "The season", 3)]
)
def test_only_the_computers_games_are_played(window, reach, rounds, button, games):
    four_teams(window, rounds=rounds)
    click(reach(window, CompetitionScreen), button)
    assert played(screen := reach(window, CompetitionScreen)) == []
    click(dialog(window), "Only the computer’s games")
    assert len(played(reach(window, CompetitionScreen))) == games
    assert not any(0 in teams for teams in played(screen))


@pytest.mark.parametrize(("answer", "left"), [("Take it back", 5), ("Take back all 3 of ours", 3)])
def test_games_played_for_people_can_be_taken_back(window, reach, answer, left):
    four_teams(window, rounds=1)
    simulate_all(reach(window, CompetitionScreen), "The season")
    screen = reach(window, CompetitionScreen)
    turn_to(screen.tabs, "Schedule")
    screen.page.list.selectRow(
        next(n for n, f in enumerate(screen.page.list.items) if 0 in f.teams)
    )
    click(screen, "Reopen…")
    click(dialog(window), answer)
    assert len(played(reach(window, CompetitionScreen))) == left
    click(screen.page, "Play")
    assert reach(window, TableScreen).session.timeline.steps == []


def test_a_game_that_the_computer_finished_goes_back_to_its_people(window, reach):
    four_teams(window, rounds=1)
    click(reach(window, CompetitionScreen), "Play this game")
    session = reach(window, TableScreen).session
    session.answer("ball")
    seats, number = dict(session.match.computers), session.saved.occasion.fixture.number
    window.back()
    screen = reach(window, CompetitionScreen)
    turn_to(screen.tabs, "Schedule")
    screen.page.list.selectRow(number - 1)
    simulate_all(screen, "Simulate the rest")
    reach(window, CompetitionScreen).page.list.selectRow(number - 1)
    click(screen, "Reopen…")
    click(dialog(window), "Reopen")
    assert reach(window, TableScreen).session.match.computers == seats


@pytest.mark.parametrize("backed_up", ["before the league", "before the game", "in the game"])
def test_a_league_game_rejoins_its_fixture_after_a_restore(window, reach, qtbot, backed_up):
    def back_up(moment):
        if moment == backed_up:
            window.database.back_up()

    back_up("before the league")
    four_teams(window, rounds=1)
    back_up("before the game")
    click(reach(window, CompetitionScreen), "Play this game")
    session = reach(window, TableScreen).session
    session.answer("ball")
    back_up("in the game")
    database_path().unlink()
    session.answer("strike")
    for answer in ("Restore the backup", "OK"):
        qtbot.waitUntil(
            lambda answer=answer: (
                isinstance(box := dialog(window), QMessageBox) and answer in buttons(box)
            )
        )
        click(dialog(window), answer)
    session = reach(window, TableScreen).session
    assert [step.answer for step in session.timeline.steps[:2]] == ["ball", "strike"]
    session.concede(0)
    saved = CompetitionStore(Database()).load(1)
    assert list(saved.state.results) == [session.saved.occasion.fixture.number]
    assert not [game for game in window.games.summaries() if not game.competition]


def test_eleven_who_share_a_lead_can_all_be_found(window, reach):
    four_teams(window, rounds=1)
    screen = reach(window, CompetitionScreen)
    one_homer = [int(count == "home_runs") for count in BATTING]
    lines = tuple((f"Hitter {n}", *one_homer) for n in range(11))
    state = screen.live.state.after([Result(1, (11, 0), 0, (lines, ()))])
    screen.live.saved.state.results.update(state.results)
    turn_to(screen.tabs, "Leaders")
    board = screen.page.boards["Home runs"]
    assert board.leaders.table.rows == [["11 tied", "", "1"]]
    board.activated.emit(board.model().index(0, 0))
    assert dialog(window).list.model().rowCount() == 11
