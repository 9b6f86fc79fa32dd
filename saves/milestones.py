"""What milestones and badges are derived from: the games before one."""

from itertools import takewhile

from engine.record_book.appearances import people_in
from engine.record_book.badges import Badge, shelves
from engine.record_book.careers import Person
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


def badges_from(database: Database, saved: SavedGame) -> dict[str, tuple[Person, list[Badge]]]:
    """Those who earned anything in this game as it is stored, by the names that they have in it."""
    if saved.behind or not (people := GameStore(database).people(saved)):
        return {}
    won = shelves(PeopleStore(database).record_book()[1])
    earned = {name: (who, won[who].earned_in(saved.id)) for name, who in people.items()}
    return {name: (who, badges) for name, (who, badges) in earned.items() if badges}
