"""The way into the pennant race: everybody has one of their own."""

from contextlib import suppress
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.competition.pennant import TIERS
from engine.competition.words import progress
from engine.core.names import isolated
from engine.errors import SandlotError
from engine.record_book.careers import Person
from saves.competitions import CompetitionStore, CompetitionSummary
from saves.people import PeopleStore
from ui.art.emblems import main_colour
from ui.art.inks import CREAM, FADED, GOLD, INK, mix, paint_rounded, paint_with, polygon
from ui.art.lettering import draw_text
from ui.art.poses import Pose
from ui.kit import dialogs
from ui.kit.tiles import paint_plus
from ui.kit.widgets import Button, column, literal, row, set_style, shortened
from ui.screens.competitions.faces import DrawnTeam, club_of, clubs_in, paint_standing
from ui.screens.competitions.new_race import NewRaceScreen, tier_after
from ui.screens.competitions.opening import open_competition
from ui.screens.setup.own_team import own_team
from ui.screens.setup.person_dialog import PersonDialog
from ui.screens.shell import Screen, Shell
from ui.screens.signposts import Action, Sign, SignGrid

_MOST_PEOPLE: Final = 14
_MOST_SHARED: Final = 3  # races of whole teams; any others are in Cups and leagues


class _RaceCard(Sign):
    """Whose race it is, over a pennant for each league, and how it stands."""

    units = QSize(220, 330)

    def __init__(
        self, name: str, club: DrawnTeam, tier: int, standing: str, action: Action
    ) -> None:
        super().__init__(name, action, f"{TIERS[tier - 1].name}: {standing or 'a new race'}")
        self._name, self._club, self._tier, self._standing = name, club, tier, standing

    def draw(self, painter: QPainter, face: QRectF) -> None:
        def line(top: float, height: float) -> QRectF:
            return QRectF(face.left() + 9, face.top() + top, face.width() - 18, height)

        paint_rounded(painter, line(9, 182), 15, mix(main_colour(self._club.team), CREAM, 0.7))
        paint_standing(
            painter, line(12, 176), self._club, Pose.BAT if self._standing else Pose.WAVE
        )
        draw_text(painter, line(192, 38), self._name, 29, INK, "title")
        for step in range(len(TIERS)):
            left, top = face.center().x() + 28 * (step - len(TIERS) / 2), face.top() + 233
            paint_with(painter, GOLD if step < self._tier else None, INK, 1.6)
            painter.drawPolygon(
                polygon((left + 2, top), (left + 26, top + 9), (left + 2, top + 18))
            )
        draw_text(painter, line(254, 25), TIERS[self._tier - 1].name, 19, INK, "bold")
        draw_text(painter, line(278, 25), self._standing or "Ready to start", 18, FADED, "bold")


class _AddCard(Sign):
    """An empty place, for somebody new."""

    units = _RaceCard.units

    def draw(self, painter: QPainter, face: QRectF) -> None:
        paint_plus(painter, face.adjusted(24, 20, -24, -90))
        draw_text(painter, face.adjusted(9, 216, -9, -58), self.text(), 29, INK, "title")


class PennantScreen(Screen):
    """A tap on somebody goes on with their race, or sets one up for them."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store, self._people = CompetitionStore(shell.database), PeopleStore(shell.database)
        self._cards = SignGrid()
        self._races: list[CompetitionSummary] = []
        self._latest = 0  # the id of the race that was played last, of those under way
        self._idle: Person | None = None  # the first who has no race under way
        self._new = Button("Start a new race", lambda: self._set_up(self._idle), big=True)
        self._resume = Button("", lambda: self._go_on(self._latest), primary=True, big=True)
        buttons = row(None, self._new, self._resume, None, spacing=12)
        self.lay_out("Pennant race", column((self._cards, 1), buttons))

    def entered(self) -> None:
        cards: list[Sign] = []
        self._latest = 0
        with dialogs.reporting(self):
            cards = self._race_cards()
        self._cards.show_signs([*cards, _AddCard("Add a person", self._add)])
        self._resume.setVisible(bool(self._latest))
        set_style(self._new, "primary", not self._latest)
        (self._resume if self._latest else self._new).setFocus()

    def _race_cards(self) -> list[Sign]:
        self._races = [each for each in self._store.summaries() if each.tier]
        own: dict[int, list[CompetitionSummary]] = {}  # by person, with the latest first
        shared, owners = [], {}
        for race in self._races:
            if len(people := self._store.people_in(race.id)) == 1:
                own.setdefault(people[0].id, []).append(race)
                owners[race.id] = people[0]
            elif not race.trophy:
                shared.append(race)
        if latest := next((race for race in self._races if not race.trophy), None):
            whose = f"{isolated(owners[latest.id].name)}’s" if latest.id in owners else "the"
            self._latest = latest.id
            self._resume.setText(literal(f"Go on with {shortened(whose, 24)} race"))
        family = sorted(self._people.recent(_MOST_PEOPLE), key=lambda person: person.id)
        racing = {id_ for id_, races in own.items() if not all(race.trophy for race in races)}
        self._idle = next((person for person in family if person.id not in racing), None)
        cards = [self._own_card(person, own.get(person.id, [])) for person in family]
        for race in shared[:_MOST_SHARED]:
            with suppress(SandlotError):  # opening it from Cups and leagues says what is wrong
                saved = self._store.load(race.id)
                club, go_on = clubs_in(saved)[0], partial(self._go_on, race.id)
                cards.append(
                    _RaceCard(club.team.name, club, race.tier, progress(saved.state), go_on)
                )
        return cards

    def _own_card(self, person: Person, races: list[CompetitionSummary]) -> Sign:
        club = club_of(own_team(person), {person.name: person})
        if going := next((race for race in races if not race.trophy), None):
            standing = going.progress or "A game is under way"
            return _RaceCard(
                person.name, club, going.tier, standing, partial(self._go_on, going.id)
            )
        tier = tier_after(races[0] if races else None)
        return _RaceCard(person.name, club, tier, "", partial(self._set_up, person))

    def _add(self) -> None:
        with dialogs.reporting(self):
            dialogs.show(PersonDialog(self, self._people, lambda _: self.entered()))

    def _set_up(self, person: Person | None) -> None:
        with dialogs.reporting(self):
            self.shell.push(NewRaceScreen(self.shell, self._races, person))

    def _go_on(self, race_id: int) -> None:
        with dialogs.reporting(self):
            open_competition(self.shell, race_id).next_game()
