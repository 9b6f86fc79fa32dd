import pytest
from PySide6.QtGui import QAction

from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.documents import SAVED_DECKS
from engine.games.draft.documents import SAVED_DRAFTS, DraftAndClubs
from engine.games.draft.drafting.draft import Draft, Seat
from saves import recovery
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.location import database_path
from tests.saves.mishaps import DAMAGE, contents, full_disk, save_game, spoil_table, sql
from tests.ui.driver import buttons, click, dialog, pick_file, sit_down
from ui.games.commons.builder.screen import BuilderScreen
from ui.games.draft.room.picking import PickingScreen
from ui.settings import Settings

KEPT = {"Kept": "ball contact 4-5"}


def choose(window, text):
    next(action for action in window.findChildren(QAction) if action.text() == text).trigger()


def set_aside(home):
    (path,) = (home / "set-aside").iterdir()
    return path


def test_backing_up_and_restoring_through_the_menu(window, message, tmp_path, home):
    save_game(window.games)
    choose(window, "Back up everything…")
    pick_file(window, tmp_path / "ours.sqlite")
    click(message(window, "is backed up in", "ours.sqlite"), "OK")
    sit_down(window, "wab-basic", "strike")

    choose(window, "Restore a backup…")
    pick_file(window, tmp_path / "ours.sqlite")
    click(message(window, "Restore ours.sqlite?"), "Restore")
    click(message(window, "has been restored"), "OK")
    assert dialog(window) is None
    assert contents(database_path()) == KEPT
    assert contents(set_aside(home)) == KEPT | {"Visitors at Home": "strike"}

    click(window, "Continue")
    window.current.session.answer("foul")
    assert contents(database_path()) == {"Kept": "ball contact 4-5 foul"}


def test_restoring_from_the_home_screen_says_one_thing(window, message, home):
    save_game(window.games)
    choose(window, "Restore a backup…")
    pick_file(window, window.database.back_up())
    click(message(window), "Restore")
    click(message(window, "has been restored"), "OK")
    assert dialog(window) is None


def test_a_file_that_is_no_backup_is_refused(window, message, tmp_path):
    save_game(window.games)
    (tmp_path / "letter.sqlite").write_text("Dear Gran")
    choose(window, "Restore a backup…")
    pick_file(window, tmp_path / "letter.sqlite")
    message(window, "letter.sqlite: the file is damaged, or is not Sandlot's")
    assert contents(database_path()) == KEPT


def test_a_restore_that_fails_leaves_the_game_going(window, message):
    table = sit_down(window, "wab-basic", "strike")
    choose(window, "Restore a backup…")
    pick_file(window, window.database.back_up())
    question = message(window)
    with full_disk():
        click(question, "Restore")
        click(message(window, "disk is full"), "OK")
    assert window.current is table and not table.session.paused
    table.session.answer("ball")
    assert contents(database_path()) == {"Visitors at Home": "strike ball"}


def test_a_backup_is_made_by_itself(window, qtbot):
    save_game(window.games)
    window.storage.back_up_if_due()
    qtbot.waitUntil(lambda: bool(window.database.backups.newest_first()))
    assert contents(window.database.backups.newest_first()[0].path) == KEPT


def test_a_backups_folder_that_cannot_be_written_is_said_once(window, message, home, qtbot):
    save_game(window.games)
    (home / "backups").write_text("a file, in the way of the folder")
    window.storage.back_up_if_due()
    click(message(window, "Automatic backups cannot be made", "backups"), "OK")
    window.storage.back_up_if_due()
    qtbot.wait(300)
    assert dialog(window) is None
    (home / "backups").unlink()
    window.storage.back_up_if_due()
    qtbot.waitUntil(lambda: bool(window.database.backups.newest_first()))


@pytest.mark.parametrize("damage", ["emptied", "overwritten", "bad page"])
def test_damage_at_launch_brings_an_offer_of_the_newest_backup(damage, launch, message, home):
    save_game()
    Database().back_up()
    DAMAGE[damage](database_path())
    before = database_path().read_bytes()
    window = launch()
    click(message(window, "are damaged", "The newest backup is from"), "Restore the backup")
    click(message(window, "has been restored", "set-aside"), "OK")
    assert dialog(window) is None
    assert set_aside(home).read_bytes() == before
    click(window, "Continue")
    assert len(window.current.session.timeline.steps) == 3


def test_damage_in_play_with_no_backup_keeps_the_game_on_the_table(window, message, home):
    table = sit_down(window, "wab-basic", "strike")
    spoil_table(database_path(), "games")
    table.session.answer("ball")
    click(message(window, "are damaged", "no automatic backup"), "Start afresh")
    click(message(window, "started afresh"), "OK")
    window.current.session.answer("foul")
    assert contents(database_path()) == {"Visitors at Home": "strike ball foul"}
    assert set_aside(home).exists()


def test_a_damaged_file_is_left_alone_if_the_offer_is_declined(launch, message):
    save_game()
    DAMAGE["halved"](database_path())
    before = database_path().read_bytes()
    window = launch()
    click(message(window, "are damaged"), "Not now")
    table = sit_down(window, "wab-basic", "strike")
    assert "damaged" in table.unsaved.words.text()
    assert database_path().read_bytes() == before
    click(table.unsaved, "Try again")
    click(message(window, "are damaged"), "Start afresh")
    message(window, "started afresh")
    assert contents(database_path()) == {"Visitors at Home": "strike"}


def test_saves_from_a_newer_sandlot_are_refused_untouched(launch, message, home):
    save_game()
    sql(database_path(), "UPDATE alembic_version SET version_num = '9999'")
    before = database_path().read_bytes()
    window = launch()
    click(message(window, "newer Sandlot", "can still be played"), "OK")
    assert "Continue" not in buttons(window)
    table = sit_down(window, "wab-basic")
    click(table.controls.primary)
    assert len(table.session.timeline.steps) == 1
    assert database_path().read_bytes() == before


def test_a_game_comes_along_when_another_copy_restores(window, message):
    save_game(window.games)
    backup = window.database.back_up()
    table = sit_down(window, "wab-basic", "strike")
    recovery.restore(Database(), backup)
    table.session.answer("ball")
    click(message(window, "another copy of Sandlot"), "Open them again")
    assert contents(database_path()) == KEPT | {"Visitors at Home": "strike ball"}


def test_a_file_missing_at_launch_brings_an_offer_of_the_newest_backup(launch, message):
    save_game()
    Database().back_up()
    database_path().unlink()
    window = launch()
    click(message(window, "are missing", "The newest backup is from"), "Restore the backup")
    click(message(window, "has been restored"), "OK")
    click(window, "Continue")
    assert len(window.current.session.timeline.steps) == 3


def test_a_file_deleted_in_play_loses_neither_the_backup_nor_the_table(window, message):
    save_game(window.games)
    window.database.back_up()
    table = sit_down(window, "wab-basic", "strike")
    database_path().unlink()
    table.session.answer("ball")
    click(message(window, "are missing"), "Restore the backup")
    message(window, "has been restored")
    assert contents(database_path()) == KEPT | {"Visitors at Home": "strike ball"}


def test_a_missing_file_can_be_put_back(launch, message, tmp_path, qtbot):
    save_game()
    Database().back_up()
    save_game(title="Later")
    moved = database_path().rename(tmp_path / "moved")
    window = launch()
    click(message(window, "are missing"), "Look again")
    question = message(window, "are missing")
    moved.rename(database_path())
    click(question, "Look again")
    qtbot.waitUntil(lambda: "Later" in window.current.resume.accessibleDescription())


def test_a_deck_edited_across_another_copys_restore_goes_on_as_a_copy(window, message):
    decks = DocumentStore(window.database, SAVED_DECKS)
    decks.save(deck := Document(EditableDeck(name="Restored")))
    backup = window.database.back_up()
    window.push(builder := BuilderScreen(window, deck))
    recovery.restore(Database(), backup)
    builder.change(EditableDeck(name="Edited"))
    click(message(window, "another copy of Sandlot"), "Open them again")
    kept = DocumentStore(Database(), SAVED_DECKS).listed()
    assert [each.name for each in kept] == ["Edited", "Restored"]


def test_a_pick_made_across_another_copys_restore_is_kept(window, message):
    draft = Draft(seats=(Seat(name="Reds"), Seat(name="Blues")))
    window.push(room := PickingScreen(window, Document(DraftAndClubs(draft))))
    recovery.restore(Database(), window.database.back_up())
    room.saved.body = DraftAndClubs(draft.auto_pick())
    room.save()
    click(message(window, "another copy of Sandlot"), "Open them again")
    assert DocumentStore(Database(), SAVED_DRAFTS).bodies() == [room.saved.body]


def test_two_copies_keep_each_others_preferences(qapp):
    ours, theirs = Settings(), Settings()
    theirs.change(muted=True)
    ours.change(speed="instant")
    assert (Settings().now.muted, Settings().now.speed) == (True, "instant")


def test_quitting_backs_up_whatever_has_changed(window):
    window.database.back_up()
    save_game(window.games)
    for _ in range(2):
        window.storage.back_up_on_quitting()
    latest, _ = window.database.backups.newest_first()
    assert contents(latest.path) == KEPT
