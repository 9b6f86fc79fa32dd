"""Games whose people have been added to the saves first, as the set-up screen would have."""

from engine.record_book.appearances import people_in
from saves.database import Database
from saves.games import SavedGame
from saves.people import PeopleStore


def welcomed(match):
    if names := people_in(match):
        PeopleStore(Database()).welcome(names)
    return SavedGame.new(match)
