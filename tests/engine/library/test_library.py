import gzip

import pytest

from engine.errors import SandlotError
from engine.library import library
from engine.library.build import build
from engine.library.first_names import KNOWN_AS
from engine.library.lahman import BATTING, PITCHING, POSITIONS
from engine.library.library import Library, NoSuchSeason
from engine.library.stored import LIBRARY_FILE, read_tables, write_tables

RELEASE = {
    "People": "ID,playerID,nameFirst,nameLast,bats,throws,birthYear\n1,penajo01,José,Peña,B,,\n",
    "Teams": "yearID,lgID,teamID,franchID,name\n2030,AL,A,AAA,Ants\n2030,FL,B,BBB,Bees\n",
    "Batting": f"playerID,yearID,stint,teamID,lgID,{BATTING.replace(' ', ',')}\n"
    "penajo01,2030,2,A,AL,1,10,1,3,1,0,1,2,1,2,1,4,0,0,\n"
    "penajo01,2030,1,B,FL,2,20,1,5,0,0,0,1,1,,,4,0,0,\n",
    "Pitching": f"playerID,yearID,stint,teamID,lgID,{PITCHING.replace(' ', ',')}\n"
    "penajo01,2030,2,A,AL,1,0,0,0,0,4,1,1,0,2,0,0,5\n",
    "Appearances": f"playerID,yearID,{POSITIONS.replace(' ', ',')}\n"
    "penajo01,2030,1,0,0,0,0,0,,,1,1,0\n",
}


def test_a_new_release_builds_the_same_however_it_is_packed(tmp_path):
    for folder in ("plain", "packed"):
        (tmp_path / folder).mkdir()
    for table, text in RELEASE.items():
        (tmp_path / "plain" / f"{table}.csv").write_text(text, "utf-8-sig", newline="\r\n")
        packed = gzip.compress(text.replace("IPouts", "IPOuts").encode())
        (tmp_path / "packed" / f"{table}.csv.gz").write_bytes(packed)
    write_tables(tmp_path / "out", build(tmp_path / "plain"))
    assert read_tables(tmp_path / "out") == build(tmp_path / "packed")

    built = Library(read_tables(tmp_path / "out"))
    season = built.find("jose pena", 2030)
    assert (season.team, season.traded, season.person.throws) == ("Bees / Ants", True, None)
    batting = season.batting
    assert (batting.at_bats, batting.hits, batting.steals) == (30, 8, 2)
    assert batting.caught_stealing is batting.sacrifice_flies is None
    assert (season.pitching.outs, season.positions.outfield) == (4, 2)
    assert built.league_batting[2030].at_bats == 10


def test_a_release_that_lacks_something_says_what(tmp_path):
    with pytest.raises(SandlotError, match=r"no Batting\.csv"):
        build(tmp_path)
    (tmp_path / "Batting.csv").write_text("playerID,yearID\n")
    with pytest.raises(SandlotError, match="no stint column"):
        build(tmp_path)


def test_the_library_is_whole_and_small():
    assert len(library()) >= 118_184
    assert LIBRARY_FILE.stat().st_size < 5_000_000
    ruth = library().find("ruthba01", 1920)
    assert (ruth.batting.homers, ruth.team, ruth.mainly_pitched) == (54, "New York Yankees", False)
    assert library().find("ruthba01", 1916).mainly_pitched


@pytest.mark.parametrize(
    ("name", "year", "player_id"),
    [
        ("RONALD ACUNA JR.", 2023, "acunaro01"),
        ("Acuña, Ronald", 2023, "acunaro01"),
        ("jd martinez", 2018, "martijd02"),
        ("Paul O’Neill", 1994, "oneilpa01"),
        ("Pedro Martinez", 2000, "martipe02"),
        ("Ken Griffey, Jr.", 1990, "griffke02"),
        ("Ken Griffey Sr", 1990, "griffke01"),
    ],
)
def test_names_as_people_type_them(name, year, player_id):
    assert library().find(name, year).person.id == player_id


@pytest.mark.parametrize(
    ("name", "year", "said"),
    [
        ("Pedro Martinez", 1994, "martipe02, 1992–2009, Boston.*martipe03"),
        ("Babe Ruth", 1950, "no 1950 season.*1914–1935"),
        ("Babe Ruht", 1920, "perhaps: Babe Ruth"),
    ],
)
def test_a_miss_lists_the_likely(name, year, said):
    with pytest.raises(NoSuchSeason, match=said):
        library().find(name, year)


@pytest.mark.parametrize(
    ("name", "year", "table", "count", "expected"),
    [
        ("Bill Drake", 1925, "pitching", "batters_faced", None),  # 8, in 123 innings
        ("Bill Drake", 1925, "pitching", "homers", None),
        ("Doc Crandall", 1915, "pitching", "outs", 938),
        ("Josh Gibson", 1943, "batting", "strikeouts", None),
        ("Cool Papa Bell", 1926, "batting", "caught_stealing", None),
        ("Cool Papa Bell", 1926, "batting", "steals", 36),
        ("Ty Cobb", 1915, "batting", "caught_stealing", 38),
        ("Joe Sewell", 1925, "batting", "strikeouts", 4),
        ("Chase Utley", 2009, "batting", "caught_stealing", 0),
    ],
)
def test_a_count_that_was_kept_only_in_part_is_unknown(name, year, table, count, expected):
    assert getattr(getattr(library().find(name, year), table), count) == expected


def test_nobody_faced_far_fewer_batters_than_he_put_out():
    faced, outs = (library().column(f"pitching.{name}") for name in ("batters_faced", "outs"))
    assert not [pair for pair in zip(faced, outs, strict=True) if 0 <= pair[0] < pair[1] * 0.7 - 2]
    assert library().find("Bill Drake", 1925).mainly_pitched


def test_a_club_that_changed_leagues_traded_nobody():
    season = library().find("Oscar Charleston", 1939)
    assert (season.team, season.traded) == ("Toledo Crawfords", False)


@pytest.mark.parametrize(
    "page", ["README.md", "assets/about.md", "assets/library/README.md", "assets/draft/README.md"]
)
def test_the_credit_carries_the_whole_notice(page):
    text = " ".join((LIBRARY_FILE.parents[2] / page).read_text("utf-8").split())
    assert all(part in text for part in ("1996-2025 by SABR", "Sean Lahman", "Seamheads.com"))


def test_every_other_name_on_a_card_is_somebodys():
    assert [name for name, player_id in KNOWN_AS.items() if not library().person(player_id)] == []


def test_a_son_is_not_taken_for_a_father_who_never_played():
    with pytest.raises(NoSuchSeason):
        library().find("Cal Ripken Sr.", 1987)
