"""Files that could be misread in silence: each row is the right card, or is asked about."""

import csv
import io
import json

import pytest
from msgspec.structs import replace
from openpyxl import Workbook

from engine.games.commons.collection.answers import Chosen, question_key, with_known_answers
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.corrections import corrections
from engine.games.commons.collection.deck_files import export_deck, import_deck
from engine.games.commons.collection.editable_deck import season_entry
from engine.games.commons.collection.file_questions import Topic
from engine.games.commons.collection.readings import read_rows
from engine.games.commons.collection.review import ImportReview, with_sure_suggestions
from engine.games.commons.collection.rows import read_row
from engine.games.commons.collection.search import Query, search
from engine.library import library
from engine.library.families import SUFFIXES, Suffix
from engine.library.team_names import franchises_named
from tests.engine.games.commons.collection.saving import VARIATIONS
from tests.support import CASES

FILES = CASES / "files"


def described(reading):
    if reading.status != "card":
        sure = "!" if reading.sure_suggestion else ""
        return " ".join(
            [reading.status + sure, *(s.player_id for s in reading.suggestions)]
        ).strip()
    card = reading.entry.card
    hand = getattr(card, "bats", None) or f"P{card.throws}"
    return f"{card.player_id or card.name} {card.season} {hand}"


def outline(path):
    return [described(reading) for reading in read_rows(read_card_file(path))]


RIGHT = {
    "known-hand.csv": ["freemfr01 2023 L", "lindofr01 2023 B"],
    "year-is-season.csv": ["judgeaa01 2022 R"],
    "year-is-season-2.csv": ["ryanno01 1973 PR"],
    "father-or-son.csv": ["problem guerrvl02 guerrvl01", "problem griffke01 griffke02"],
    "which-season.csv": [
        *("mantlmi01 1951 B", "problem pinielo01", "problem clemero01", "boggswa01 1986 L"),
        "problem! griffke02 griffke01",
    ],
    "have-no.csv": ["skipped"],
    "count.csv": ["carewro01 1977 L"],
    "reimport-2.csv": ["mattido01 1987 L", "skipped"],
    "other-sports.csv": [*["skipped"] * 3, "smithoz01 1990 B"],
    "savant.csv": ["judgeaa01 2022 R"],
    "athlete-heading.csv": ["bettsmo01 2023 R"],
}


@pytest.mark.parametrize("name", RIGHT)
def test_each_case_and_its_everyday_variations(saved, name):
    assert outline(FILES / name) == RIGHT[name]
    rows = list(csv.reader(io.StringIO((FILES / name).read_text("utf-8"))))
    read = {how: outline(saved(vary(rows))) for how, vary in VARIATIONS.items()}
    assert read == dict.fromkeys(VARIATIONS, RIGHT[name])


JUDGE = "Name,Year,AB,H,2B,3B,HR\nAaron Judge,"
FREEMAN = "Name,Season,Team,AB,H,2B,3B,HR\nFreddie Freeman,"


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (JUDGE + "2023,570,177,28,0,62", "judgeaa01 2022 R"),
        (JUDGE + ",570,177,28,0,62", "judgeaa01 2022 R"),
        (JUDGE + "2022,100,30,5,0,9", "problem"),
        ("Name,Year,WAR\nAaron Judge,2022,10.8", "problem"),
        ("Name,Year,Set,WAR\nAaron Judge,2022,Topps,6", "judgeaa01 2021 R"),
        (FREEMAN + "2023,,300,99,20,1,14", "Freddie Freeman 2023 L"),
        (FREEMAN + "2026,LAD,300,99,20,1,14", "freemfr01 2026 L"),
        ("Name,Season,AB,H,2B,3B,HR\nFredie Freman,2023,637,211,59,2,29", "freemfr01 2023 L"),
        ('Name,Year\n"Wade\nBoggs",1987', "boggswa01 1986 L"),
        (FREEMAN + ",,30,9,2,1,1", "problem freemfr01"),
        (FREEMAN + "2023,Maple Street Mudcats,30,9,2,1,1", "Freddie Freeman 2023 R"),
        ("Name,AB,H,2B,3B,HR\nAaron Judge*,570,177,28,0,62", "judgeaa01 2022 R"),
        ("Name,Hand,AB,H,2B,3B,HR\nAaron Judge,L,570,177,28,0,62", "judgeaa01 2022 L"),
        ("Name,Season,ERA,IP,BB\nWill Smith,2019,2.76,65.1,21", "smithwi04 2019 PL"),
        ("Name,Year,Team\nVladimir Guerrero,2021,Blue Jays", "guerrvl02 2020 R"),
        ("Name,Year\nVladimir Guerrero Jr,2021", "guerrvl02 2020 R"),
        ("Name,Season\nVladimir Guerrero,2020", "guerrvl02 2020 R"),
        ("Name,Year\nKen Griffey,1980", "griffke01 1979 L"),
        ("Name,Year\nFrank Thomas,1995", "thomafr04 1994 R"),
        ("Name,Year\nJose Fernandez RC,2018", "problem fernajo04 fernajo03 fernajo02 fernajo01"),
        ("Name,Year\nBob Gibson,1985", "problem gibsobo02 gibsobo01"),
        ("Name,Year,Set\nWade Boggs,2001,1982 Topps Reprints", "problem! boggswa01 boggsto01"),
        ("Name,Year,Set\nCal Ripken,2001,1984 Topps Reprints", "ripkeca01 1983 R"),
        ("Name,Year,Set\nCal Ripken,2001,Topps Reprints", "problem ripkeca01"),
        ("Name,Year,Set\nMike Trout,2022,1987 Topps Anniversary", "troutmi01 2021 R"),
        ("Name,Year\nBabe Ruth,'21", "ruthba01 1920 L"),
        ("Name,Year\nWade Boggs,87.0", "boggswa01 1986 L"),
        ("No,Name,AB,IP,H,2B,3B,HR\n1,Al Example,9,0E-01,1,0,0,0", "Al Example None R"),
        ("No,Name,AB,Notes\nTotals,,9,checked", "skipped"),
        ("Name,Year\nDerek Jeter,5", "jeterde01 2004 R"),
        ("Name,Year,Team\nOzzie Smith,1991,Iowa Cardinals", "problem smithoz01"),
        ("Name,Year,Team\nZaphod Beeblebrox,1991,Toledo Mud Hens", "skipped"),
        ("Name,Year,Status\nOzzie Smith,1991,Want", "skipped"),
        ("Name,Year,Have,Qty\nOzzie Smith,1991,maybe,1", "problem"),
    ],
)
def test_what_the_file_and_the_library_show_is_used_and_the_rest_is_asked(saved, text, right):
    assert outline(saved(text)) == [right]


def test_a_son_with_no_season_yet_is_the_one_described():
    *_, griffey = read_rows(read_card_file(FILES / "which-season.csv"))
    assert "Ken Griffey Jr. has no 1988 season" in griffey.message


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("griffey jr 1989", "Ken Griffey Jr."),
        ("tim raines jr 2002", "Tim Raines Jr."),
        ("griffey sr 1991", "Ken Griffey Sr."),
    ],
)
def test_a_search_heeds_jr_and_sr(text, name):
    assert {entry.card.name for entry in search(Query(text))} == {name}


def test_each_father_and_son_are_namesakes_a_generation_apart():
    people = [library().person(player_id) for player_id in SUFFIXES]
    for father, son in zip(people[::2], people[1::2], strict=True):
        assert (SUFFIXES[father.id], father.name.lower()) == (Suffix.SENIOR, son.name.lower())
        assert father.has_younger_namesake and son.has_elder_namesake
        assert father.first_year < son.first_year


@pytest.mark.parametrize(
    ("team", "franchises"),
    [
        *(("Orlando Pirates", ""), ("New York Jets", ""), ("Yomiuri Giants", "")),
        *(("LA Angels", "ANA"), ("Pittsburg Pirates", "PIT"), ("Chi. White Sox", "CHW")),
    ],
)
def test_a_nickname_is_ours_only_in_its_own_town(team, franchises):
    assert franchises_named(team) == set(franchises.split())


def test_a_ballplayers_name_in_a_set_of_strangers_is_asked_about(saved):
    names = ("Joe Montana", "Thurman Thomas", "Boomer Esiason", "Bo Jackson")
    path = saved("Name,Year,Set\n" + "".join(f"{name},1990,Pro Set\n" for name in names))
    assert outline(path)[-1] == "problem jacksbo01"


def test_a_quote_mark_swallows_no_rows(saved):
    stray = read_rows(read_card_file(FILES / "stray-quote.csv"))
    assert [r.status for r in stray] == ["problem", "card", "card", "card"]
    assert stray[0].row == 2 and "quote mark" in stray[0].message
    ditto = read_rows(read_card_file(FILES / "ditto.csv"))
    assert [reading.status for reading in ditto] == ["card", *["problem"] * 4]
    mended = with_sure_suggestions(ditto, lambda _: None)
    assert [reading.entry.set_name for reading in mended.values()] == ["Topps"] * 4
    note = 'Name,Year,Notes\nWade Boggs,1987,"from a show,\nin Ohio, cheap"\nTy Cobb,1912,'
    assert outline(saved(note)) == ["boggswa01 1986 L", "cobbty01 1911 L"]


def test_web_pages_as_browsers_read_them():
    assert outline(FILES / "unclosed.html") == ["mattido01 1986 L", "boggswa01 1986 L"]
    assert outline(FILES / "bare-table.xls") == ["cobbty01 1911 L"]


def test_a_formula_that_was_never_worked_out_is_no_blank(tmp_path):
    book = Workbook()
    for row in (["Name", "Year", "Qty"], ["Ty Cobb", 1912, "=1+2"]):
        book.active.append(row)
    book.save(path := tmp_path / "cards.xlsx")
    assert outline(path) == ["problem"]


@pytest.mark.parametrize("captions", [True, False])
def test_batting_and_pitching_side_by_side(saved, captions):
    lines = (FILES / "team-export.csv").read_text().splitlines()
    file = read_card_file(saved("\n".join(lines[0 if captions else 1 :])))
    ada, ben, *rest = read_rows(file)
    assert [r.entry.stats.hits for r in (ada, ben)] == [14, 9]
    assert [reading.skipped for reading in rest] == ["a row of totals", "a glossary"]
    (question,) = file.questions
    ada, ben, *_ = read_rows(file.answered(question, question.choices[1]))
    assert (ada.entry.stats.hits, ben.entry.stats.outs, ben.entry.stats.walks) == (14, 56, 11)


@pytest.mark.parametrize("innings", [",p_formatted_ip,p_era\n{},200.2,3.5", "\n{}"])
def test_savants_pitching_tables_count_what_he_allowed(saved, innings):
    headings = '"last_name, first_name",year,ab,hit,double,triple,home_run,strikeout,walk'
    path = saved(headings + innings.format('"Cole, Gerrit",2022,738,154,30,1,33,257,50'))
    (cole,) = read_rows(read_card_file(path))
    assert described(cole) == "colege01 2022 PR"
    assert cole.entry.stats == season_entry(library().find("colege01", 2022)).stats


def test_the_command_says_what_it_cannot_ask_and_takes_the_answer(sandlot, saved):
    def first(*arguments):
        status, out, err = sandlot("shoebox", *arguments, "--json")
        return json.loads(out.splitlines()[0]) if out else status, err

    row, err = first(FILES / "count.csv")
    assert row["quantity"] == 1 and "'count' may be the quantity" in err
    row, err = first(FILES / "count.csv", "--quantity", "Count")
    assert (row["quantity"], err) == (3, "")
    status, err = first(FILES / "count.csv", "--quantity", "copies")
    assert status == 2 and "has no column 'copies'" in err
    path = saved("Name,Year,WAR\nAaron Judge,2022,10.8")
    assert "--year-is" in first(path)[1]
    assert first(path, "--year-is", "season")[0]["card"]["season"] == 2022
    assert "check the accents in JosŽ Pe–a" in first(FILES / "mac-roman.csv")[1]


def test_accents_are_asked_about_and_the_answer_is_remembered():
    file = read_card_file(FILES / "mac-roman.csv")
    (accents,) = (question for question in file.questions if question.topic is Topic.ACCENTS)
    assert [choice.label for choice in accents.choices] == ["JosŽ Pe–a", "José Peña"]
    again = with_known_answers(file, {question_key(file, accents): Chosen("mac")})
    assert accents not in again.questions and read_rows(again)[0].entry.card.name == "José Peña"


def test_a_name_is_asked_once_and_mends_outlast_a_change_of_count(saved):
    def review_of(text, earlier=None):
        file = read_card_file(saved("Name,Year,Qty\n" + text))
        return ImportReview(file, read_rows(file), earlier)

    review = review_of("Ken Griffey,1995,1\nKen Griffey,1997,1\nTy Cob,1912,1\nAl Nobody,1950,1")
    son = review.readings[2].suggestions[0]
    review.correct(2, review.readings[2].cells.changed(son.cells))
    assert review.choose_man(2, son.player_id) == 1
    review.correct(4, review.readings[4].cells.changed({"Name": "Ty Cobb"}))
    review.leave_out([review.readings[5]])
    later = review_of("Al Nobody,1950,2\nTy Cob,1912,3\nKen Griffey,1999,1", review.answers())
    assert [(described(r), r.quantity) for r in later.readings.values()] == [
        ("skipped", 2),
        ("cobbty01 1911 L", 3),
        ("griffke02 1998 L", 1),
    ]


def test_a_year_given_to_one_file_is_not_given_to_another(saved):
    def review_of(name, earlier=None):
        file = read_card_file(saved("Name,Set\nWade Boggs,Topps", name))
        return ImportReview(file, read_rows(file), earlier)

    review = review_of("1987.csv")
    review.correct(2, review.readings[2].cells.changed({"Card year": "1987"}))
    assert review_of("1987.csv", review.answers()).having("card")
    assert review_of("1988.csv", review.answers()).readings[2].needs_year


def test_remarks_are_exported_with_every_cards_thresholds(saved, tmp_path):
    text = "Name,Year,Condition,Notes\nBabe Ruth,1921,VG,=from Gran\nCy Young,1902,,\n"
    editable = import_deck(saved(text)).editable
    export_deck(path := tmp_path / "out.csv", editable)
    ruth, young = read_card_file(path).rows.values()
    assert (ruth["Condition"], ruth["Notes"], ruth["HR roll"]) == ("VG", "=from Gran", "6254")
    assert young["BB roll"].isdecimal() and import_deck(path).editable == editable


def test_stored_cards_are_corrected_unless_that_was_turned_down():
    def stored(name, season, **figures):
        """As a reader that never opened the library would have made it."""
        entry, _ = read_row({"Name": "Nobody", "Season": str(season), **figures})
        return replace(entry, card=replace(entry.card, name=name))

    line = {"AB": "637", "H": "211", "2B": "59", "3B": "2", "HR": "29"}
    entries = [
        stored("Freddie Freeman", 2023, **line),
        stored("Freddie Freeman", 2022, **line, Hand="L"),
        stored("Clayton Kershaw", 2014, ERA="1.77", IP="198.1", BB="31"),
        stored("A Little Leaguer", 2023, **line),
        season_entry(library().find("griffke02", 1997)),
    ]
    found = corrections(entries, {})
    assert list(map(str, found)) == [
        "Freddie Freeman, 2023: bats left, not right",
        "Freddie Freeman, 2022: these are his figures for 2023",
        "Clayton Kershaw, 2014: throws left, not right",
    ]
    assert found[2].new.card.vs_left == found[2].old.card.vs_right
    assert corrections(entries, {found[0].key: Chosen("")}) == found[1:]
    assert not corrections([each.new for each in found], {})
