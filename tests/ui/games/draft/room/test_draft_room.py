import sys
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.games.draft.club import CAP
from engine.games.draft.documents import SAVED_DRAFTS
from engine.scoring.decisions import decisions
from engine.scoring.scorebook import Scorebook
from saves.documents import Document, DocumentStore
from saves.errors import StorageError
from saves.people import PeopleStore
from tests.ui.driver import buttons, click, dialog, play_on, press, spoken, tab_to
from tests.ui.picking_people import pick_people
from ui.games.draft.room.clubs import ClubsScreen
from ui.screens.new_game import NewGameScreen

Key = Qt.Key


def lobby(window):
    click(window.current, "Draft room")
    return window.current


def start(qtbot, window, clubs=2, people=1):
    room = lobby(window)
    room.count.setValue(clubs)
    for seat in room.clubs.rows[:people]:
        seat.seat.setCurrentIndex(0)
    click(room.start)
    return our_turn(qtbot, window)


def our_turn(qtbot, window):
    """Or the end of the draft."""
    qtbot.waitUntil(
        lambda: isinstance(window.current, ClubsScreen) or window.current.waits_for_a_person,
        timeout=30_000,
    )
    return window.current


def draft(qtbot, window, typed):
    browser = window.current.browser
    browser.search.setText(typed)
    click(browser.button)
    return our_turn(qtbot, window)


def test_a_draft_and_then_its_game_are_both_resumed_half_way(qtbot, launch):
    window = launch()
    room = start(qtbot, window)
    draft(qtbot, window, "ruth 1920")
    for _ in range(8):
        click(room.auto)
        our_turn(qtbot, window)
    half = room.draft

    window = launch()
    assert lobby(window).list.table.rows[0][:2] == ["Foxes, Owls", "Round 10"]
    click(window.current, "Open")
    assert our_turn(qtbot, window).draft == half
    click(window.current, "Auto-pick the rest")
    clubs = our_turn(qtbot, window)
    first, second, *rest = clubs.editor.club.lineup
    press(window, Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    clubs.innings.setValue(3)
    click(clubs.play)
    timeline = window.current.session.timeline
    assert timeline.setup.home.lineup == (second, first, *rest)
    assert "Babe Ruth 1920" in [card.title for card in timeline.setup.home.cards]
    assert max(timeline.setup.home.payroll, timeline.setup.away.payroll) <= CAP

    def carry_on(table):
        click(table.controls.primary)

    play_on(qtbot, window, carry_on, until=lambda: timeline.state.situation.inning == 2)

    window = launch()
    qtbot.waitUntil(lambda: any(text.startswith("Continue") for text in buttons(window.current)))
    click(next(b for text, b in buttons(window.current).items() if text.startswith("Continue")))
    resumed = window.current.session.timeline
    assert (resumed.setup, resumed.steps) == (timeline.setup, timeline.steps)
    play_on(qtbot, window, carry_on)
    assert all(decisions(Scorebook.of(resumed))[:2])

    window = launch(last_game="draft")
    window.push(NewGameScreen(window))
    form = window.current.form
    mine = form.clubs[0].clubs
    mine.setCurrentText("Foxes (drafted)")
    assert form.match().timeline.setup.home.lineup == timeline.setup.home.lineup


def test_a_draft_and_its_game_by_keyboard_alone(qtbot, window):
    for sign in ("Real ballplayers", "Draft room"):
        tab_to(window, buttons(window.current)[sign])
        press(window, Key.Key_Return)
    press(window, Key.Key_Return)
    room = our_turn(qtbot, window)
    tab_to(window, room.browser.search)
    QTest.keyClicks(window.focusWidget(), "pedro 2000")
    press(window, Key.Key_Return)
    press(window, Key.Key_Return)
    assert room.draft.picks[0].title == "Pedro Martinez 2000"
    tab_to(window, our_turn(qtbot, window).rest)
    press(window, Key.Key_Return)
    clubs = our_turn(qtbot, window)
    tab_to(window, clubs.innings)
    press(window, Key.Key_1)
    tab_to(window, clubs.play)
    press(window, Key.Key_Return)
    timeline = window.current.session.timeline
    play_on(qtbot, window, lambda table: press(window, Key.Key_Space))
    assert timeline.finished and timeline.setup.options.innings == 1


def test_people_pick_in_snake_order_and_can_undo(qtbot, window):
    room, turns = start(qtbot, window, clubs=3, people=2), []
    for _ in range(5):
        turns.append(room.heading.text())
        click(room.auto)
        our_turn(qtbot, window)
    names = ("1: Foxes", "1: Owls", "2: Owls", "2: Foxes", "3: Foxes")
    assert turns == [f"Round {name}, your pick" for name in names]
    taken = room.draft.picks[-1]
    assert taken not in room.browser.cards
    click(room.undo)
    assert room.heading.text() == turns[-1] and taken in room.browser.cards
    assert DocumentStore(window.database, SAVED_DRAFTS).load(room.saved.id).body.draft == room.draft


def test_a_pick_over_the_payroll_says_so(qtbot, window):
    room = start(qtbot, window)
    assert room.room.text().startswith("$82.00M of room")
    room.browser.order.setCurrentText("Dearest")
    room.browser.only_affordable.click()
    for _ in range(5):
        room.browser.list.selectRow(0)
        draft(qtbot, window, "")
    room.browser.only_affordable.click()
    room.browser.spot.setCurrentText("Starter")
    assert room.browser.reason.text().startswith("Over the payroll by")
    assert not room.browser.button.isEnabled()


def test_a_failed_save_loses_no_pick(qtbot, window, monkeypatch):
    def fail(store, saved):
        raise StorageError("The disk is full.")

    room = start(qtbot, window)
    with monkeypatch.context() as patch:
        patch.setattr(DocumentStore, "save", fail)
        draft(qtbot, window, "ruth 1920")
    assert "The disk is full." in room.unsaved.words.text()
    click(room, "Try again")
    assert (
        len(DocumentStore(window.database, SAVED_DRAFTS).load(room.saved.id).body.draft.picks) == 3
    )
    assert room.unsaved.isHidden()


def test_clubs_need_their_own_names_and_a_draft_can_be_deleted(qtbot, window):
    room = lobby(window)
    room.clubs.rows[0].name.setText("owls")
    click(room.start)
    assert "name of its own" in dialog(window).text()
    click(dialog(window), "OK")
    room.clubs.rows[0].name.setText("<b>Mia & Co")
    click(room.start)
    our_turn(qtbot, window)
    draft(qtbot, window, "ruth 1920")
    window.back()
    assert room.list.table.rows[0][0] == "<b>Mia & Co, Owls"
    click(room.delete)
    click(dialog(window), "Delete")
    assert room.empty.isVisible() and DocumentStore(window.database, SAVED_DRAFTS).listed() == []


def test_a_drafted_club_keeps_its_people_and_its_colour(qtbot, window):
    room = lobby(window)
    room.clubs.rows[1].seat.setCurrentIndex(0)
    for seat, name in zip(room.clubs.rows, ("Mia", "mia"), strict=True):
        pick_people(seat.people, name)
    click(room.start)
    assert "Mia is with two teams" in dialog(window).text()
    click(dialog(window), "OK")
    room.clubs.rows[1].seat.setCurrentIndex(1)
    click(room.start)
    click(our_turn(qtbot, window), "Auto-pick the rest")
    click(our_turn(qtbot, window).play)
    setup = window.current.session.timeline.setup
    assert (setup.home.players, setup.away.players) == (("Mia",), ())

    window.start_over()
    click(window, "Cups and leagues")
    click(window, "New cup or league")
    window.current.game.setCurrentText("Draft League")
    assert window.current.rows[0].team.players == ("Mia",)
    click(window.current.start)
    teams = window.current.live.competition.teams[:2]
    assert [(team.name, team.colour) for team in teams] == [("Foxes", "red"), ("Owls", "blue")]


def test_the_pool_of_everyone_is_let_go_with_the_draft(qtbot, window):
    room = lobby(window)
    room.pool.setCurrentIndex(1)
    click(room.start)
    pool = weakref.ref(our_turn(qtbot, window).browser.pool)
    assert len(pool().cards) == 44_305
    window.back()
    qtbot.waitUntil(lambda: buttons(window) and pool() is None, timeout=30_000)


def test_a_family_team_drafts_under_its_own_name_colours_and_emblem(launch):
    window = launch()
    rockets = FamilyTeam(
        name="Rockets", colour="teal", trim="gold", emblem="rocket", players=("Mia",)
    )
    PeopleStore(window.database).welcome(rockets.players)
    DocumentStore(window.database, FAMILY_TEAMS).save(Document(rockets))
    room = lobby(window)
    click(spoken(room, "Rockets"))
    click(room.start)
    draft = window.current.saved.body.draft
    while not draft.finished:
        draft = draft.auto_pick()
    assert draft.club(0) == rockets.dress(draft.club(0))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it is an announcement")
def test_the_computers_pick_reaches_a_screen_reader_on_linux(qtbot, window, monkeypatch):
    monkeypatch.setattr("ui.kit.screen_reader.listening", lambda: True)
    room = start(qtbot, window)
    draft(qtbot, window, "ruth 1920")
    pick = room.draft.picks[-1].title
    qtbot.waitUntil(lambda: f"take {pick}" in window.focusWidget().accessibleDescription())
