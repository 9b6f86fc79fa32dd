"""What milestones are derived from: the games before one, and the feats of the oldest."""

from itertools import takewhile
from typing import Final

from msgspec.structs import replace
from sqlalchemy import select, update

from engine.core.game import Progress
from engine.record_book.appearances import Appearance, appearances, name_key, people_in
from engine.record_book.careers import FinishedGame
from engine.record_book.milestones import Past, past
from saves.database import Database
from saves.game_rows import GAMES
from saves.games import SavedGame, read_game
from saves.people import PeopleStore
from saves.people_rows import CASTS
from saves.schema import pack, unpack

_AT_ONCE: Final = 25  # games to a transaction, so that a game being played never waits long


def past_of(database: Database, saved: SavedGame) -> Past:
    """What stood when this game ended, or stands now if it has not."""
    if not people_in(saved.match):
        return past((), saved.match.timeline.game.key, {})
    people, games = PeopleStore(database).record_book()
    with database.reading() as connection:
        query = select(CASTS.c.name, CASTS.c.person_id)
        rows = connection.execute(query.where(CASTS.c.game_id == (saved.id or saved.follows)))
        ids = {row.name: row.person_id for row in rows}
    by_id, by_name = {p.id: p for p in people}, {name_key(p.name): p for p in people}
    cast = {
        name: person
        for name in people_in(saved.match)
        if (person := by_id.get(ids.get(name, 0)) or by_name.get(name_key(name)))
    }
    earlier = takewhile(lambda game: game.id != saved.id, games)
    return past(earlier, saved.match.timeline.game.key, cast)


def lacking_feats(games: list[FinishedGame]) -> list[FinishedGame]:
    """Those that were stored before feats were kept with a game's figures."""
    return [game for game in games if game.appearances[0].feats is None]


def add_feats(database: Database, games: list[FinishedGame], progress: Progress) -> None:
    """Read these games' steps for their feats, once. Their figures stay as they were stored."""
    for start in range(0, len(games), _AT_ONCE):
        progress(start / len(games))
        with database.writing() as connection:
            for game in games[start : start + _AT_ONCE]:
                row = GAMES.c.id == game.id
                if packed := connection.scalar(select(GAMES.c.appearances).where(row)):
                    fresh = appearances(read_game(connection, game.id).match)
                    feats = {each.name: each.feats for each in fresh}
                    stored = unpack(packed, tuple[Appearance, ...])
                    whole = [replace(each, feats=feats.get(each.name) or ()) for each in stored]
                    connection.execute(update(GAMES).where(row).values(appearances=pack(whole)))
