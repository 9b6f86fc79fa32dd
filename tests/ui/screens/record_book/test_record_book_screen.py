import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.match import Mark
from tests.engine.record_book.family import AWAY_WIN, HOME_WIN, SIDE_OUT, party_game, short_game
from tests.saves.family import welcomed
from tests.systems import open_pdf
from tests.ui.driver import add_people, buttons, click, dialog, pick_file, press, settle
from ui.screens.replay import ReplayScreen


def keep(window, *matches):
    for match in matches:
        window.games.save(welcomed(match))


def open_book(window, person=None):
    click(window, "Record book")
    book = window.current
    if person:
        people = book.people
        item = people.findItems(person, Qt.MatchFlag.MatchExactly)[0]
        place = people.visualItemRect(item).center()
        QTest.mouseClick(people.viewport(), Qt.MouseButton.LeftButton, pos=place)
    return book


def rows(book, page):
    book.tabs.setCurrentWidget(book.views[page])
    return book.views[page].table.rows


def wins(book):
    return {row[0]: f"{row[2]}–{row[3]}" for row in rows(book, "Wins")}


def edit(book, *path):
    menu = book.edit.choices
    menu.aboutToShow.emit()
    for text in path:
        action = next(action for action in menu.actions() if action.text() == text)
        menu = action.menu()
    action.trigger()
    settle()


def open_shelf(window, person):
    click(window, "Our family")
    click(window, person)
    return window.current


def test_a_new_player_with_no_at_bats_sees_dashes(window):
    click(window, "Our family")
    add_people(window, " Ivy ")
    book = open_book(window, "Ivy")
    assert rows(book, "Wins")[0][5:8] == rows(book, "Batting")[0][-3:] == ["–"] * 3
    assert rows(book, "Pitching")[0][-1] == rows(book, "Bests")[0][-1] == "–"
    for page in range(book.tabs.count()):
        book.tabs.setCurrentIndex(page)
        book.repaint()
    assert "nothing yet" in book.chart.accessibleDescription()
    assert dialog(window) is None


def test_a_finished_game_reopened_and_undone_leaves_the_record_book(window):
    keep(window, short_game(AWAY_WIN))
    assert wins(open_book(window)) == {"Mia": "1–0", "Dad": "0–1"}
    window.back(2)
    click(window, "Saved games")
    click(window, "Open")
    click(window, "Undo")
    assert not window.current.session.timeline.finished
    window.back(2)
    assert wins(open_book(window)) == {"Mia": "0–0", "Dad": "0–0"}


def test_it_goes_by_game_and_can_leave_out_games_with_a_hint(window):
    hinted = short_game(HOME_WIN, marks=[Mark.HINT])
    keep(window, short_game(AWAY_WIN), hinted, party_game(False))
    book = open_book(window, "Mia")
    assert list(wins(book)) == ["What About Baseball", "Party Ball", "Totals"]
    book.game.setCurrentText("What About Baseball")
    assert wins(book) == {"What About Baseball": "1–1"}
    book.tabs.setCurrentIndex(book.tabs.count() - 1)
    book.repaint()
    assert book.chart.lines[0].points == [(1, 1), (2, 0.5)]
    book.unhelped.click()
    assert wins(book) == {"What About Baseball": "1–0"}


def test_people_are_renamed_recoloured_and_merged(window):
    keep(window, short_game(AWAY_WIN), short_game(AWAY_WIN, "Mai"))
    book = open_shelf(window, "Mai")
    edit(book, "Name and face…")
    dialog(window).name.setText("mia")
    click(dialog(window), "Done")
    assert dialog(window).text() == "Are Mai and Mia one person?"
    click(dialog(window), "Merge")
    edit(book, "Name and face…")
    dialog(window).name.setText("<b>Amelia</b>")
    click(dialog(window), "Cap: Teal")
    click(dialog(window), "Done")
    assert (book.person.name, book.person.colour) == ("<b>Amelia</b>", "teal")
    window.back()
    assert wins(open_book(window)) == {"<b>Amelia</b>": "2–0", "Dad": "0–2"}


def test_a_table_prints_and_exports_with_names_kept_as_text(window, tmp_path):
    keep(window, short_game(AWAY_WIN, "=1+1", "007"))
    book = open_book(window)
    rows(book, "Head to head")
    click(book, "Export CSV…")
    pick_file(window, tmp_path / "book.csv")
    with (tmp_path / "book.csv").open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file))[1] == ["'=1+1", "'007", "1", "1", "0", "0", "1.000"]
    click(book, "Print…")
    dialog(window).save_pdf(str(tmp_path / "book.pdf"))
    with open_pdf(tmp_path / "book.pdf") as pdf:
        assert "=1+1 007 1 1 0 0 1.000" in pdf.pages[0].extract_text()


def test_an_empty_book_says_how_to_get_into_it(window):
    click(window, "Our family")
    assert "Record book" not in buttons(window)
    add_people(window, "Ivy")
    assert {"Ivy", "Record book"} <= set(buttons(window))


def test_a_long_name_gives_way_so_that_every_figure_is_in_sight(launch):
    window = launch(large_text=True)
    window.resize(1024, 640)
    keep(window, short_game(AWAY_WIN, "Great-grandmother Wilhelmina Rose"))
    book = open_book(window)
    rows(book, "Batting")
    settle()
    view = book.views["Batting"]
    assert view.horizontalHeader().length() <= view.viewport().width()


def test_a_long_list_of_games_is_cut_short_only_on_the_screen(window, monkeypatch):
    monkeypatch.setattr("ui.screens.record_book.tables_screen._LISTED", 3)
    keep(window, short_game(AWAY_WIN), short_game(HOME_WIN))
    book = open_book(window)
    assert (len(rows(book, "Games")), len(book.table.rows)) == (3, 4)
    assert "latest 3" in book.note.text()


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Enter])
def test_either_enter_key_replays_a_trophy_on_the_shelf(window, key):
    keep(window, short_game("contact 5-6 " + SIDE_OUT * 2))
    book = open_shelf(window, "Mia")
    book.shelf.setCurrentRow(0)
    book.shelf.setFocus()
    press(window, key)
    assert isinstance(window.current, ReplayScreen)
