import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.games.draft.real import seasons
from saves.competitions import CompetitionStore
from tests.ui.driver import buttons, click, dialog, open_form, simulate_all, turn_to
from ui.games.draft.club_editor import ClubEditor
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.results.ceremony import CeremonyScreen


@pytest.fixture
def idle(qtbot):
    def wait(window):
        def done():
            return isinstance(window.current, CeremonyScreen) or not window.current.live.busy

        qtbot.waitUntil(done, timeout=120_000)
        return window.current

    return wait


def find(window, button, text):
    click(button)
    finder = dialog(window)
    QTest.keyClicks(finder.search, text)
    QTest.keyClick(finder.search, Qt.Key.Key_Return)
    return finder


def test_two_real_clubs_meet_with_a_man_from_the_bench(window):
    form = open_form(window, "draft")
    find(window, form.clubs[0].real, "27 yankees")
    find(window, form.clubs[1].real, "35 crawfords")
    form.clubs[0].edit.click()
    editor = dialog(window).findChild(ClubEditor)
    editor.batting.setCurrentRow(editor.club.positions.index("C"))
    choice = editor.bench.findText("Benny Bengough", Qt.MatchFlag.MatchStartsWith)
    editor.bench.activated.emit(choice)
    click(dialog(window), "Done")
    click(window.current.play)
    setup = window.current.session.timeline.setup
    clubs = {club.name: [card.name for card in club.lineup] for club in (setup.away, setup.home)}
    assert "Benny Bengough" in clubs["1927 New York Yankees"]
    assert "Pat Collins" not in clubs["1927 New York Yankees"]
    assert "Josh Gibson" in clubs["1935 Pittsburgh Crawfords"]
    window.back()
    assert {each.club.name for each in open_form(window, "draft").clubs} == set(clubs)


def test_a_search_that_finds_nobody_chooses_nobody(window):
    form = open_form(window, "draft")
    before = form.clubs[0].club
    finder = find(window, form.clubs[0].real, "27 mets")
    assert finder.isVisible() and "Choose" not in buttons(finder)
    assert form.clubs[0].club == before and "No club" in finder.found.text()


def test_a_real_season_goes_to_its_champion_through_a_quit(qtbot, launch, idle, monkeypatch):
    monkeypatch.setattr(seasons, "games_in", lambda year: 8)  # to be quick
    window = launch()
    click(window, "Real seasons")
    click(window.current, "Manage this club")
    screen = idle(window)
    (ours,) = screen.live.competition.people
    assert screen.live.competition.names[ours] == "New York Yankees"
    header, rows = screen.front.report().table
    assert (
        next(row for row in rows if row[0] == "New York Yankees")[header.index("Real")] == "110–44"
    )
    simulate_all(screen, "A week")
    played = dict(idle(window).live.state.results)

    window = launch()
    click(window, "Cups and leagues")
    click(window.current, "Open")
    qtbot.waitUntil(lambda: hasattr(window.current, "live"))
    screen = idle(window)
    assert screen.live.state.results == played
    click(screen, "Play this game")
    qtbot.waitUntil(lambda: dialog(window) is not None)
    click(dialog(window), "Play ball!")
    window.current.session.concede(0)
    click(window.current, "Done")
    simulate_all(idle(window), "The season")
    turn_to(idle(window).tabs, "Leaders")
    assert screen.page.boards["Home runs"].real.text() == "Really: Babe Ruth, 60"
    screen.page.league.setCurrentIndex(1)
    assert screen.page.boards["Home runs"].real.text() == "Really: Hack Wilson and Cy Williams, 30"
    simulate_all(screen, "The playoffs")
    assert isinstance(idle(window), CeremonyScreen)
    state = screen.live.state
    *_, final = state.matchups
    assert {state.competition.entrants[team].league for team in final.teams} == {"AL", "NL"}
    assert state.champion in final.teams and 4 <= len(final.fixtures) <= 7


@pytest.fixture
def yankees(window, idle, monkeypatch):
    monkeypatch.setattr(seasons, "games_in", lambda year: 8)
    click(window, "Real seasons")
    click(window.current, "Manage this club")
    return idle(window)


def put_in(editor, position, name):
    editor.batting.setCurrentRow(editor.club.positions.index(position))
    editor.bench.activated.emit(editor.bench.findText(name, Qt.MatchFlag.MatchStartsWith))


def test_a_manager_picks_a_lineup_for_good_and_then_leaves_it_to_the_club(window, yankees, idle):
    def games_of_durst():
        simulate_all(yankees, "A day")
        stats = idle(window).live.statistics(False)
        (durst,) = (m for m in stats.hitters[ours].values() if m.name == "Cedric Durst")
        return len(durst.games)

    (ours,) = yankees.live.competition.people
    click(yankees, "Lineup…")
    put_in(dialog(window).editor, "1B", "Cedric Durst")
    dialog(window).stands.setChecked(True)
    click(dialog(window), "Done")
    idle(window)
    assert [games_of_durst(), games_of_durst()] == [1, 2]
    click(yankees, "Lineup…")
    click(dialog(window), "Leave it to the club")
    idle(window)
    assert games_of_durst() == 2


def test_the_lineup_can_be_changed_before_the_first_pitch(qtbot, window, yankees):
    click(yankees, "Play this game")
    qtbot.waitUntil(lambda: dialog(window) is not None)
    asked = dialog(window)
    (lineup,) = (button for button in asked.lineups if button.isEnabled())
    lineup.click()
    editor = asked.findChild(ClubEditor)
    put_in(editor, "1B", "Cedric Durst")
    click(editor.window(), "Done")
    click(asked, "Play ball!")
    setup = window.current.session.timeline.setup
    assert "Cedric Durst" in [card.name for card in (*setup.away.lineup, *setup.home.lineup)]


def test_one_manager_asks_nobody_to_look_away(qtbot, window, yankees):
    click(yankees, "Team page")
    qtbot.waitUntil(lambda: "Manager’s page…" in buttons(window.current))
    click(window.current, "Manager’s page…")
    assert dialog(window) is None and window.current.steals.currentData() == "selective"


def test_ties_for_the_pennants_are_played_off_before_the_final(window, idle, monkeypatch):
    monkeypatch.setattr(seasons, "games_in", lambda year: 2)
    made = replace(seasons.real_season(1927), seed=1)
    window.push(screen := CompetitionScreen(window, CompetitionStore(window.database).create(made)))
    simulate_all(idle(window), "The season")
    assert idle(window).live.saved.next_game.name.endswith("L tie-break")
    simulate_all(screen, "The playoffs")
    assert isinstance(idle(window), CeremonyScreen)
    *tie_breaks, final = screen.live.state.matchups
    assert tie_breaks[-1].winner in final.teams
