"""Who is playing. It is chosen once, and holds for whichever game is then picked."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Final

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from engine.core.game import Level
from engine.core.names import isolated
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS, MOST_PEOPLE, FamilyTeam
from saves.documents import Document, DocumentStore
from ui.art.colours import COLOURS
from ui.kit.widgets import typed_name
from ui.screens.setup.people import profiles_of
from ui.screens.shell import Shell

# A side's place on the form. Which of the two is at home is settled afterwards.
OURS, THEIRS = PLACES = (0, 1)
TITLES: Final = ("Your team", "The other team")
_PICKUP_TEAMS: Final = (
    FamilyTeam(colour="red", emblem="fox"),
    FamilyTeam(colour="blue", emblem="owl"),
)
_KEPT_AS: Final = "sides"  # among the forms in the settings
_LOOKS: Final = ("name", "colour", "trim", "emblem")
_SEATS: Final = {n: f"Computer: {n.title()}" if n else "A person" for n in (None, *Level)}


class Sides(QObject):
    """Two teams, and who plays each. A change here is for tonight, and leaves a kept team alone."""

    changed = Signal()

    def __init__(self, shell: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self._shell, self._store = shell, DocumentStore(shell.database, FAMILY_TEAMS)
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
        self._change(place, players=(*self._teams[place].players, name))
        self.seat(place, None)

    def leave(self, name: str) -> None:
        self._teams = [team.without(name) for team in self._teams]
        self.changed.emit()

    def rename(self, old: str, new: str) -> None:
        self._teams = [team.renaming(old, new) for team in self._teams]
        self.refresh()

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
            for place, kept in enumerate(self._kept):
                if kept and kept.id is not None:
                    self._follow(place, kept.id, kept.revision)
            for place, team in enumerate(self._teams):
                # A name that has left the record book must not come back as somebody new.
                known = profiles_of(self._shell, team.players).values()
                self._change(place, players=tuple(person.name for person in known))
        self.changed.emit()

    def remember(self) -> None:
        values: dict[str, str | int | bool] = {}
        for n, (team, kept) in enumerate(zip(self._teams, self._kept, strict=True), 1):
            values |= {f"{part}_{n}": getattr(team, part) for part in _LOOKS}
            values |= {f"handicap_{n}.{key}": value for key, value in team.handicap.items()}
            values[f"people_{n}"] = ", ".join(team.players)
            values[f"seat_{n}"] = _SEATS[self.computers[n - 1]]
            if kept and kept.id is not None:
                values |= {f"team_{n}": kept.id, f"revision_{n}": kept.revision}
        settings = self._shell.settings
        settings.change(forms=settings.now.forms | {_KEPT_AS: values})

    def _recall(self) -> None:
        """Older settings have the sides, under the same names, with each game's own choices."""
        forms = self._shell.settings.now.forms
        values = forms.get(_KEPT_AS) or forms.get(self._shell.last_game, {})
        seats = {stored: level for level, stored in _SEATS.items()}
        for place, n in enumerate("12"):
            looks = {part: typed_name(str(values.get(f"{part}_{n}", ""))) for part in _LOOKS}
            looks["colour"] = looks["colour"].lower()
            if looks["colour"] not in COLOURS:
                continue
            people = filter(None, map(typed_name, str(values.get(f"people_{n}", "")).split(",")))
            handicap = {
                key.partition(".")[2]: value
                for key, value in values.items()
                if key.startswith(f"handicap_{n}.") and isinstance(value, int)
            }
            self._change(place, **looks, players=tuple(people)[:MOST_PEOPLE], handicap=handicap)
            self.computers[place] = seats.get(str(values.get(f"seat_{n}")), self.computers[place])
            id_, revision = values.get(f"team_{n}"), values.get(f"revision_{n}")
            if isinstance(id_, int) and isinstance(revision, int):
                self._kept[place] = Document(self._teams[place], id_, revision)
        self.refresh()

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
