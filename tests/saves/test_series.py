import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.competition.competition import series_of
from engine.competition.words import progress
from engine.core.game import Level
from engine.errors import SandlotError
from engine.match import Match
from engine.record_book.careers import careers
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.games import GameStore
from saves.people import PeopleStore
from saves.running import next_match
from tests.engine.record_book.family import (
    AWAY_WIN,
    HOME_WIN,
    HOMER,
    SIDE_OUT,
    party_game,
    short_game,
)
from tests.saves.mishaps import sql
from tests.support import play


@pytest.fixture
def store():
    PeopleStore(Database()).welcome(["Mia", "Dad"])
    return CompetitionStore(Database())


@pytest.fixture
def games():
    return GameStore(Database())


def play_next(store, games, steps):
    saved = store.load(1)
    game = store.begin(saved, saved.next_game, next_match(games, saved, saved.next_game))
    play(game.match.timeline, steps)
    games.save(game)
    return game


def play_series(store, games, *results):
    store.create(series_of(short_game(""), 3))
    return [play_next(store, games, steps) for steps in results]


def test_a_best_of_three_at_two_nil_has_no_third_game(store, games):
    first, second = play_series(store, games, AWAY_WIN, HOME_WIN)
    assert first.title == "Game 1 of 3: Reds at Blues"
    assert second.title == "Game 2 of 3: Blues at Reds"
    trophy = store.summaries()[0].trophy
    assert store.load(1).next_game is None
    assert (trophy.team.players, trophy.how) == (("Mia",), "Beat Blues 2–0 in the series")


def test_undo_and_deletion_correct_a_series(store, games):
    first, second, _ = play_series(store, games, AWAY_WIN, AWAY_WIN, HOME_WIN)
    assert progress(store.load(1).state) == "Champions: Blues"
    second.match.undo()
    games.save(second)
    assert store.summaries()[0].trophy is None
    assert progress(store.load(1).state) == "Game 2 of 3: Reds lead 1–0"
    play(second.match.timeline, "concede:away")
    games.save(second)
    assert progress(store.load(1).state) == "Champions: Reds"
    games.delete(first.id)
    assert progress(store.load(1).state) == "Game 1 of 3"


def test_a_rename_lasts_the_series(store, games):
    people = PeopleStore(Database())
    play_series(store, games, AWAY_WIN)
    people.rename(next(p.id for p in people.everyone() if p.name == "Mia"), "Amelia")
    play_next(store, games, HOME_WIN)
    records = {p.name: str(career.tally) for p, career in careers(*people.record_book()).items()}
    assert records == {"Amelia": "2–0", "Dad": "0–2"}


def test_each_person_keeps_their_seat_when_the_teams_change_ends(store, games):
    opener = Match(party_game(False).timeline, {1: Level.EXPERT}, real_dice=True)
    opener.timeline.rewind(0)
    saved = store.create(series_of(opener, 3))
    game = store.begin(saved, saved.next_game, opener)
    game.match.timeline.play("concede:home")
    games.save(game)
    second = play_next(store, games, "").match
    assert {second.seats[seat]: level for seat, level in second.computers.items()} == {
        "Dad": Level.EXPERT
    }
    assert second.real_dice


def test_a_mixer_cannot_be_a_series():
    with pytest.raises(SandlotError, match="fixed teams"):
        series_of(party_game(True), 3)


def test_an_old_series_with_a_deleted_game_keeps_the_rest_and_its_turns_at_home(home, store):
    shutil.copytree(Path(__file__).parents[1] / "old_saves" / "format-1", home, dirs_exist_ok=True)
    first = "(SELECT min(id) FROM games WHERE series IS NOT NULL)"
    sql(home / "sandlot.sqlite", f"UPDATE games SET series = NULL WHERE id = {first}")
    saved = store.load(2)
    (fixture,) = saved.under_way
    timeline = store.game(saved, fixture).match.timeline
    assert timeline.setup.team_names == tuple(saved.competition.names[n] for n in fixture.teams)
    assert [saved.competition.format.host(game) for game in (1, 2, 3)] == [1, 0, 1]


def test_a_game_that_needs_a_winner_has_extra_innings_and_cannot_be_called_level(store, games):
    opener = short_game("")
    series = series_of(opener, 3)
    store.create(replace(series, options=replace(series.options, ties=True, innings=3)))
    match = play_next(store, games, SIDE_OUT * 6).match
    match.stop_after = 3
    assert not (match.timeline.finished or match.can_be_called or match.time_to_stop)
    play(match.timeline, HOMER + SIDE_OUT)
    assert not match.can_be_called
    match.timeline.rewind(0)
    play(match.timeline, AWAY_WIN)
    assert match.can_be_called


def test_a_trophy_follows_its_winner_through_a_rename(store, games):
    people = PeopleStore(Database())
    play_series(store, games, AWAY_WIN, HOME_WIN)
    ids = {person.name: person.id for person in people.everyone()}
    people.rename(ids["Mia"], "Amelia")
    assert [[won.name for won in store.won_by(ids[name])] for name in ("Mia", "Dad")] == [
        ["Blues v Reds"],
        [],
    ]


def test_an_old_series_that_was_won_has_its_trophy_without_being_opened(home):
    store = CompetitionStore(Database())
    shutil.copytree(Path(__file__).parents[1] / "old_saves" / "format-1", home, dirs_exist_ok=True)
    sql(home / "sandlot.sqlite", "UPDATE games SET series = NULL WHERE ending IS NULL")
    sql(home / "sandlot.sqlite", "UPDATE games SET best_of = 1 WHERE series IS NOT NULL")
    assert {each.game: bool(each.trophy) for each in store.summaries()} == {
        "wab-basic": True,
        "draft": False,
    }
