import json
from datetime import date

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from engine.core.game import Level
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from engine.record import from_record
from tests.engine.record_book.family import AWAY_WIN, HOMER, short_game
from tests.engine.scoring.books import record
from tests.saves.family import welcomed
from tests.ui.driver import add_people, click, dialog, open_form, pick_file, press
from ui.print.blank_dialog import print_blank
from ui.print.exports import export_record
from ui.print.pages import Paper
from ui.print.sheet_dialog import print_sheet
from ui.print.sheets.blank import BlankSheet
from ui.print.sheets.childs import ChildsSheet

CHART_WORDS = {
    "wab-basic": "Home run",
    "wab-advanced": "brown die",
    "commons": "Challenge?",
    "party": "Who fields it",
    "shuffle": "Gutter",
    "draft": "1–46 Grounder",
}


def test_the_style_is_remembered(launch):
    window = launch()
    window.play(welcomed(short_game(HOMER)))
    press(window, Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    dialog(window).choice.styles.setCurrentIndex(2)
    dialog(window).choice.rolls.click()
    window = launch()
    print_sheet(window, window, welcomed(short_game(HOMER)))
    assert isinstance(dialog(window).view.document, ChildsSheet)
    assert dialog(window).choice.rolls.isChecked()


def test_a_sheet_names_today_the_computer_and_a_first_home_run(window, read):
    saved = welcomed(short_game(AWAY_WIN, home="", computers={1: Level.EXPERT}))
    window.games.save(saved)
    print_sheet(window, window, saved)
    away, home = (page.extract_text() for page in read(dialog(window).view.document))
    assert f"{date.today():%B %Y}" in away and "Mia’s first home run!" in away
    assert "the computer (Expert)" in home


def test_a_stored_game_keeps_the_day_that_it_was_played(window, tmp_path):
    saved = welcomed(Match(from_record(record(HOMER, date="1927-07-04"))))
    window.games.save(saved)
    saved = window.games.load(saved.id)
    export_record(window, saved)
    pick_file(window, tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["date"] == "1927-07-04"
    saved.match.timeline.play("ball")
    window.games.save(saved)
    assert window.games.load(saved.id).match.timeline.day == date.today()


@pytest.mark.parametrize(("paper", "size"), [(Paper.LETTER, (612, 792)), (Paper.A4, (595, 842))])
def test_a_blank_sheet_for_any_game_is_a_page_a_side_of_real_text(read, paper, size):
    pages = read(BlankSheet(paper))
    assert [(round(page.width), round(page.height)) for page in pages] == [size, size]
    assert "Left on base" in pages[1].extract_text() and not pages[0].images


@pytest.mark.parametrize("key", GAME_KEYS)
def test_each_games_blank_has_its_innings_its_chart_and_its_players(window, read, key):
    game = game_named(key)
    setup = game.exhibition()
    away = replace(setup.away, name="Foxes", **{"players": ("Mia",)} if key != "party" else {})
    setup = replace(setup, away=away, options=replace(setup.options, innings=3))
    notation = game.notation(game.rules(setup))
    print_blank(window, key, setup)
    page, _ = read(dialog(window).view.document)
    text = page.extract_text(use_text_flow=True)
    assert "1 2 3 4 R H E" in text and CHART_WORDS[key] in text and "Foxes" in text
    assert all(batter.name in text for batter in notation.batters(0))
    assert all(
        24 < c["x0"] < c["x1"] < page.width - 24 and c["bottom"] < page.height - 22
        for c in page.chars
    )
    strike_boxes = sum(abs(rect["width"] - 4.5) < 0.1 for rect in page.rects)
    assert (strike_boxes >= 2 * 4 * 8) == bool(notation.pitches)
    assert ("sub" in text.split()) == bool(game.rules(setup).lineup(0))
    dialog(window).names.click()
    text = read(dialog(window).view.document)[0].extract_text(use_text_flow=True)
    assert "Foxes" not in text and notation.batters(0)[0].name not in text


def test_home_and_set_up_lead_to_blank_sheets(window, read):
    click(window, "Blank sheets")
    window.current.preview.game.setCurrentText("Party Ball")
    assert window.current.preview.view.document.title == "Blank score sheet: Party Ball"
    press(window, Qt.Key.Key_Escape)
    assert window.current.accessibleName() == "Saved games"
    click(window, "‹ Back")
    add_people(open_form(window, "wab-basic"), "Mia, Dad")
    click(window, "Blank sheet…")
    pages = " ".join(page.extract_text() for page in read(dialog(window).view.document))
    assert "1 Mia" in pages and "Dad" in pages


def test_slips_are_four_to_a_page_and_one_sided(window, read):
    print_blank(window, "party")
    dialog(window).kind.setCurrentIndex(1)
    dialog(window).innings.setValue(5)
    (page,) = read(dialog(window).view.document)
    assert page.extract_text().count("1 2 3 4 5 6 R H E") == 4 and dialog(window).one_sided
