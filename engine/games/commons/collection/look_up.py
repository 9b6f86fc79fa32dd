"""Finding a row's season in the library, or saying why not and who may have been meant."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Final

from engine.core.words import years_text
from engine.games.commons.collection import fields
from engine.games.commons.collection.card_names import card_name, original_of
from engine.games.commons.collection.card_rows import Field
from engine.games.commons.collection.editable_deck import season_played
from engine.games.commons.collection.fields import Candidate, Cause, FieldReader
from engine.games.commons.collection.figures import showings
from engine.games.commons.collection.ratings import Kind, usual_kind
from engine.library import library
from engine.library.families import full_name
from engine.library.identify import Guess, Identity, Likeness, identify
from engine.library.seasons import RealPlayer, Season
from engine.library.team_names import franchises_named

NEEDS_YEAR: Final = "a card from the library needs the year printed on it"


def look_up(
    reader: FieldReader, kind: Kind | None, printed: int | None, season: int | None
) -> Season | None:
    """`printed` and `season` are the years that the row gives."""
    if not reader.filled(Field.CARD_YEAR, Field.SEASON, Field.YEAR):
        reader.refuse(Field.CARD_YEAR, NEEDS_YEAR, cause=Cause.NO_YEAR, brief="no year")
    if not reader.filled(Field.NAME, Field.PLAYER_ID):
        reader.refuse(Field.NAME, "every card needs this")
        return None
    if season:
        return _Search(reader, kind, season, is_stated=True).find()
    if not printed:
        return None
    original = original_of(reader.text(Field.NAME), reader.text(Field.SET), printed)
    if original.reprinted and original.year:
        return _Search(reader, kind, season_played(original.year), is_reprint=True).find()
    older = original.year and season_played(original.year)
    search = _Search(reader, kind, season_played(printed), likely_year=older)
    if (found := search.find()) and original.reprinted:
        message = "a reprint plays its original's season; give that as the Season"
        offers = search.offers([found.person], stating_season=True)
        reader.refuse(Field.SEASON, message, offers, brief="a reprint of which year?")
        return None
    return found


def is_known(reader: FieldReader) -> bool:
    """Whether the library has anyone of this name."""
    name = reader.text(Field.PLAYER_ID) or card_name(reader.text(Field.NAME)).name
    return bool(library().named(name))


def _career_text(person: RealPlayer) -> str:
    return f"{person.id}, played {years_text(person.first_year, person.last_year)}"


class _Search:
    """One row's search of the library for a man's season."""

    def __init__(
        self,
        reader: FieldReader,
        kind: Kind | None,
        year: int,
        is_stated: bool = False,
        is_reprint: bool = False,
        likely_year: int | None = None,
    ) -> None:
        """`likely_year` is offered for a man who has no season in `year`."""
        self.reader, self.kind, self.year, self.likely_year = reader, kind, year, likely_year
        self.is_stated, self.is_reprint = is_stated, is_reprint
        self.name, self.rookie = card_name(reader.text(Field.NAME))
        self.team = reader.text(Field.TEAM)

    def find(self) -> Season | None:
        season = self._by_id() if self.reader.filled(Field.PLAYER_ID) else self._by_name()
        if season and self.kind == "pitcher" and season.pitching is None:
            self.reader.refuse(Field.TYPE, f"{season.person.name} did not pitch in {self.year}")
            return None
        return season

    def offers(
        self, people: Iterable[RealPlayer], sure: bool = False, stating_season: bool = False
    ) -> tuple[Candidate, ...]:
        """`sure` is of the first man. His offer is sure only if its season is no guess."""
        offers: list[Candidate] = []
        for person in people:
            has_year = person.first_year <= self.year <= person.last_year
            wanted = self.year if has_year else self.likely_year or self.year
            played, team = _nearest_season(person, wanted, self.team)
            name = full_name(person)
            cells = {Field.NAME: name, Field.PLAYER_ID: person.id, Field.TEAM: ""}
            # The year on the card stays, as that is how it is found in the box.
            if played != self.year or stating_season or self.is_reprint:
                cells[Field.SEASON] = str(played)
            # A rookie's card has no earlier season to play, so it plays its own year's.
            rookie = not self.is_stated and played == person.first_year == self.year + 1
            is_sure = sure and not offers and (played == self.year or rookie)
            label = f"{name}, {played} {team}"
            offers.append(Candidate(label, cells, person.id, is_sure, _career_text(person)))
        return tuple(offers)

    def _by_id(self) -> Season | None:
        player_id, name, year = self.reader.text(Field.PLAYER_ID), self.name, self.year
        person, named = library().person(player_id.lower()), library().named(name)
        if not person or (named and person not in named and not self._may_be(person)):
            whose = f"{full_name(person)}'s, not {name}'s" if person else "not in the library"
            message = f"{player_id[:40]!r} is {whose}"
            self.reader.refuse(Field.PLAYER_ID, message, self.offers(named[:5]))
            return None
        if not (season := library().season(person.id, year)):
            self._refuse_the_year(person, self.offers([person], sure=True))
        elif self.team != season.team and not identify(person.id, year, self.team).found:
            self.reader.note(Field.TEAM, "not his team that year, so the playerID was followed")
        return season

    def _may_be(self, person: RealPlayer) -> bool:
        return any(match.person == person for match in identify(self.name, self.year).found)

    def _by_name(self) -> Season | None:
        identity = identify(self.name, self.year, self.team, self.rookie)
        if not identity.found:
            self._explain(identity)
            return None
        # A season that is stated was played, whereas a card may be a prospect's or an old star's.
        guesses = identity.found if self.is_stated else [*identity.found, *identity.rivals]
        people = [guess.person for guess in guesses]
        if len(people) > 1:
            people = self._narrowed(people)
        if len(people) > 1:
            message = f"this could be more than one {self.name}; say which, or give a Team"
            offers = self.offers(people)
            self.reader.refuse(Field.NAME, message, offers, Cause.WHICH_MAN, "which one is it?")
        elif not (season := library().season(people[0].id, self.year)):
            self._refuse_the_year(people[0], self.offers(people, sure=True))
        elif self.reader.filled(Field.DOUBTFUL_SET):
            message = "few others in this set are ballplayers; is it a baseball card?"
            offers = self.offers(people)
            self.reader.refuse(Field.SET, message, offers, Cause.NO_PLAYER, "another sport?")
        else:
            return season
        return None

    def _narrowed(self, people: list[RealPlayer]) -> list[RealPlayer]:
        """Namesakes, less those that the rest of the row rules out, the likeliest first."""
        reader = self.reader
        nearest = (library().season(p.id, _nearest_season(p, self.year, "")[0]) for p in people)
        seasons = sorted(filter(None, nearest), key=self._likelihood, reverse=True)
        shown = {each.season for each in showings(reader, seasons) if each.season.year == self.year}
        hand = reader.peek(Field.HAND, fields.hand)
        kind = self.kind or reader.peek(Field.POSITION, fields.kind)
        clues: list[Callable[[Season], object]] = [
            lambda s: s.person.id == reader.text(Field.REFERENCE_ID),
            shown.__contains__,
            lambda s: usual_kind(s) == kind,
            lambda s: hand and hand == (s.person.throws if s.mainly_pitched else s.person.bats),
        ]
        for clue in clues:
            seasons = list(filter(clue, seasons)) or seasons
        return [season.person for season in seasons]

    def _likelihood(self, season: Season) -> tuple[bool, int]:
        return season.year == self.year, season.person.last_year - season.person.first_year

    def _explain(self, identity: Identity) -> None:
        reader, name, year = self.reader, self.name, self.year
        offers = self.offers((match.person for match in identity.likely), identity.sure)
        named = [match for match in identity.likely if match.likeness >= Likeness.FAMILIAR]
        suiting = [match for match in named if match.suits_suffix]
        if identity.sure:
            suiting = suiting[:1]
        stranger = Cause.NO_PLAYER if _are_strangers(identity) else None
        if not named:
            message = f"{name[:60]!r} is not in the library; correct it, or type in his statistics"
            reader.refuse(Field.NAME, message, offers, stranger, "not in the library")
        elif not suiting:
            message = (
                f"the only {named[0].person.name} who played is of another generation than {name}; "
                "is this a manager's or a coach's card?"
            )
            reader.refuse(Field.NAME, message, offers, Cause.NO_PLAYER, "a manager or a coach?")
        elif wrong := next((m for m in suiting if not m.years_away and m.on_team is False), None):
            brief = f"played {year} for the {_nearest_season(wrong.person, year, '')[1]}"
            message = f"{full_name(wrong.person)} {brief}, not {self.team[:40]!r}"
            cause = None if franchises_named(self.team) else Cause.NO_PLAYER
            reader.refuse(Field.TEAM, message, offers, cause, brief)
        else:
            likeliest = max(suiting, key=lambda match: match.likeness)
            self._refuse_the_year(likeliest.person, offers, stranger)

    def _refuse_the_year(
        self, person: RealPlayer, offers: tuple[Candidate, ...], cause: Cause | None = None
    ) -> None:
        field = Field.SEASON if self.is_stated else Field.CARD_YEAR
        plays = "" if self.is_stated else f", which a {self.year + 1} card plays"
        brief = f"has no {self.year} season"
        self.reader.refuse(field, f"{full_name(person)} {brief}{plays}", offers, cause, brief)


def _are_strangers(identity: Identity) -> bool:
    """Whether those offered share no more than a name or a surname with the card."""

    def likely(match: Guess) -> bool:
        near = match.likeness > Likeness.SURNAME and match.years_away < 5
        return match.possible and (near or bool(match.on_team))

    return not identity.sure and not any(map(likely, identity.likely))


@lru_cache(maxsize=4096)
def _nearest_season(person: RealPlayer, year: int, team: str) -> tuple[int, str]:
    """Its year and team. If he did not play that year, it is one with the team on the card."""
    years, franchises = library().franchises_by_year(person), franchises_named(team)
    with_team = [each for each, own in years.items() if franchises and franchises & own]
    choices = years if year in years else with_team or years
    season = library().season(person.id, min(choices, key=lambda each: (abs(each - year), -each)))
    assert season
    return season.year, season.team
