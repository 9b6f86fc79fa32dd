"""What milestones are derived from: the games before one."""

from itertools import takewhile

from engine.record_book.appearances import people_in
from engine.record_book.milestones import Past, past
from saves.database import Database
from saves.games import GameStore, SavedGame
from saves.people import PeopleStore


def past_of(database: Database, saved: SavedGame) -> Past:
    """What stood when this game ended, or stands now if it has not."""
    key = saved.match.timeline.game.key
    if not people_in(saved.match):
        return past((), key, {})
    _, games = PeopleStore(database).record_book()
    earlier = takewhile(lambda game: game.id != saved.id, games)
    return past(earlier, key, GameStore(database).people(saved))
