"""Whatever a player has made is asked about before it is lost, on leaving and on quitting."""

import pytest
from msgspec.structs import replace

from benchmarks._season import ready_league
from engine.core.game import no_progress
from engine.family import FAMILY_TEAMS
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.collection.search import Query, search
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.shoebox.items import SHOEBOX
from engine.games.draft.documents import SAVED_DRAFTS, DraftAndClubs
from engine.games.draft.drafting.draft import Draft, Seat
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.items import ItemStore
from saves.location import database_path
from tests.saves.mishaps import read_only
from tests.ui.driver import click, dialog, pick_file
from ui.games.commons.builder.import_review import ImportReviewScreen
from ui.games.commons.builder.screen import BuilderScreen
from ui.games.commons.shoebox.screen import ShoeboxScreen
from ui.games.draft.league.manager_page import ManagerScreen
from ui.games.draft.room.picking import PickingScreen
from ui.screens.competitions.new_competition import NewCompetitionScreen
from ui.screens.competitions.opening import open_competition

# Each opens a screen, and gives how to make something there and how to tell that it is stored.


def deck(window, qtbot):
    window.push(builder := BuilderScreen(window, Document(EditableDeck())))
    made = EditableDeck(name="Ours").adding([search(Query("hank aaron"))[0]])
    return lambda: builder.change(made), DocumentStore(Database(), SAVED_DECKS).listed


def draft(window, qtbot):
    two_people = Draft(seats=(Seat(name="Reds"), Seat(name="Blues")))
    window.push(room := PickingScreen(window, Document(DraftAndClubs(two_people))))
    qtbot.waitUntil(lambda: room.waits_for_a_person, timeout=30_000)

    def pick():
        click(room.auto)
        qtbot.waitUntil(lambda: bool(room.draft.picks), timeout=30_000)

    return pick, DocumentStore(Database(), SAVED_DRAFTS).listed


def new_cup(window, qtbot):
    window.push(form := NewCompetitionScreen(window, ()))
    return lambda: click(form.start), CompetitionStore(Database()).summaries


def league(window, qtbot):
    store = CompetitionStore(window.database)
    store.create(ready_league(4, 1, seed=7).with_entrant(0, computer=None))
    live = open_competition(window, 1).live
    qtbot.waitUntil(lambda: not live.busy)
    return live


def managers_page(window, qtbot):
    live = league(window, qtbot)
    before = live.competition
    window.push(page := ManagerScreen(live, 0))
    return page.bunts.toggle, lambda: live.store.load(1).competition != before


def roster(window, qtbot):
    live = league(window, qtbot)
    before = live.competition
    changed = before.with_entrant(0, team=replace(before.teams[0], starter=2))
    return lambda: live.change(lambda _: changed), lambda: live.store.load(1).competition == changed


def open_shoebox(window, qtbot):
    window.push(screen := ShoeboxScreen(window))
    qtbot.waitUntil(screen.body.isEnabled, timeout=30_000)
    return screen


def shoebox(window, qtbot):
    screen, aaron = open_shoebox(window, qtbot), search(Query("hank aaron"))[0]
    return lambda: screen.finder.chosen.emit(aaron), ItemStore(Database(), SHOEBOX).count


def reviewed_import(window, qtbot):
    path = database_path().with_name("cards.csv")
    path.write_text("Year,Player\n1987,Don Mattingly\n1990,Zaphod Beeblebrox\n")
    open_shoebox(window, qtbot).import_file(path)
    qtbot.waitUntil(lambda: isinstance(window.current, ImportReviewScreen), timeout=30_000)

    def add():
        click(window.current.finish)
        click(dialog(window), "OK")

    return add, ItemStore(Database(), SHOEBOX).count


@pytest.mark.parametrize(
    "maker", [deck, draft, new_cup, managers_page, roster, shoebox, reviewed_import]
)
def test_leaving_and_quitting_ask_and_then_save(window, qtbot, message, maker):
    window.database.open()
    make, is_stored = maker(window, qtbot)
    screen = window.current
    with read_only(database_path()):
        make()
        assert not window.close()
        click(message(window, "has not been saved", "read-only"), "Stay")
        window.back()
        question = message(window, "has not been saved")
    assert window.current is screen and not is_stored()
    click(question, "Try again")
    assert window.current is not screen and is_stored()


def test_an_unsaved_deck_can_be_exported(window, qtbot, message, tmp_path):
    window.database.open()
    make, _ = deck(window, qtbot)
    with read_only(database_path()):
        make()
        window.back()
        click(message(window, "Ours"), "Export…")
        pick_file(window, tmp_path / "ours.csv")
    assert not isinstance(window.current, BuilderScreen)
    assert len(read_card_file(tmp_path / "ours.csv", no_progress).rows) == 1


def test_a_team_that_could_not_be_kept_is_asked_about(window, message):
    window.push(form := NewCompetitionScreen(window, ()))
    click(form.picker.add)
    team = dialog(window)
    with read_only(database_path()):
        click(team, "Keep this team")
        click(team, "Cancel")
        question = message(window, "has not been saved")
    click(question, "Try again")
    assert dialog(window) is None and len(DocumentStore(Database(), FAMILY_TEAMS).listed()) == 1
