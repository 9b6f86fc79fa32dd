"""What the library knows of the man on a card that is typed in: his hand above all."""

from collections.abc import Callable
from typing import Final, NamedTuple

from engine.games.commons.collection.card_names import card_name
from engine.games.commons.collection.card_rows import Field
from engine.games.commons.collection.fields import Candidate, Cause, FieldReader
from engine.games.commons.collection.figures import Showing, people_meant
from engine.games.commons.collection.ratings import Kind
from engine.library import library
from engine.library.families import full_name, with_suffix
from engine.library.seasons import RealPlayer
from engine.library.team_names import franchises_named

HAND_WORDS: Final = {"L": "left", "R": "right", "B": "both"}
_YEARS_AWAY: Final = 2  # from his career, as in a table of a season that the library lacks


class KnownMan(NamedTuple):
    """Blanks are unknown."""

    player_id: str = ""
    hand: str = ""


def hand_of(person: RealPlayer, kind: Kind) -> str:
    if kind == "batter":
        return person.bats or ""
    return person.throws if person.throws in ("L", "R") else ""


def as_on_a_card(name: str, player_id: str) -> str:
    """A real player's name as it was typed, but with the surname last, and any Jr. or Sr."""
    person = library().person(player_id)
    return full_name(person) if person and "," in name else with_suffix(name, player_id)


def known_man(
    reader: FieldReader, kind: Kind, year: int | None, shown: Showing | None, needs_hand: bool
) -> KnownMan:
    """Asks, by refusing the row, if `needs_hand` and it hangs on who he is."""
    person = (
        shown.season.person if shown else library().person(reader.text(Field.PLAYER_ID).lower())
    )
    if person:
        return KnownMan(person.id, hand_of(person, kind))
    franchises = franchises_named(reader.text(Field.TEAM))
    if not needs_hand or franchises == frozenset():  # a team of some other league
        return KnownMan()

    def played_then(person: RealPlayer) -> bool:
        return bool(year and library().season(person.id, year))

    def was_on_team(person: RealPlayer) -> bool:
        career = library().franchises_by_year(person)
        near = (own for at, own in career.items() if not year or abs(at - year) <= _YEARS_AWAY)
        return any(franchises and franchises & own for own in near)

    def has_the_id(person: RealPlayer) -> bool:
        return person.id == reader.text(Field.REFERENCE_ID)

    named = library().named(card_name(reader.text(Field.NAME)).name)
    people = [
        person
        for person in people_meant(reader)
        if (person in named or was_on_team(person))
        and (not year or person.first_year <= year <= person.last_year + _YEARS_AWAY)
        and (kind == "batter" or any(season.pitching for season in library().career(person)))
    ]
    clues: tuple[Callable[[RealPlayer], bool], ...] = (has_the_id, was_on_team, played_then)
    for clue in clues:
        people = list(filter(clue, people)) or people
    hands = {hand_of(person, kind) for person in people}
    if len(hands) == 1 and any(clue(people[0]) for clue in clues):
        certain = len(people) == 1 and (has_the_id(people[0]) or was_on_team(people[0]))
        return KnownMan(people[0].id if certain else "", hands.pop())
    if hands - {"", reader.text(Field.MARKED_HAND) or "R"}:
        _ask_who(reader, kind, people)
    return KnownMan()


def _ask_who(reader: FieldReader, kind: Kind, people: list[RealPlayer]) -> None:
    verb = "bats" if kind == "batter" else "throws"
    offers = [
        Candidate(
            f"{full_name(person)} of {person.first_year}–{person.last_year}, "
            f"who {verb} {HAND_WORDS[hand_of(person, kind) or 'R']}",
            {Field.PLAYER_ID: person.id},
            person.id,
            detail=person.id,
        )
        for person in sorted(people, key=lambda person: -person.last_year)[:4]
    ]
    other = Candidate(f"somebody else, who {verb} right", {Field.HAND: "R"})
    message = "these are not the figures of anyone of this name; say who he is, or give his Hand"
    reader.refuse(Field.NAME, message, (*offers, other), Cause.WHICH_MAN, "which hand?")
