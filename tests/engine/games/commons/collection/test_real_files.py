"""Collections and tables of statistics, as collectors and statistics sites write them."""

import csv
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from engine.errors import SandlotError
from engine.games.commons.collection import spreadsheets
from engine.games.commons.collection.card_files import UnclearHeadings, card_file, read_card_file
from engine.games.commons.collection.card_rows import Field
from engine.games.commons.collection.deck_files import export_deck, import_deck
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.collection.readings import read_rows, reading_of
from engine.games.commons.collection.review import guess_columns
from engine.games.commons.collection.spreadsheets import Spreadsheet
from tests.engine.games.commons.collection.saving import VARIATIONS, as_csv, as_workbook
from tests.support import CASES

FILES = CASES / "files"


def outline(path):
    """For each row: its playerID or its name and hand, or else its status."""

    def who(reading):
        if reading.status != "card":
            return reading.status
        card = reading.entry.card
        return card.player_id or f"{card.name} {getattr(card, 'bats', None) or 'P' + card.throws}"

    return [who(reading) for reading in read_rows(read_card_file(path))]


TAGGED = (
    "bondsba01,jacksbo01,mcgwima01,mattido01,mattido01,cansejo01,ripkeca01,clemero02,ryanno01,"
    "skipped,skipped,skipped,maddugr01,dawsoan01,larkiba01,goodedw01,smithoz01,henderi01"
)
RIGHT = {
    "hand-marks.csv": "Lefty Example L,Switch Example B,Righty Example R",
    "era-plus.csv": "Pat Example PL",
    "runs-allowed.csv": "Pat Example PL",
    "repeated-column.csv": "Sam Example L",
    "team-totals.csv": "Sam Example L,skipped",
    "some-statistics.csv": "judgeaa01",
    "wrong-man.csv": "problem,problem",
    "card-names.csv": "hunteca01,blackbu02,jacksmi02,stantmi03,boydoi01,allendi01,raineti01,"
    "suzukic01,leema02",
    "first-names.csv": "kingmi01,taylomi02,garcilu04,clemero01,hernaen02",
    "card-tags.csv": TAGGED,
    "year-in-set.csv": "bondsba01,mattido01,ryanno01",
    "apostrophe-1252.csv": "kaaihki01",
}


@pytest.mark.parametrize("name", RIGHT)
def test_each_case_and_its_everyday_variations(saved, name):
    right = RIGHT[name].split(",")
    assert outline(FILES / name) == right
    text = (FILES / name).read_text("cp1252" if "1252" in name else "utf-8")
    rows = list(csv.reader(io.StringIO(text)))
    assert {how: outline(saved(vary(rows))) for how, vary in VARIATIONS.items()} == dict.fromkeys(
        VARIATIONS, right
    )


def test_a_collection_keeps_its_sets_numbers_and_copies_and_says_why_it_skips():
    bonds, *_ = readings = read_rows(read_card_file(FILES / "card-tags.csv"))
    assert (bonds.entry.set_name, bonds.entry.number, bonds.quantity) == ("Topps", "320", 2)
    reasons = [reading.skipped for reading in readings if reading.skipped]
    assert reasons == ["a manager's card", "a leaders card", "a checklist"]
    again = read_rows(read_card_file(FILES / "year-in-set.csv"))[0]
    assert again.entry == bonds.entry


COLLECTION = "Sport,Year,Brand,Set,No.,Player,Team,Type\n"


@pytest.mark.parametrize(
    ("row", "right"),
    [
        ("Baseball,1987,Topps,,1,BARRY BONDS RC,PIRATES,Base", "bondsba01"),
        ("Baseball,1987,Topps,,1,barry bonds rc,pit,Base", "bondsba01"),
        (',1987,,,1,"Bonds, Barry",,', "bondsba01"),
        (",1987,,,1,Barry Bonds (Rookie) [Tiffany] SN100,Pittsburgh Pirates®,", "bondsba01"),
        (',1987,,,1,"Barry Bonds UER: wrong birthday, say",,', "bondsba01"),
        (",1972,,,1,Roberto Clemente In Action,,", "clemero01"),
        (",1987-88,,,1,B. Bonds,,", "bondsba01"),
        (',1978,,,1,"Jim ""Catfish"" Hunter",NY Yanks,', "hunteca01"),
        (",2005,,,1,J.D. Drew,L.A. Dodgers,", "drewjd01"),
        (',2005,,,1,"Drew, JD",,', "drewjd01"),
        (",1988,,,1,Mark McGwire AS,American League,", "mcgwima01"),
        (",1988,,,1,Mark McGwire,Oakland A's,", "mcgwima01"),
        (",1988,,,1,Don Mattingly,Yankess,", "mattido01"),
        (",2024,,,1,Elly De La Cruz RC,Reds,", "delacel01"),
        (",1991,,,1,Ken Griffey Sr.,Mariners,", "griffke01"),
        (",1995,,,1,Pedro Martinez,Expos,", "martipe02"),
        ("Football,1988,Topps,,1,Bo Jackson,Raiders,", "skipped"),
        (",1988,Topps,Football,1,Bo Jackson,,", "skipped"),
        (",1990,Hoops,,1,Michael Jordan,Bulls,", "skipped"),
        (",1982,,,1,Bob Bonner / Cal Ripken / Jeff Schneider,Orioles,", "skipped"),
        (",1973,,,1,Cleveland Indians,,", "skipped"),
        (",1973,,,1,World Series Game 3,,", "skipped"),
        (",1988,,,1,Bo Jackson,Raiders,", "skipped"),
        (",1987,,,1,Nolan Ryan,Mets,", "problem"),
        (",1987,,,1,Billy Ripken,Orioles,", "problem"),
        (",2005,,,1,Vladimir Guerrero Jr.,,", "problem"),
        (",1989,,,1,Ken Griffey Jr.,,", "problem"),
        (",1989,,,1,Ken Griffey RC,,", "problem"),
        (",1993,,,1,Mike Jackson,,", "problem"),
    ],
)
def test_a_collections_rows(saved, row, right):
    assert outline(saved(COLLECTION + row + "\n,1987,,,2,Nolan Ryan,,Base"))[0] == right


@pytest.mark.parametrize(
    "text",
    [
        "Description,Qty\n1987 Topps #320 Barry Bonds RC,1",
        "product-name,console-name\nBarry Bonds #320,Baseball Cards 1987 Topps",
        "Name,Player,Set,Card\nA Pirate,Barry Bonds,Topps 1987,#320",
        "Year,Brand,Card No,First Name,Last Name,Have\n1987,Topps,320,Barry,Bonds,x",
    ],
)
def test_a_card_is_the_same_however_its_fields_are_packed(saved, text):
    (reading,) = read_rows(read_card_file(saved(text)))
    assert reading.entry == read_rows(read_card_file(FILES / "card-tags.csv"))[0].entry


@pytest.mark.parametrize(
    ("row", "first", "sure"),
    [
        ("Don Matingly,1987,Yankees", "mattido01 1986", True),
        ("Mattingly,1987,Yankees", "mattido01 1986", True),
        ("Barry Bonds Home Run Heroes,2002,", "bondsba01 2001", True),
        ("Ken Griffey Jr. RC,1989,Mariners", "griffke02 1989", True),
        ("Vladimir Guerrero,2021,Expos", "guerrvl01 2003", False),
        ("Nolan Ryan,1987,Mets", "ryanno01 1986", True),
        ("Mark McGwire,1985,USA", "mcgwima01 1986", False),
        ("Tom Lasorda,1988,Dodgers", "lasorto01 1955", False),
        ("Kevin Gwynn,1987,Padres", "gwynnto01 1986", False),
        ("Cal Ripken Sr.,1988,Orioles", "ripkeca01 1987", False),
        ("Don Mattingly,1987,Reds", "mattido01 1986", False),
        ("Greg Harris,1991,", "harrigr01 1990", False),
    ],
)
def test_who_is_offered_first_and_whether_he_is_sure(saved, row, first, sure):
    path = saved(f"Name,Card year,Team\n{row}")
    (reading,) = read_rows(read_card_file(path))
    assert bool(reading.sure_suggestion) == sure
    card = reading_of(2, reading.cells.changed(reading.suggestions[0].cells)).entry.card
    assert f"{card.player_id} {card.season}" == first


REFERENCE = """--- When using this data, please cite us
Rk,Pos,Name,Tm,AB,H,2B,3B,HR,SB,BB,BA,OPS+,Name-additional
1,C,Al Example*,BOS,400,110,20,2,15,3,40,.275,120,examal01
2,1B,Bo Example# (40-man),TOT,300,80,12,1,8,0,9,.267,99,exambo01
3,1B,Bo Example# (40-man),BOS,100,30,2,1,3,0,4,.300,99,exambo01
Rk,Pos,Name,Tm,AB,H,2B,3B,HR,SB,BB,BA,OPS+,Name-additional
4,P,Cy Example\\examcy01,BOS,0,0,0,0,0,0,0,,,
,,Team Totals,,5500,1450,280,25,170,96,600,.264,107,-9999
,,Rank in 14 AL teams,,6,6,1,5,8,7,1,5,,-9999
,,Non-Pitcher Totals,,5480,1449,280,25,170,96,600,.264,107,-9999

Rk,Name,ERA,IP,H,HR,BB,ERA+,BB/9,K%
1,Di Example*,3.50,180.1,170,20,55,118,2.7,20
2,Ed Example,inf,0.0,3,1,1,,,
,League Average,4.50,200,200,20,70,100,3,20
"""


def test_a_table_of_statistics(saved):
    assert outline(saved(REFERENCE)) == [
        *("Al Example L", "Bo Example B", "skipped", "Cy Example R", *["skipped"] * 3),
        *("Di Example PL", "Ed Example PR", "skipped"),
    ]


def test_a_leaderboard_without_years_says_so_once_and_takes_one_for_all(sandlot, saved):
    path = saved(
        "Rank,Name,Team,HR,BB%,AVG,wRC+,playerid\n1,Mike Trout,LAA,45,18%,0.291,180,10155\n"
        "2,Alex Bregman,HOU,41,17%,0.296,168,17678\n"
        "3,Nicholas Castellanos,- - -,27,6%,0.289,121,11737"
    )
    assert sandlot("deck", path)[2].count("needs the year") == 1
    lines = sandlot("shoebox", path, "--season", 2019, "--json")[1].splitlines()
    assert [json.loads(line)["card"]["season"] for line in lines] == [2019] * 3
    trout = json.loads(sandlot("shoebox", path, "--year", 2019, "--json")[1].splitlines()[0])
    assert "these are his 2019 figures" in trout["message"]


def test_the_shoebox_command(sandlot):
    status, out, _ = sandlot("shoebox", FILES / "wrong-man.csv", "--json")
    ripken, guerrero = map(json.loads, out.splitlines())
    assert status == 0 and "manager" in ripken.pop("message") and "Sr." in guerrero["message"]
    keys = {"row": 2, "status": "problem", "quantity": 1, "card": None}
    assert ripken == keys | {"suggestions": ["ripkeca01"]}
    out = sandlot("shoebox", FILES / "card-tags.csv")[1]
    assert "Cards: 15 (18 with their copies). Skipped: 3. Problems: 0." in out
    assert "row 3 was skipped: a row of totals" in sandlot("deck", FILES / "team-totals.csv")[2]


@pytest.mark.parametrize("name", ["long-second-sheet.xlsx", "far-coloured-cell.xlsx"])
def test_only_cells_that_are_read_count(name):
    deck = import_deck(FILES / name).editable
    assert deck.entries == import_deck(CASES / "deck.csv").editable.entries


def test_blank_sheets_are_never_read(monkeypatch):
    monkeypatch.setattr(spreadsheets, "_filled", lambda _: pytest.fail("a blank sheet was read"))
    with pytest.raises(SandlotError, match="no row of headings"):
        read_card_file(FILES / "blank-sheets.xlsx")


def test_empty_lines_are_not_rows(saved):
    file = read_card_file(saved("Name,Year" + "\n" * 200_000 + "Babe Ruth,1921" + "\n,," * 200_000))
    assert list(file.rows) == [200_001]


@pytest.mark.parametrize("write", [as_csv, as_workbook])
def test_the_limit_of_rows_is_exact(saved, monkeypatch, write):
    for module in ("spreadsheets", "card_files"):
        monkeypatch.setattr(f"engine.games.commons.collection.{module}.MAX_ROWS", 100)
    rows = [["Name", "Year"], *[["Babe Ruth", "1921"]] * 100]
    assert len(read_card_file(saved(write(rows))).rows) == 100
    for more in (1, 500):
        with pytest.raises(SandlotError, match="the limit is 100 rows"):
            read_card_file(saved(write(rows + rows[-1:] * more)))


def zipped(name, data):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, data)
        archive.writestr("content.xml", "<x/>", ZIP_DEFLATED)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "OpenDocument"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "old Excel workbook"),
        (b"%PDF-1.7", "a PDF"),
        (b"<html><table></table></html>", "web page"),
        (b'{"format": 1, "steps": [' + b'"ball", ' * 600 + b'"ball"]}', "a game record"),
    ],
    ids=["ods", "xls", "pdf", "page", "record"],
)
def test_another_kind_of_file_is_named(saved, data, kind):
    with pytest.raises(SandlotError, match=kind):
        read_card_file(saved(data, "cards.xls"))


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf"], ids=["empty", "byte-order mark"])
def test_an_empty_file_gets_one_message(saved, data, caplog):
    with pytest.raises(SandlotError, match="no row of headings"):
        read_card_file(saved(data, "cards.csv"))
    assert not caplog.records


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("name", ["👨\u200d👩\u200d👧 Nine", "بیس\u200cبد"])
def test_a_decks_name_keeps_its_joiners(tmp_path, name, suffix):
    export_deck(path := tmp_path / f"deck.{suffix}", EditableDeck(name=name))
    assert import_deck(path).editable.name == name


@pytest.mark.parametrize("top", ["", "Jugador;Año;Equipo\n"])
def test_columns_with_unknown_headings_are_guessed_from_what_they_hold(saved, top):
    with pytest.raises(UnclearHeadings) as unclear:
        read_card_file(saved(top + "Barry Bonds RC;1987;Pirates\nNolan Ryan;1987;Astros\n"))
    sheet = unclear.value.sheet
    columns = [Field.NAME, Field.YEAR, Field.TEAM]
    assert guess_columns(sheet) == (bool(top), columns)
    readings = read_rows(card_file("ours", sheet, 0 if top else None, columns))
    assert [reading.entry.card.player_id for reading in readings] == ["bondsba01", "ryanno01"]


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Name,Hand,AB,H,2B,3B,HR\n-----\nJoe Average,L,40,11,2,0,1", ["Joe Average L"]),
        ("Name,Year,Type,Traded\nTy Cobb,,batter,no\nBabe Ruth,1921", ["problem", "ruthba01"]),
        ("Pitcher,Name,Year\nyes,Cy Young,1902", ["youngcy01"]),
        ('Name,Season,playerid\nAaron Judge,2019,"15,640"', ["judgeaa01"]),
    ],
)
def test_what_only_looks_like_a_total_a_heading_or_an_id(saved, text, right):
    assert outline(saved(text)) == right


def test_a_row_of_headings_may_be_shorter_than_the_rows_under_it():
    sheet = Spreadsheet([(1, ["Who"]), (2, ["Babe Ruth", "1921", "mint"])], [])
    file = card_file("ours", sheet, 0, [Field.NAME, Field.CARD_YEAR, None])
    assert file.rows == {2: {"Name": "Babe Ruth", "Card year": "1921"}}
    assert file.notes == ["column 3 is not one that Sandlot uses"]
