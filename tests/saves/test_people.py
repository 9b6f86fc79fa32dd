from datetime import date

import pytest

from engine.core.game import Level
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.match import Mark
from engine.record_book import tables
from engine.record_book.careers import careers
from engine.record_book.trends import TRENDS
from saves.database import Database
from saves.documents import Document, DocumentStore
from saves.games import GameStore, SavedGame, write_game
from saves.people import PeopleStore
from tests.engine.record_book.family import AWAY_WIN, HOME_WIN, SIDE_OUT, party_game, short_game
from tests.saves.family import welcomed
from tests.saves.mishaps import sql
from tests.support import play


@pytest.fixture
def games():
    return GameStore(Database())


@pytest.fixture
def people():
    return PeopleStore(Database())


def keep(games, match):
    saved = welcomed(match)
    games.save(saved)
    return saved


def records(people):
    return {p.name: str(career.tally) for p, career in careers(*people.record_book()).items()}


def named(people, name):
    return next(person for person in people.everyone() if person.name == name)


def test_a_win_is_entered_once_and_leaves_with_an_undo_or_a_deletion(games, people):
    saved = keep(games, short_game(SIDE_OUT))
    assert records(people) == {"Dad": "0–0", "Mia": "0–0"}
    play(saved.match.timeline, "contact 5-6")
    games.save(saved)
    games.save(saved)
    assert records(people) == {"Dad": "1–0", "Mia": "0–1"}
    saved = games.load(saved.id)
    saved.match.undo()
    games.save(saved)
    assert records(people) == {"Dad": "0–0", "Mia": "0–0"}
    play(saved.match.timeline, "concede:home")
    games.save(saved)
    assert records(people) == {"Mia": "1–0", "Dad": "0–1"}
    games.delete(saved.id)
    assert records(people) == {"Dad": "0–0", "Mia": "0–0"}


def test_a_save_that_fails_leaves_nothing_in_the_book(people):
    with pytest.raises(SandlotError), Database().writing() as connection:
        write_game(connection, SavedGame.new(short_game(AWAY_WIN)))
        raise SandlotError("the disk is full")
    assert people.record_book() == ([], [])


def test_the_book_adds_up(games, people):
    for steps in (AWAY_WIN, AWAY_WIN, SIDE_OUT * 2 + "call-game", "contact 5-6 " + AWAY_WIN):
        keep(games, short_game(steps))
    keep(games, short_game(HOME_WIN, "mia", "", {1: Level.EXPERT}, [Mark.HINT]))
    keep(games, short_game(HOME_WIN, "Mia", ""))
    book = careers(*people.record_book())
    mia = {person: career for person, career in book.items() if person.name == "Mia"}
    rows = [(person.name, career) for person, career in book.items()]
    assert tables.standings("Name", rows).rows == [
        ["Mia", "6", "3", "2", "1", ".600", "Lost 2", "3", "1"],
        ["Dad", "4", "0", "3", "1", ".000", "Lost 3", "–", "0"],
    ]
    assert tables.head_to_head(mia).rows == [
        ["Mia", "Dad", "4", "3", "0", "1", "1.000"],
        ["Mia", "Computer: Expert", "1", "0", "1", "0", ".000"],
        ["Mia", "A guest", "1", "0", "1", "0", ".000"],
    ]
    assert tables.batting("Name", rows).rows[0] == (
        ["Mia", "22", "4", "4", "0", "0", "4", "4", "0", "18", "0", ".182", ".182", ".727"]
    )
    assert tables.pitching("Name", rows).rows[1] == [
        "Dad",
        "4.0",
        "4",
        "4",
        "4",
        "0",
        "12",
        "4",
        "9.00",
    ]
    bests = {row[0]: (row[1], row[-1]) for row in tables.bests(book, {}).rows}
    assert bests["Most home runs"] == bests["Biggest win, in runs"] == ("Mia", "2")
    assert bests["Most stolen bases"] == ("–", "–")
    assert TRENDS[0].of(*mia.values()) == [1, 1, 1, 1, 0.75, 0.6]
    assert tables.game_log(mia, {}).rows[1][3:] == [
        "Lost 0–1",
        "0 for 3",
        "hint",
        "Computer: Expert",
    ]


def test_in_a_mixer_the_higher_place_wins_head_to_head(games, people):
    match = party_game(True)
    keep(games, match)
    points = {member.person.name: member.points for member in match.timeline.state.members}
    rows = tables.head_to_head(careers(*people.record_book())).rows
    assert len(rows) == 12 and len(set(points.values())) > 1
    for name, other, _, won, lost, _, _ in rows:
        assert (int(won), int(lost)) == (points[name] > points[other], points[name] < points[other])


def test_a_renamed_person_keeps_old_games_and_frees_the_old_name(games, people):
    saved = keep(games, short_game(SIDE_OUT))
    people.rename(named(people, "Mia").id, "Amelia")
    play(saved.match.timeline, "concede:home")
    games.save(saved)
    keep(games, short_game(HOME_WIN))
    assert records(people) == {"Amelia": "1–0", "Dad": "1–1", "Mia": "0–1"}


@pytest.mark.parametrize(("name", "cause"), [("dad", "already"), (" ", "needs"), ("A, B", "comma")])
def test_a_name_that_would_confuse_is_refused(games, people, name, cause):
    keep(games, short_game(AWAY_WIN))
    with pytest.raises(SandlotError, match=cause):
        people.rename(named(people, "Mia").id, name)
    assert records(people) == {"Mia": "1–0", "Dad": "0–1"}


def test_opponents_cannot_be_merged_even_while_their_game_is_deleted(games, people):
    saved = keep(games, short_game(AWAY_WIN))
    mia, dad = named(people, "Mia"), named(people, "Dad")
    with pytest.raises(SandlotError, match=r"same game \(“Reds at Blues”\),"):
        people.merge(mia, dad)
    games.delete(saved.id)
    with pytest.raises(SandlotError, match="among the deleted things"):
        people.merge(mia, dad)


def test_the_record_book_goes_by_the_order_of_play_whatever_the_clock_said(games, people):
    keep(games, short_game(HOME_WIN))
    sql(Database().path, "UPDATE games SET played_at = '2099-06-15 12:00:00', day = '2099-06-15'")
    keep(games, short_game(HOME_WIN))
    log = tables.game_log(careers(*people.record_book()), {"wab-basic": "Basic"})
    assert [row[0].startswith("2099") for row in log.rows] == [False, False, True, True]


def test_the_record_book_dates_a_record_by_its_own_day_and_not_by_when_it_was_opened(games, people):
    match = short_game(HOME_WIN)
    match.timeline.day = date(1999, 7, 4)
    keep(games, match)
    book = careers(*people.record_book())
    assert {row[0] for row in tables.game_log(book, {}).rows} == {"1999-07-04"}
    assert {year for career in book.values() for year in career.by_year()} == {1999}


def test_a_game_from_before_days_were_kept_is_dated_by_its_last_save(games, people):
    keep(games, short_game(HOME_WIN))
    sql(Database().path, "UPDATE games SET played_at = '2020-06-15 11:00:00', day = NULL")
    log = tables.game_log(careers(*people.record_book()), {})
    assert log.rows[0][0].startswith("2020-06-1")


def test_mending_a_name_leaves_the_day_of_the_game(games, people):
    match = short_game(HOME_WIN, "Mai")
    match.timeline.day = date(1999, 7, 4)
    saved = keep(games, match)
    people.rename(named(people, "Mai").id, "Mia")
    games.save(games.load(saved.id))
    assert games.load(saved.id).match.timeline.day == date(1999, 7, 4)


def test_the_recent_are_those_of_the_latest_games_and_then_the_newest(games, people):
    people.welcome(["Ann", "Bo", "Cy"])
    keep(games, short_game("", "Mia", "Ann"))
    people.welcome(["bo", "Di"])
    names = [person.name for person in people.recent(4)]
    assert (set(names[:2]), names[2:]) == ({"Mia", "Ann"}, ["Cy", "Di"])


def test_teams_follow_a_rename_a_merge_and_a_removal(people):
    teams = DocumentStore(Database(), FAMILY_TEAMS)
    mia, dad, daddy, gran = (people.welcome([n])[0] for n in ("Mai", "Dad", "Daddy", "Gran"))
    teams.save(Document(FamilyTeam(name="Owls", players=("Mai", "Dad", "Daddy", "Gran"))))
    people.rename(mia.id, "Mia")
    people.merge(daddy, dad)
    people.remove(gran)
    assert [line.summary.players for line in teams.listed()] == [("Mia", "Dad")]
