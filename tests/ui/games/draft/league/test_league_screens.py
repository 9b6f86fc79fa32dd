import csv
import weakref
from gc import collect

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks._season import ready_league
from engine.core.teams import HOME
from engine.games.draft.club import CAP
from engine.games.draft.page import DEFENCE_CALLS, ManagerPage
from engine.games.draft.ready_clubs import ready_clubs
from saves import fixtures
from saves.competitions import CompetitionStore
from saves.database import StorageError
from saves.running import simulate
from tests.systems import open_pdf
from tests.ui.driver import (
    buttons,
    click,
    dialog,
    pick_file,
    play_on,
    press,
    settle,
    simulate_all,
    tab_to,
)
from tests.ui.picking_people import pick_people
from ui.games.draft.league.manager_page import ManagerScreen
from ui.games.draft.room.clubs import ClubsScreen
from ui.screens.competitions.screen import CompetitionScreen
from ui.screens.game_over import GameOverScreen
from ui.screens.replay import ReplayScreen
from ui.screens.results.ceremony import CeremonyScreen

Key = Qt.Key


@pytest.fixture
def idle(qtbot):
    """Waits for the league on top to be up to date, and gives it, past any ceremony."""

    def wait(window):
        def up_to_date():
            if isinstance(window.current, CeremonyScreen):
                click(window.current, "Done")
            return hasattr(window.current, "live") and not window.current.live.busy

        qtbot.waitUntil(up_to_date, timeout=60_000)
        return window.current

    return wait


@pytest.fixture
def opened(idle):
    """Makes a league of four, the first a person's, and opens it from the lobby."""

    def open_league(window, rounds=1, days=0, rival=False):
        league = ready_league(4, rounds, seed=7, innings=2).with_entrant(0, computer=None)
        league = league.with_entrant(3, computer=None) if rival else league
        store = CompetitionStore(window.database)
        list(simulate(store, store.create(replace(league, name="<b>Kitchen")).id, days))
        click(window.current, "Cups and leagues")
        click(window.current, "Open")
        return idle(window)

    return open_league


def new_league(window):
    click(window.current, "Cups and leagues")
    click(window.current, "New cup or league")
    window.current.game.setCurrentText("Draft League")
    click(window, "League")
    return window.current


def turn_to(screen, name):
    screen.tabs.setCurrentWidget(screen.pages[name])
    return screen.pages[name]


def test_a_club_is_drafted_plays_a_game_and_its_league_runs_to_a_champion(qtbot, launch, idle):
    window = launch()
    click(window.current, "Draft room")
    click(window.current, "Start the draft")
    room = window.current
    qtbot.waitUntil(lambda: room.waits_for_a_person and room.browser.pool is not None)
    room.browser.search.setText("ruth 1920")
    click(room.browser.button)
    qtbot.waitUntil(lambda: room.waits_for_a_person)
    click(room, "Auto-pick the rest")
    qtbot.waitUntil(lambda: isinstance(window.current, ClubsScreen), timeout=60_000)

    window = launch()
    form = new_league(window)
    for box, value in ((form.teams, 4), (form.rounds, 1), (form.innings, 2)):
        box.setValue(value)
    click(form.start)
    screen = idle(window)
    ours = screen.live.competition.entrants[0]
    assert not ours.computer and "Babe Ruth 1920" in [card.title for card in ours.team.cards]

    fixture = screen.live.saved.next_game
    click(screen, "Play this game")
    idle(window)
    click(dialog(window), "Play ball!")
    timeline = window.current.session.timeline
    play_on(qtbot, window, lambda table: click(table.controls.primary))
    click(window.current, "Done")
    assert idle(window).live.state.results[fixture.number].runs == timeline.state.situation.runs

    simulate_all(screen, "The season")
    assert idle(window).status.text() == "The semi-finals"
    simulate_all(screen, "The playoffs")
    state = idle(window).live.state
    champion = state.competition.names[state.champion]
    assert screen.status.text() == f"Champions: {champion}" and screen.page is screen.playoffs
    assert f"{champion} win 3–" in screen.playoffs.bracket.accessibleDescription()

    click(screen, "Next season")
    following = idle(window).live
    assert (following.competition.name, following.state.results) == ("Sandlot League 2", {})
    assert following.competition.entrants == state.competition.entrants
    assert following.competition.seed != state.competition.seed


def test_a_league_goes_from_its_making_to_its_champion_by_keyboard_alone(qtbot, window, idle):
    def use(control, *keys):
        tab_to(window, control)
        for key in keys or [Key.Key_Return]:
            press(window, key)

    use(buttons(window.current)["Cups and leagues"])
    press(window, Key.Key_Return)
    form = window.current
    use(form.game, *[Key.Key_Down] * 5)
    use(form.kind.tiles["cup"], Key.Key_Right)
    for box, downs in ((form.rounds, 1), (form.innings, 8)):
        use(box, *[Key.Key_Down] * downs)
    use(form.start)
    idle(window)
    press(window, Key.Key_Return)
    idle(window)
    QTest.keyClick(dialog(window).focusWidget(), Key.Key_Return)
    play_on(qtbot, window, lambda table: press(window, Key.Key_Space))
    use(buttons(window.current)["Done"])
    assert len(idle(window).live.state.results) == 1
    for stage in ("The season", "The playoffs"):
        use(buttons(idle(window))[stage])
        if question := dialog(window):
            QTest.keyClick(buttons(question)["Play ours for us too"], Key.Key_Space)
    assert idle(window).live.state.champion is not None


def test_a_game_is_left_half_done_resumed_and_then_undone(launch, opened, idle):
    window = launch()
    screen = opened(window)
    fixture = screen.live.saved.next_game
    click(screen, "Play this game")
    idle(window)
    dialog(window).starters[fixture.teams.index(0)].setCurrentIndex(3)
    click(dialog(window), "Play ball!")
    window.current.session.proceed()
    steps = list(window.current.session.timeline.steps)
    window.back()
    simulate_all(idle(window), "The season")
    click(idle(window), "The season")
    assert "under way" in dialog(window).text()

    window = launch()
    click(window.current, "Cups and leagues")
    click(window.current, "Open")
    screen = idle(window)
    assert turn_to(screen, "Schedule").list.table.rows[fixture.number - 1][3] == "Under way"
    click(screen, "Resume")
    session = window.current.session
    assert session.timeline.steps[: len(steps)] == steps
    setup = session.timeline.setup
    assert (setup.away, setup.home)[fixture.teams.index(0)].starter == 4
    session.concede(HOME)
    window.back(2 if isinstance(window.current, GameOverScreen) else 1)
    simulate_all(idle(window), "The playoffs")
    assert idle(window).live.state.champion is not None

    turn_to(screen, "Schedule").list.selectRow(fixture.number - 1)
    click(screen, "Reopen…")
    assert "playoff games" in dialog(window).informativeText()
    click(dialog(window), "Reopen")
    click(window.current, "Undo")
    window.back()
    assert idle(window).status.text() == "Day 1 of 3"
    assert sum(row.wins for row in screen.live.state.standings) == 5
    simulate_all(screen, "Simulate the rest")
    assert idle(window).live.state.in_playoffs


def test_a_day_a_week_and_the_games_before_ones_own(window, opened, idle):
    screen = opened(window, rounds=4)
    simulate_all(screen, "A day")
    assert idle(window).status.text() == "Day 2 of 12"
    simulate_all(screen, "A week")
    assert idle(window).status.text() == "Day 9 of 12"
    screen.live.simulate_one(screen.live.saved.next_game)
    click(idle(window), "Up to my game")
    saved = idle(window).live.saved
    assert saved.state.today == saved.next_game.day == 10


def test_a_simulation_shows_its_progress_and_stops_with_its_games_kept(qtbot, window, opened, idle):
    screen = opened(window, rounds=100)
    simulate_all(screen, "The season")
    qtbot.waitUntil(lambda: screen.bar.value() > 0, timeout=30_000)
    assert screen.bar.isVisible() and "Play this game" not in buttons(screen)
    click(screen, "Stop")
    shown = idle(window).live.state.results
    assert 0 < len(shown) < 600 and not screen.bar.isVisible()
    assert CompetitionStore(window.database).load(1).state.results == shown


def test_a_failed_save_is_told_and_earlier_games_stand(window, opened, idle, monkeypatch):
    def write_five(connection, game, write=fixtures.write_game):
        if (game_id := write(connection, game)) > 5:
            raise StorageError("the disk is full")
        return game_id

    monkeypatch.setattr(fixtures, "write_game", write_five)
    simulate_all(opened(window), "The season")
    assert len(idle(window).live.state.results) == 4
    assert "the disk is full" in dialog(window).text()


def test_a_managers_page_is_shown_only_when_asked_for_and_is_kept(window, opened, idle):
    screen = opened(window, rival=True)
    screen.front.list.selectRow(1)
    assert "Manager’s page…" not in buttons(screen)
    screen.front.list.selectRow(0)
    click(screen, "Manager’s page…")
    assert not window.findChildren(ManagerScreen)
    click(dialog(window), "Show my page")
    page = window.current
    for _ in range(2):
        page.rotation.shift(1)
    page.bullpen.shift(1)
    page.leash.setCurrentIndex(2)
    page.steals.setCurrentIndex(2)
    for tick in (page.bunts, page.defence["infield:in"]):
        tick.click()
    click(page, "Hide my page")
    assert not window.findChildren(ManagerScreen)
    assert idle(window).live.competition.entrants[0].orders == ManagerPage(
        rotation=(2, 3, 1, 4, 5),
        leash="long",
        bullpen=(7, 6, 8, 9),
        defence=DEFENCE_CALLS[1:],
        steals="aggressive",
        bunts=True,
    )


def test_a_roster_over_the_cap_is_marked_and_cannot_be_kept(qtbot, window, opened, idle):
    def build():
        click(idle(window), "Change roster…")
        qtbot.waitUntil(lambda: window.current.browser.pool is not None)
        return window.current

    click(opened(window), "Team page")
    builder = build()
    builder.men.list.setCurrentRow(8)
    click(builder, "Release")
    builder.browser.search.setText("ruth 1920")
    click(builder, "Sign")
    window.back()
    builder = build()
    assert [line.card.title for line in builder.men.list.lines if line.marked] == ["Babe Ruth 1920"]
    assert "Over the" in builder.status.text() and "Keep this roster" not in buttons(builder)

    for place in (9, 10, 11):
        builder.men.list.setCurrentRow(place)
        click(builder, "Release")
    click(builder, "Fill the rest")
    qtbot.waitUntil(lambda: not builder.roster.empty_spots)
    click(builder, "Batting order ›")
    builder.editor.batting.shift(1)
    club = builder.editor.club
    click(builder, "Keep this roster")
    assert idle(window).live.competition.entrants[0].team == club
    assert club.payroll <= CAP and "Babe Ruth 1920" in [card.title for card in club.lineup]
    window.back()
    simulate_all(idle(window), "A day")
    click(idle(window), "Team page")
    assert "Change roster…" not in buttons(idle(window))


def test_twelve_clubs_with_names_of_their_own_one_of_them_auto_built(qtbot, window, idle):
    form = new_league(window)
    form.teams.setValue(12)
    form.tabs.setCurrentIndex(1)
    form.rows[0].name.setText(" 1910s  AVIATORS")
    click(form.start)
    assert form.problem.text() == "Each team needs a name of its own."
    form.rows[0].name.setText("Mudville")
    pick_people(form.rows[0].people, "Mia, Dad")
    last = form.rosters[11]
    last.list.setFocus()
    press(window, Key.Key_Down)
    qtbot.waitUntil(lambda: not last.building)
    click(form.start)
    first, *_, last = members = idle(window).live.competition.entrants
    assert (len(members), first.team.name, first.team.players) == (12, "Mudville", ("Mia", "Dad"))
    assert last.team.cards not in [club.cards for club in ready_clubs()]


def test_a_leader_leads_to_his_page_and_on_to_a_box_score_and_replay(window, opened, idle):
    screen = opened(window, days=3)
    hits = turn_to(screen, "Leaders").boards["Hits"]
    name, _, most = hits.leaders.table.rows[0]
    batting = turn_to(screen, "Batting")
    batting.order.setCurrentText("Sort by H")
    table = batting.list.table
    assert (table.rows[0][0], table.rows[0][table.header.index("H")]) == (name, most)

    turn_to(screen, "Leaders")
    hits.setFocus()
    press(window, Key.Key_Return)
    player = idle(window)
    table = player.games.table
    assert player.heading.text().startswith(name)
    assert sum(int(row[table.header.index("H")]) for row in table.rows[:-1]) == int(most)
    click(player, "Box score")
    assert isinstance(window.current, GameOverScreen)
    click(window.current, "Replay")
    assert isinstance(window.current, ReplayScreen)
    window.back()
    click(window.current, "Done")
    assert idle(window) is player


@pytest.mark.parametrize("name", ["Standings", "Schedule", "Leaders", "Pitching", "Playoffs"])
def test_a_page_prints_and_exports(window, opened, tmp_path, name):
    screen = opened(window, days=4)
    table = turn_to(screen, name).report().table
    click(screen, "Export CSV…")
    pick_file(window, tmp_path / "page.csv")
    with (tmp_path / "page.csv").open(encoding="utf-8-sig", newline="") as file:
        saved = list(csv.DictReader(file))
    for row, cells in zip(saved, table.rows, strict=True):
        shown = dict(zip(table.header, cells, strict=True))
        if score := shown.pop("Score", ""):
            assert score == f"{row['Visitors R']}–{row['Home R']}"
        assert all(row[heading] == cell.strip("–") for heading, cell in shown.items())
    click(screen, "Print…")
    dialog(window).save_pdf(str(tmp_path / "page.pdf"))
    with open_pdf(tmp_path / "page.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert f"<b>Kitchen: {name.lower()}" in text and "1900s Pioneers" in text


def test_a_league_is_renamed_and_deleted_and_its_screen_freed(window, opened):
    screen = weakref.ref(opened(window, days=1))
    window.back()
    lobby = window.current
    click(lobby, "Rename…")
    dialog(window).setTextValue("  Summer   2026 ")
    dialog(window).accept()
    assert lobby.list.card_at(0)[:2] == ("Summer 2026", "Draft League · 4 teams · 2 games")
    click(lobby, "Delete…")
    click(dialog(window), "Delete")
    assert set(buttons(lobby)) == {"‹ Back", "New cup or league"}
    assert CompetitionStore(window.database).summaries() == []
    settle()
    collect()
    assert screen() is None and not window.findChildren(CompetitionScreen)
