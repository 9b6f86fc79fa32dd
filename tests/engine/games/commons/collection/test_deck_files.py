import csv
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from engine.errors import SandlotError
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.deck_files import check, export_deck, import_deck
from engine.games.commons.collection.readings import read_rows
from engine.games.commons.collection.rows import read_row
from tests.support import CASES

DECK = CASES / "deck.csv"
TEXT = DECK.read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))


def saved(tmp_path, data, name="deck.csv"):
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return tmp_path / name


def workbook(rows):
    book, data = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([float(c) if c.replace(".", "").isdigit() else c or None for c in row])
    book.save(data)
    return data.getvalue()


VARIATIONS = {
    "semicolons": TEXT.replace(",", ";").replace(".283", "0,283").replace("3.41;58.2", "3,41;58,2"),
    "excel unicode text": TEXT.replace(",", "\t").encode("utf-16"),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "windows": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "old mac lines": TEXT.replace("\n", "\r"),
    "title and gaps": "My cards, 2024\n\n"
    + TEXT.replace("Tom Griffin", ",,\nPitchers\nTom Griffin"),
    "reversed capitals": "\n".join(",".join(row[::-1]) for row in ROWS).replace("Name", " NAME"),
    "hits and thirds": TEXT.replace("AVG", "H").replace(".283", "60").replace("58.2", "58 2/3"),
    "loose accents, exponent": TEXT.replace("é", "e\u0301").replace("3.41", "3.41E+00"),
    "workbook": workbook([["My cards"], [], *ROWS]),
    "totals": TEXT + "Total,119150,,,212,0.283,14,2,6,9,,3.41,58.2,21\n",
    "totals never worked out": workbook([*ROWS, ["TOTALS:", "", "", "", "=SUM(E2:E61)"]]),
}


@pytest.mark.parametrize("variation", VARIATIONS)
def test_files_as_people_save_them(tmp_path, variation):
    assert (
        import_deck(saved(tmp_path, VARIATIONS[variation])).editable == import_deck(DECK).editable
    )


@pytest.mark.parametrize("name", ["Sam O’Neill", "Dad’s Lefty", "Žan Šuštar", "Total"])
def test_odd_names_from_windows_are_still_names(tmp_path, name):
    data = TEXT.replace("Sam O'Neill", name).encode("cp1252")
    assert import_deck(saved(tmp_path, data)).editable.pitchers[-1].card.name == name


@pytest.mark.parametrize("name", ["绘彼剧猎" * 4, "Мози Рамиги", "Zoë ⚾"])
def test_utf8_is_never_taken_for_a_windows_encoding(tmp_path, name):
    editable = import_deck(saved(tmp_path, TEXT.replace("Sam O'Neill", name))).editable
    assert editable.pitchers[-1].card.name == name


def test_all_problems_come_at_once_and_can_be_mended(tmp_path):
    text = TEXT.replace("Spike Owen", "Spike Owenn").replace("58.2", "lots")
    file = read_card_file(saved(tmp_path, text))
    name, innings = (problem for reading in read_rows(file) for problem in reading.problems)
    assert (name[:2], innings[:2]) == ((3, "Name"), (61, "IP"))
    mended = {
        3: file.rows[3].changed(name.matches[0].cells),
        61: file.rows[61].changed({"IP": "58.2"}),
    }
    assert check(DECK, file._replace(rows=file.rows | mended)) == import_deck(DECK)


def test_nothing_is_dropped_silently(tmp_path):
    text = "Shoebox\nName,Season,Type,ERA,Price\nBabe Ruth,1920,batter,4.5,9\nTy Cobb,1911,,,,x\n"
    _, problems, notes = check(DECK, read_card_file(saved(tmp_path, text)))
    assert [problem[:12] for problem in problems] == ["row 4, Extra"]
    assert all(word in " ".join(notes) for word in ("Shoebox", "Price", "ERA"))


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_exported_deck_comes_back_and_is_never_a_formula(tmp_path, suffix):
    names = ["=1+1", "'=2", "@home", "+1", "007", 'Al "Ace"; Jr.', "李"]
    labels = [read_row({"Name": name, "Rank": "3", "1B roll": "5333"})[0] for name in names]
    editable, path = import_deck(DECK).editable.adding(labels), tmp_path / f"other.{suffix}"
    export_deck(path, editable)
    assert import_deck(path).editable == editable
    if suffix == "csv":
        assert "\n'=1+1," in path.read_text("utf-8")
    else:
        assert {cell.data_type for cell in load_workbook(path).active["A"]} == {"s"}


def swollen():
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 2_000_000)
    return data.getvalue()


REFUSED = {
    "limit is 20 MB": b" " * 21_000_000,
    "1 MB unpacked": swollen(),
    "200 cards": TEXT + "Babe Ruth,1921\n" * 200,
    "damaged": VARIATIONS["workbook"][:900],
    "no row of headings": "",
    "two columns for HR": "Name,HR,Home runs\nAl,1,2",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_a_deck(tmp_path, monkeypatch, cause):
    monkeypatch.setattr("engine.games.commons.collection.spreadsheets.MAX_UNPACKED_MEGABYTES", 1)
    with pytest.raises(SandlotError, match=f"deck.csv: .*{cause}"):
        import_deck(saved(tmp_path, REFUSED[cause]))


def test_the_deck_command(sandlot, tmp_path):
    status, out, err = sandlot("deck", DECK, "--json")
    deck = json.loads(out)
    assert (status, err, deck["rank_total"], len(deck["batters"])) == (0, "", 277, 50)
    assert "ranks 277 of 420" in sandlot("deck", DECK)[1]
    status, out, err = sandlot("deck", saved(tmp_path, TEXT + "Spike Owen,1990\n"))
    assert (status, out) == (2, "")
    assert "has 51" in err and "Spike Owen has more than one card" in err


def test_the_card_command(sandlot):
    def card(*args):
        return json.loads(sandlot("card", "commons", *args, "--json")[1])

    assert card("babe ruth", 1920)["homer"] == "6254"
    assert card("ruthba01", 1916)["throws"] == card("ruthba01", 1916, "--as", "batter")["bats"]
    assert "1B 5333" in sandlot("card", "commons", "Mickey Mantle", 1951)[1]
    status, _, err = sandlot("card", "commons", "Mickey Mantle", 1951, "--as", "pitcher")
    assert (status, err) == (2, "sandlot: Mickey Mantle did not pitch in 1951\n")


def test_an_export_shows_what_a_library_card_is_judged_by_and_still_follows_its_year(tmp_path):
    export_deck(path := tmp_path / "out.csv", import_deck(DECK).editable)
    file = read_card_file(path)
    owen = file.rows[3]
    assert (owen["Name"], owen["Hand"], owen["AB"].isdecimal()) == ("Spike Owen", "B", True)
    imported = check(path, file._replace(rows=file.rows | {3: owen.changed({"Card year": "1993"})}))
    assert imported.editable.batters[1].card.season == 1992
    assert "differs from the library" in " ".join(imported.notes)
