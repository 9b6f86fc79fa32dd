"""The team that one person is."""

from engine.core.teams import MAX_NAME_LENGTH, owned_by
from engine.family import FamilyTeam
from engine.record_book.careers import Person
from ui.art.emblems import EMBLEMS
from ui.art.faces import look_of


def emblem_of(person: Person) -> str:
    """Until people choose, they take the emblems in turn."""
    return person.emblem if person.emblem in EMBLEMS else usual_emblem(person.id)


def usual_emblem(number: int) -> str:
    return list(EMBLEMS)[(number - 1) % len(EMBLEMS)]


def own_team(person: Person) -> FamilyTeam:
    """Such as "Mia’s Foxes", in the colour of her cap."""
    emblem = emblem_of(person)
    name = (owned_by(person.name) + EMBLEMS[emblem])[:MAX_NAME_LENGTH]
    return FamilyTeam(
        name=name, colour=look_of(person).colour, emblem=emblem, players=(person.name,)
    )
