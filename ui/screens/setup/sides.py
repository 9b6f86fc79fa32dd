"""Who is playing. It is chosen once, and holds for whichever game is then picked."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from engine.core.game import Level
from engine.core.names import isolated
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS, LAST_SIDES, MOST_PEOPLE, FamilyTeam, LastSides
from engine.record_book.careers import Person
from saves.casts import Cast
from saves.documents import Document, DocumentStore
from saves.people import PeopleStore
from ui.art.colours import COLOURS
from ui.screens.shell import Shell

# A side's place on the form. Which of the two is at home is settled afterwards.
OURS, THEIRS = PLACES = (0, 1)
TITLES: Final = ("Your team", "The other team")
_PICKUP_TEAMS: Final = (
    FamilyTeam(colour="red", emblem="fox"),
    FamilyTeam(colour="blue", emblem="owl"),
)


class Sides(QObject):
    """Two teams, and who plays each. A change here is for tonight, and leaves a kept team alone."""

    changed = Signal()

    def __init__(self, shell: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self._people = PeopleStore(shell.database)
        self._store = DocumentStore(shell.database, FAMILY_TEAMS)
        self._remembered = DocumentStore(shell.database, LAST_SIDES)
        self.cast: Cast = {}  # who the names on the two sides are
        self._teams = list(_PICKUP_TEAMS)
        self._kept: list[Document[FamilyTeam] | None] = [None, None]
        self._last_filled = THEIRS
        self.computers: list[Level | None] = [None, Level.ROOKIE]
        self._recall()

    @property
    def solo(self) -> bool:
        return self.computers[THEIRS] is not None

    def team(self, place: int) -> FamilyTeam:
        """As it will play: in a colour of its own, and empty if the computer has it."""
        team, taken = self._teams[place], self._teams[OURS].colour
        if place == THEIRS and team.colour == taken:
            spare = next(c for c in (team.trim, *COLOURS) if c in COLOURS and c != taken)
            team = replace(team, colour=spare, trim=taken)
        return replace(team, players=()) if self.computers[place] else team

    def helping_hands(self, place: int) -> dict[str, int]:
        """Of those on a side who have one of their own, by name."""
        return {name: p.helping_hand for name, p in self.people_on(place).items() if p.helping_hand}

    def is_lone_first_game(self, anyone_has_played: bool) -> bool:
        """Whether one person, who has never played, is to meet the computer."""
        if not self.solo or self.computers[OURS] or len(self.team(OURS).players) > 1:
            return False
        with suppress(SandlotError):  # a game can be set up without the saves
            for person in self.people_on(OURS).values():
                return not self._people.games_of(person)
        return not anyone_has_played

    def people_on(self, place: int) -> dict[str, Person]:
        with suppress(SandlotError):  # a game can be set up without the saves
            return self._people.in_cast({n: self.cast.get(n) for n in self.team(place).players})
        return {}

    def kept(self, place: int) -> Document[FamilyTeam] | None:
        """The family team that it began as."""
        return self._kept[place]

    def place_of(self, name: str) -> int | None:
        return next((place for place in PLACES if self.team(place).has(name)), None)

    def place_of_team(self, id_: int) -> int | None:
        return next((n for n, kept in enumerate(self._kept) if kept and kept.id == id_), None)

    def play_solo(self, solo: bool) -> None:
        """People who were picked one by one are gathered on one side, or dealt out to the two."""
        if solo == self.solo:
            return
        ours, theirs = (team.players for team in self._teams)
        if solo and not self._kept[THEIRS]:
            self._deal((*ours, *theirs)[:MOST_PEOPLE], ())
        elif not (solo or theirs or self._kept[OURS]):
            self._deal(ours[::2], ours[1::2])
        self.computers = [None, Level.ROOKIE if solo else None]
        self.changed.emit()

    def seat(self, place: int, level: Level | None) -> None:
        self.computers[place] = level
        self.changed.emit()

    def join(self, name: str, place: int | None = None) -> None:
        """With no place given, somebody who is not playing yet joins the smaller side of people."""
        if place is None:
            if self.place_of(name) is not None:
                return
            open_to_people = [each for each in PLACES if not self.computers[each]] or [OURS]
            place = min(open_to_people, key=lambda each: len(self._teams[each].players))
        if len(self._teams[place].without(name).players) >= MOST_PEOPLE:
            raise SandlotError(f"A team has room for nine people, so {isolated(name)} must wait.")
        self._teams = [team.without(name) for team in self._teams]
        with suppress(SandlotError):  # the game's first save looks for them again
            self.cast |= {each: person.id for each, person in self._people.named([name]).items()}
        self._change(place, players=(*self._teams[place].players, name))
        self.seat(place, None)

    def leave(self, name: str) -> None:
        self._teams = [team.without(name) for team in self._teams]
        self.changed.emit()

    def bat_first(self, name: str, place: int) -> None:
        self._change(place, players=(name, *self._teams[place].without(name).players))
        self.changed.emit()

    def set_handicap(self, place: int, values: Mapping[str, int]) -> None:
        self._change(place, handicap={**self._teams[place].handicap, **values})
        self.changed.emit()

    def pick_team(self, team: Document[FamilyTeam], place: int | None = None) -> None:
        """With no place given it takes a side that has no family team, or else each in turn."""
        if place is None:
            free = [each for each in PLACES if not self._kept[each]]
            place = OURS if self.solo else next(iter(free), 1 - self._last_filled)
        if team.id is not None and self.place_of_team(team.id) == 1 - place:
            self._clear(1 - place)
        self._take(place, team)
        self._last_filled = place
        self.changed.emit()

    def drop_team(self, place: int) -> None:
        self._clear(place)
        self.changed.emit()

    def refresh(self) -> None:
        """Follow whatever has been done to the teams and the people on another screen."""
        with suppress(SandlotError):  # a game can be set up without the saves
            self._follow_people()
            for place, kept in enumerate(self._kept):
                if kept and kept.id is not None:
                    self._follow(place, kept.id, kept.revision)
        self.changed.emit()

    def remember(self) -> None:
        began_as = ((each.id, each.revision) if each and each.id else None for each in self._kept)
        sides = LastSides(tuple(self._teams), tuple(self.computers), tuple(began_as))
        with suppress(SandlotError):  # the game's own save tells the trouble
            last = self._last() or Document(sides)
            if last.id is None or last.body != sides:
                last.body, last.cast = sides, self.cast
                self._remembered.save(last)

    def _last(self) -> Document[LastSides] | None:
        with suppress(SandlotError):  # a game can be set up without the saves
            return next((self._remembered.load(n.id) for n in self._remembered.listed(1)), None)
        return None

    def _recall(self) -> None:
        if last := self._last():
            self.cast, sides = last.cast, last.body
            for place, team in enumerate(sides.teams):
                if team.colour in COLOURS:
                    self._teams[place], self.computers[place] = team, sides.computers[place]
                    if began_as := sides.family_teams[place]:
                        self._kept[place] = Document(team, *began_as)
        self.refresh()

    def _follow_people(self) -> None:
        """Each has their present name, once. A deleted person leaves."""
        playing = {name: self.cast.get(name) for team in self._teams for name in team.players}
        people = self._people.in_cast(playing)
        self.cast = {person.name: person.id for person in people.values()}
        for place, team in enumerate(self._teams):
            self._change(place, players=tuple(people[n].name for n in team.players if n in people))

    def _follow(self, place: int, id_: int, revision: int) -> None:
        try:
            latest = self._store.load(id_)
        except SandlotError:
            self._clear(place)
            return
        self._kept[place] = latest
        if latest.revision != revision:
            self._take(place, latest)

    def _take(self, place: int, team: Document[FamilyTeam]) -> None:
        """A team with no people of its own is played by whoever was on that side."""
        players = team.body.players or self._teams[place].players
        self.cast |= team.cast
        self._teams[place], self._kept[place] = replace(team.body, players=players), team
        # Nobody plays on both sides.
        if not self.computers[place]:
            for name in team.body.players:
                self._teams[1 - place] = self._teams[1 - place].without(name)
        for name in self.team(1 - place).players:
            self._teams[place] = self._teams[place].without(name)

    def _clear(self, place: int) -> None:
        self._teams[place], self._kept[place] = _PICKUP_TEAMS[place], None

    def _deal(self, *people: tuple[str, ...]) -> None:
        for place, players in enumerate(people):
            self._change(place, players=players)

    def _change(self, place: int, **values: object) -> None:
        self._teams[place] = replace(self._teams[place], **values)
