"""Who a name on a card means, going by its season and team too. A doubt is never settled here."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain
from typing import Final, NamedTuple

from rapidfuzz import fuzz

from engine.library import library
from engine.library.families import SUFFIXES, suffix_in
from engine.library.first_names import KNOWN_AS, same_first_name
from engine.library.names import name_key, name_words, suits_suffix
from engine.library.seasons import RealPlayer
from engine.library.team_names import franchises_named

_KNOWN_AS: Final = {name_key(name): player_id for name, player_id in KNOWN_AS.items()}
_NEAR: Final = 4  # years from a career, within which a prospect or an old hand still gets cards
_LONG_CAREER: Final = 10  # years; such a man is on cards long after he retires
_FIRST_OLD_STARS: Final = 1920  # few who retired sooner are on new cards
_CLOSE_SPELLING: Final = 86  # out of 100
_MOST_OFFERED: Final = 5


class Likeness(IntEnum):
    """How like his name is to the one that was given."""

    SURNAME = 1  # another first name, or none
    MISSPELT = 2
    AMONG_WORDS = 3  # Barry Bonds Home Run Heroes
    FAMILIAR = 4  # Bob for Roberto, or with an initial
    EXACT = 5


class Guess(NamedTuple):
    """Somebody who may be meant, and how the rest of the card fits him."""

    person: RealPlayer
    likeness: Likeness
    years_away: int  # from the season asked for to his nearest
    on_team: bool | None  # then, or ever if he did not play then; None if no team was given
    ever_on_team: bool
    suits_suffix: bool

    @property
    def possible(self) -> bool:
        return self.suits_suffix and self.on_team is not False

    @property
    def fits(self) -> bool:
        return self.possible and not self.years_away

    @property
    def score(self) -> tuple[float, int]:
        when = 0 if self.years_away > _NEAR else 1 if self.years_away else 2.5
        team = {None: 0, True: 3, False: -1 if self.ever_on_team else -3}[self.on_team]
        career = self.person.last_year - self.person.first_year
        return self.likeness + when + team - (0 if self.suits_suffix else 6), career


class Identity(NamedTuple):
    """Who a card shows, or else who it may show."""

    found: list[Guess]  # all that it fits in every way, so several are namesakes
    likely: list[Guess]  # if none was found; best first
    sure: bool = False  # the first of those can hardly be the wrong man
    rivals: Sequence[Guess] = ()  # namesakes with no such season, who could be on its card too


def people_called(name: str) -> list[RealPlayer]:
    """Everyone of this name, or of another form of it, less those that its suffix rules out."""
    name = name[:100]
    people = dict.fromkeys(person for person, _ in chain(_exactly(name), _familiarly(name)))
    return [person for person in people if suits_suffix(name, person)]


def identify(name: str, season: int, team: str = "", rookie: bool = False) -> Identity:
    """A card shows a man with the team of its season, or the one that he joined for the next."""
    name, franchises = name[:100], franchises_named(team)
    seen: dict[str, Guess] = {}

    def consider(people: Iterator[tuple[RealPlayer, Likeness]]) -> list[Guess]:
        for person, likeness in people:
            if person.id not in seen:
                seen[person.id] = _match(person, likeness, name, season, franchises)
        return sorted(seen.values(), key=lambda match: match.score, reverse=True)

    def found(fitting: list[Guess]) -> Identity:
        best = _with_suffix(name, fitting)
        settled = rookie or (suffix_in(name) and suits_suffix(name, best[0].person, surely=True))
        others = () if settled else seen.values()
        return Identity(
            best, [], rivals=[m for m in others if _is_rival(m, best[0].person, season)]
        )

    exact = consider(_exactly(name))
    newcomers = [m for m in exact if rookie and m.possible and m.person.first_year == season + 1]
    if newcomers:  # Ken Griffey RC, 1989, is not the Ken Griffey who played in 1988
        return Identity(
            [], [*newcomers, *(m for m in exact if m not in newcomers)], not newcomers[1:]
        )
    if fitting := [match for match in exact if match.fits]:
        return found(fitting)

    named = consider(_familiarly(name))
    may_be_exact = any(m.possible and (m.on_team or franchises is None) for m in exact)
    if not may_be_exact and (fitting := [match for match in named if match.fits]):
        return found(fitting)

    if named and not any(match.suits_suffix for match in named):
        return Identity([], named[:_MOST_OFFERED])
    guesses = consider(_guessed(name, season))
    likely = [m for m in guesses if m.likeness > Likeness.MISSPELT or m.fits]
    strangers = [m for m in likely if m.likeness is Likeness.SURNAME and not m.on_team]
    if len(strangers) > 2 and len(name_words(name)) > 1:  # a common surname alone is no clue
        likely = [m for m in likely if m not in strangers or m.person.name[0] == name[0].upper()]
    likely = likely[:_MOST_OFFERED]
    return Identity([], likely, bool(likely) and _is_sure(name, season, likely))


def _match(
    person: RealPlayer,
    likeness: Likeness,
    name: str,
    season: int,
    franchises: frozenset[str] | None,
) -> Guess:
    career = library().franchises_by_year(person)
    years_away = min(abs(year - season) for year in career)
    with_team = {year for year, own in career.items() if franchises and franchises & own}
    then = with_team if years_away else with_team & {season, season + 1}
    on_team = None if franchises is None else bool(then)
    return Guess(person, likeness, years_away, on_team, bool(with_team), suits_suffix(name, person))


def _is_rival(other: Guess, player: RealPlayer, season: int) -> bool:
    """Whether a namesake could be on a card of the year after, though only `player` played."""
    person = other.person
    if not other.years_away or not other.possible or name_key(person.name) != name_key(player.name):
        return False
    if season <= person.last_year + 1:  # a prospect, or a man who missed the year
        return person.first_year - season <= _NEAR
    career = person.last_year - person.first_year
    old_star = person.last_year >= _FIRST_OLD_STARS and career >= _LONG_CAREER
    is_father = person.id in SUFFIXES and player.id in SUFFIXES
    return is_father or (old_star and career > player.last_year - player.first_year)


def _with_suffix(name: str, matches: list[Guess]) -> list[Guess]:
    return [m for m in matches if suits_suffix(name, m.person, surely=True)] or matches


def _exactly(name: str) -> Iterator[tuple[RealPlayer, Likeness]]:
    key = name_key(name)
    player_id = _KNOWN_AS.get(key) or (name[-1:].isdecimal() and name.lower())
    people = (player_id and library().person(player_id), *library().by_name.get(key, ()))
    return ((person, Likeness.EXACT) for person in people if person)


def _by_surname(parts: list[str]) -> Iterator[tuple[RealPlayer, list[str], list[str]]]:
    """Everyone whose name ends as this does, with what comes before that in each."""
    for cut in range(len(parts)):
        surname = "".join(parts[cut:])
        for person in library().by_surname.get(surname, ()):
            own = name_words(person.name)
            start = next(n for n in range(len(own)) if "".join(own[n:]) == surname)
            yield person, parts[:cut], own[:start]


def _familiarly(name: str) -> Iterator[tuple[RealPlayer, Likeness]]:
    parts = name_words(name)
    for person, given, own in _by_surname(parts):
        initials = all(len(part) == 1 for part in given)
        if given and (
            same_first_name(given[0], own[0])
            or "".join(own) in ("".join(given[1:]), "".join(part[0] for part in given))
            or (initials and "".join(part[0] for part in own).startswith("".join(given)))
        ):
            yield person, Likeness.FAMILIAR
    if len(parts) > 1:  # the surname first, as in Suzuki Ichiro
        for person in library().by_name.get("".join([*parts[1:], parts[0]]), ()):
            yield person, Likeness.AMONG_WORDS if len(parts) == 2 else Likeness.FAMILIAR


def _guessed(name: str, season: int) -> Iterator[tuple[RealPlayer, Likeness]]:
    parts = name_words(name)
    for length in (4, 3, 2):
        for start in range(len(parts) - length + 1):
            for person in library().by_name.get("".join(parts[start : start + length]), ()):
                yield person, Likeness.AMONG_WORDS
    yield from ((person, Likeness.MISSPELT) for person in library().resembling(name, season))
    for person in library().by_surname.get("".join(parts[-1:]), ()):
        if person.first_year <= season <= person.last_year:
            yield person, Likeness.SURNAME


def _is_sure(name: str, season: int, likely: list[Guess]) -> bool:
    best, *others = likely
    person = best.person
    if not best.suits_suffix or (others and best.score[0] - others[0].score[0] < 1):
        return False
    if best.on_team is False:  # or a prospect who never came up would be taken for his namesake
        return best.ever_on_team and best.likeness >= Likeness.FAMILIAR
    if best.likeness > Likeness.MISSPELT:
        famous = person.last_year - person.first_year >= _LONG_CAREER
        prospect = bool(best.on_team) and season < person.first_year
        return best.years_away <= _NEAR or famous or prospect  # and not a manager who once played
    given, own = name_key(name), name_key(person.name)
    if len(name_words(name)) == 1 and own.endswith(given):
        return True
    alike = fuzz.ratio(given, own) >= _CLOSE_SPELLING
    return alike or bool(best.on_team and given[:1] == own[:1])
