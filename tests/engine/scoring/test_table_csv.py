import csv

import pytest

from engine.csv_files import guarded, unguarded
from engine.errors import SandlotError
from engine.scoring.box_score import Compound, Table
from engine.scoring.table_csv import write_csv


def written(tmp_path, header, *rows):
    write_csv(tmp_path / "table.csv", Table(header, list(rows)))
    with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("name", ["=1+1", "+Max", "-Bo", "@home", " =A1", "007", "3-1", "True"])
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(tmp_path, name):
    assert written(tmp_path, [name, name], [name, name]) == [[f"'{name}"] * 2] * 2


def test_a_number_among_the_names_is_a_name(tmp_path):
    assert written(tmp_path, ["Name"], ["Mia"], ["-5"])[2] == ["'-5"]


def test_figures_stay_figures(tmp_path):
    figures = ["1", "-3", "+2", ".376", "-0.5", "67.50", "54%", "–", "", "2025-04-01"]
    assert written(tmp_path, ["Place"], [*figures, "−4"])[1] == [
        *figures[:7],
        "",
        *figures[8:],
        "-4",
    ]


def test_ordinary_names_come_back_as_they_were(tmp_path):
    row = ['Acuña, "El Abusador"', "李雷", "49ers"]
    assert written(tmp_path, ["A", "B", "C"], row)[1] == row
    assert (tmp_path / "table.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(SandlotError, match=r"nowhere.*cannot be written"):
        write_csv(tmp_path / "nowhere" / "table.csv", Table(["A"], []))


@pytest.mark.parametrize("text", ["=1+1", "'=1+1", "''@a", "007", "'007", "311", "'Tis", "-5"])
def test_guarded_text_is_read_back_as_it_was(text):
    assert unguarded(guarded(text)) == text


def test_a_cell_of_several_numbers_has_a_column_for_each(tmp_path):
    ruth = Compound("Ruth", {"playerID": "ruthba01"}, itself=True)
    rows = [ruth, Compound("4–3", {"R": 4, "RA": 3})], ["Totals", ""]
    assert written(tmp_path, ["Name", "Score"], *rows) == [
        ["Name", "playerID", "R", "RA"],
        ["Ruth", "ruthba01", "4", "3"],
        ["Totals", "", "", ""],
    ]
