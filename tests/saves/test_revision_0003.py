"""What the migration makes of people who were only names, and of games without feats."""

import json
import shutil
import zlib
from pathlib import Path

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from msgspec.structs import replace
from sqlalchemy import update

from engine.games import game_named
from engine.match import Match
from engine.record_book.feats import Feat
from saves.competitions import CompetitionStore
from saves.database import Database
from saves.game_rows import GAMES
from saves.games import GameStore
from saves.migrations.revision_0003.feats import add_feats
from saves.people import PeopleStore
from saves.schema import pack
from tests.engine.record_book.family import HOMER, SIDE_OUT, party_game, short_game
from tests.saves.family import welcomed
from tests.saves.mishaps import sql
from tests.support import played_game

OLD_SAVES = Path(__file__).parents[1] / "old_saves"
WALK = "ball " * 4


def old_file(home, name):
    return shutil.copytree(OLD_SAVES / name, home) / "sandlot.sqlite"


def entrants_people(store):
    every = (store.load(each.id) for each in store.summaries())
    return {name for saved in every for team in saved.competition.teams for name in team.players}


def test_an_entrant_who_was_renamed_in_the_record_book_is_that_person(home):
    path = old_file(home, "release-1.1")
    sql(path, "UPDATE people SET name = 'Amelia', key = 'amelia' WHERE name = 'Mia'")
    before = {name for (name,) in sql(path, "SELECT name FROM people")}
    names = entrants_people(CompetitionStore(Database()))
    assert {"Amelia", "Grandma"} <= names and not {"Mia", "Gran"} & names
    assert {person.name for person in PeopleStore(Database()).everyone()} == before


def test_a_name_that_was_typed_into_a_cup_and_has_yet_to_play_is_not_lost(home):
    path = old_file(home, "release-1.1")
    id_, blob = sql(path, "SELECT id, competition FROM competitions WHERE trophy IS NULL")[0]
    competition = json.loads(zlib.decompress(blob))
    competition["entrants"][0]["team"]["players"] = ["Auntie"]
    changed = zlib.compress(json.dumps(competition).encode()).hex()
    sql(path, f"UPDATE competitions SET competition = x'{changed}' WHERE id = {id_}")
    assert "Auntie" in CompetitionStore(Database()).load(id_).people


@pytest.mark.parametrize("rubbish", ["x'00'", "7"])
def test_damaged_values_hold_up_nothing(home, rubbish):
    path = old_file(home, "format-1")
    sql(path, f"UPDATE step_pages SET steps = {rubbish}")
    sql(path, f"UPDATE leagues SET league = {rubbish}")
    (home / "settings.json").write_text('{"forms": {"sides": {"people_1": 7}}}')
    assert PeopleStore(Database()).record_book()[1]


def test_a_game_of_the_first_release_is_no_longer_marked_for_its_real_dice(home):
    sql(old_file(home, "format-1"), """UPDATE games SET marks = '["hint", "typed dice"]'""")
    assert {game.marks for game in PeopleStore(Database()).record_book()[1]} == {("hint",)}


def games_with_feats():
    quiet = SIDE_OUT * 2
    yield short_game(WALK * 3 + HOMER + quiet * 3, "Mia Leo", innings=3)
    yield short_game(HOMER + SIDE_OUT + WALK + SIDE_OUT + quiet * 2, innings=3)
    yield short_game(quiet * 3 + "call-game", innings=9)
    yield short_game(quiet * 2 + "call-game", innings=9)
    yield short_game(quiet * 3 + "concede:home", innings=9)
    for seed in range(3):
        yield party_game(bool(seed % 2), seed, innings=5)
        for key in ("wab-basic", "commons"):
            setup = game_named(key).exhibition()
            setup = replace(setup, away=replace(setup.away, players=("Mia",)))
            yield Match(played_game(key, seed, setup=setup))


def test_feats_are_filled_in_as_the_engine_finds_them():
    database = Database()
    for match in games_with_feats():
        GameStore(database).save(welcomed(match))
    games = PeopleStore(database).record_book()[1]
    found = {feat for game in games for own in game.appearances for feat in own.feats}
    assert found == {Feat.PERFECT_GAME, Feat.NO_HITTER, Feat.CYCLE, Feat.GRAND_SLAM}
    with database.writing() as connection:
        for game in games:
            older = pack([replace(each, feats=None) for each in game.appearances])
            connection.execute(update(GAMES).filter_by(id=game.id).values(appearances=older))
        with Operations.context(MigrationContext.configure(connection)):
            add_feats()
    assert PeopleStore(database).record_book()[1] == games


def test_a_runner_who_was_held_as_in_the_first_release_is_still_held(home):
    path = old_file(home, "format-1")
    pages = sql(path, "SELECT game_id, steps FROM step_pages")
    game = next(id_ for id_, page in pages if b"infield:hold" in zlib.decompress(page))
    ((stored,),) = sql(path, f"SELECT state FROM games WHERE id = {game}")
    state = json.loads(zlib.decompress(stored))
    state["dugouts"][1]["infield"] = "hold"
    sql(path, f"UPDATE games SET state = x'{pack(state).hex()}' WHERE id = {game}")
    timeline = GameStore(Database()).load(game).match.timeline
    ((stored,),) = sql(path, f"SELECT state FROM games WHERE id = {game}")
    home_side = json.loads(zlib.decompress(stored))["dugouts"][1]
    assert (home_side["infield"], home_side["held"]) == ("normal", True)
    answers = [step.answer for step in timeline.steps]
    assert "runner:hold" in answers and "infield:hold" not in answers
