"""Finding a row's season in the library, or saying why not and who may have been meant."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.core.words import years_text
from engine.games.commons.collection import fields
from engine.games.commons.collection.card_names import card_name
from engine.games.commons.collection.dealing import playing_time
from engine.games.commons.collection.fields import NEEDS_YEAR, Candidate, FieldReader
from engine.games.commons.collection.ratings import Kind, season_card, usual_kind
from engine.library import library
from engine.library.identify import Guess, Identity, Likeness, identify
from engine.library.seasons import RealPlayer, Season
from engine.library.team_names import franchises_named


def look_up(reader: FieldReader, kind: Kind | None, year: int | None) -> Season | None:
    if not reader.filled("Card year", "Season"):
        reader.refuse("Card year", NEEDS_YEAR)
    if not reader.filled("Name", "playerID"):
        reader.refuse("Name", "every card needs this")
    if not year or not reader.filled("Name", "playerID"):
        return None
    find = _by_id if reader.filled("playerID") else _by_name
    season = find(reader, kind, year)
    if season and kind == "pitcher" and season.pitching is None:
        reader.refuse("Type", f"{season.person.name} did not pitch in {year}")
        return None
    return season


def is_known(reader: FieldReader) -> bool:
    """Whether the library has anyone of this name."""
    name = reader.cells.get("playerID") or card_name(reader.cells.get("Name", "")).name
    return bool(library().named(name))


def _by_id(reader: FieldReader, _: Kind | None, year: int) -> Season | None:
    player_id, team = reader.cells["playerID"], reader.cells.get("Team", "")
    name = card_name(reader.cells.get("Name", "")).name
    person, named = library().person(player_id.lower()), library().named(name)
    if not person or (named and person not in named and not _may_be(person, name, year)):
        whose = f"{person.name}'s, not {name}'s" if person else "not in the library"
        offers = _offers(reader, named[:5], year)
        reader.refuse("playerID", f"{player_id[:40]!r} is {whose}", offers)
        return None
    if not (season := library().season(person.id, year)):
        _refuse_the_year(reader, person, year, _offers(reader, [person], year, sure=True))
    elif team != season.team and not identify(person.id, year, team).found:
        reader.note("Team", "not his team that year, so the playerID was followed")
    return season


def _may_be(person: RealPlayer, name: str, year: int) -> bool:
    return any(match.person == person for match in identify(name, year).found)


def _by_name(reader: FieldReader, kind: Kind | None, year: int) -> Season | None:
    name, rookie = card_name(reader.cells["Name"])
    identity = identify(name, year, reader.cells.get("Team", ""), rookie)
    seasons = [s for match in identity.found if (s := library().season(match.person.id, year))]
    if len(seasons) > 1:
        seasons = _narrowed(reader, kind, seasons)
    if len(seasons) == 1:
        return seasons[0]
    if seasons:
        message = f"more than one {name} played in {year}; give a playerID or a Team"
        reader.refuse("Name", message, _offers(reader, (s.person for s in seasons), year))
    else:
        _explain(reader, name, year, identity)
    return None


def _narrowed(reader: FieldReader, kind: Kind | None, seasons: list[Season]) -> list[Season]:
    """Namesakes, less those that the rest of the row rules out."""
    unheeded = FieldReader(reader.cells)
    hand, kind = unheeded.read("Hand", fields.hand), kind or unheeded.read("Position", fields.kind)
    clues: list[Callable[[Season], object]] = [
        lambda s: s.person.id == reader.cells.get("Reference id"),
        lambda s: usual_kind(s) == kind,
        lambda s: hand and hand == (s.person.throws if s.mainly_pitched else s.person.bats),
    ]
    for clue in clues:
        seasons = list(filter(clue, seasons)) or seasons
    return seasons


def _explain(reader: FieldReader, name: str, year: int, identity: Identity) -> None:
    offers = _offers(reader, (match.person for match in identity.likely), year, identity.sure)
    named = [match for match in identity.likely if match.likeness >= Likeness.FAMILIAR]
    team = reader.cells.get("Team", "")
    if not named:
        message = f"{name[:60]!r} is not in the library; correct it, or type in his statistics"
        reader.refuse("Name", message, offers, no_player=not identity.sure and _strangers(identity))
    elif not any(match.suits_suffix for match in named):
        message = (
            f"the only {named[0].person.name} who played is of another generation than {name}; "
            "is this a manager's or a coach's card?"
        )
        reader.refuse("Name", message, offers, no_player=True)
    elif wrong := next((m for m in named if not m.years_away and m.on_team is False), None):
        season = library().season(wrong.person.id, year)
        assert season
        message = f"{wrong.person.name} played {year} for the {season.team}, not {team[:40]!r}"
        reader.refuse("Team", message, offers, no_player=not franchises_named(team))
    else:
        exact = max(named, key=lambda match: (match.suits_suffix, match.likeness))
        _refuse_the_year(reader, exact.person, year, offers, _strangers(identity))


def _strangers(identity: Identity) -> bool:
    """Whether those offered share no more than a name or a surname with the card."""

    def likely(match: Guess) -> bool:
        near = match.likeness > Likeness.SURNAME and match.years_away < 5
        return match.possible and (near or bool(match.on_team))

    return not identity.sure and not any(map(likely, identity.likely))


def _refuse_the_year(
    reader: FieldReader,
    person: RealPlayer,
    year: int,
    offers: tuple[Candidate, ...],
    no_player: bool = False,
) -> None:
    column = "Season" if reader.filled("Season") else "Card year"
    plays = f", which a {year + 1} card plays" if column == "Card year" else ""
    reader.refuse(column, f"{person.name} has no {year} season{plays}", offers, no_player)


def _offers(
    reader: FieldReader, people: Iterable[RealPlayer], year: int, sure: bool = False
) -> tuple[Candidate, ...]:
    offers: list[Candidate] = []
    for person in people:
        played, label = _season_to_offer(person, year, reader.cells.get("Team", ""))
        cells = {"Name": person.name, "playerID": person.id, "Team": ""}
        if played != year:  # the year on the card stays, as that is how it is found in the box
            cells["Season"] = str(played)
        offers.append(Candidate(label, cells, person.id, sure and not offers))
    return tuple(offers)


@lru_cache(maxsize=4096)
def _season_to_offer(person: RealPlayer, year: int, team: str) -> tuple[int, str]:
    """His nearest, or for a card made after he retired, his best with the team that it shows."""
    years, franchises = library().franchises_by_year(person), franchises_named(team)
    if year > person.last_year + 1:
        shown = {each for each, own in years.items() if franchises and franchises & own}
        career = [season for season in library().career(person) if season.year in (shown or years)]
        most = max(map(playing_time, career))
        full = [season for season in career if 2 * playing_time(season) >= most]
        season = max(full, key=lambda each: (season_card(each).rank, playing_time(each)))
    else:
        found = library().season(person.id, min(years, key=lambda each: (abs(each - year), -each)))
        assert found
        season = found
    span = years_text(person.first_year, person.last_year)
    return season.year, f"{person.name}, {season.year} {season.team} ({person.id}, played {span})"
