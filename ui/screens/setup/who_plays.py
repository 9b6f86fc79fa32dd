"""The first page of every set-up form, which a child can fill in by its pictures."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.family import FamilyTeam
from engine.record_book.careers import Person
from saves.documents import Document
from saves.people import PeopleStore
from ui.art.faces import paint_face, paint_robot
from ui.art.inks import canvas
from ui.art.lettering import draw_text
from ui.kit import dialogs
from ui.kit.theme import theme
from ui.kit.tiles import Offer, PictureChoice
from ui.kit.widgets import column
from ui.screens.setup.bench import FacesAndTeams
from ui.screens.setup.matchup import GUESTS, SideCards
from ui.screens.setup.people import looks_of
from ui.screens.setup.people_picker import PeoplePicker
from ui.screens.setup.person_dialog import PersonDialog
from ui.screens.setup.sides import OURS, Sides
from ui.screens.setup.team_dialog import TeamDialog
from ui.screens.setup.team_picker import TeamPicker
from ui.screens.shell import Shell

_OPPONENTS: Final = {True: "Against the computer", False: "Against each other"}


class WhoPlays(QWidget):
    """Solo or hot seat, the two sides, and the people and teams that can be put on them."""

    def __init__(self, shell: Shell, sides: Sides) -> None:
        super().__init__()
        self._shell, self._sides = shell, sides
        self.deals_out = False  # a second person takes the computer's side, unless told otherwise
        offers = (
            Offer(solo, words, partial(_paint_rivals, solo)) for solo, words in _OPPONENTS.items()
        )
        self.solo = PictureChoice("Opponent", offers, wide=True)
        self.solo.chosen.connect(self._choose_opponent)
        self.matchup = SideCards(sides)
        self.people = PeoplePicker(shell, lambda name: sides.place_of(name) is not None)
        self.people.joined.connect(self._join)
        self.people.left.connect(sides.leave)
        self.teams = TeamPicker(shell, lambda id_: sides.place_of_team(id_) is not None)
        self.teams.picked.connect(sides.pick_team)
        self.teams.dropped.connect(self._drop)
        for place, card in enumerate(self.matchup.cards):
            card.banner.clicked.connect(partial(self._edit_team, place))
            card.person_wanted.connect(partial(self._add_to, place))
            card.face_wanted.connect(self._edit_person)
        self.lines = column(
            self.solo, (self.matchup, 1), FacesAndTeams(self.people, self.teams), spacing=6
        )
        self.setLayout(self.lines)

    def show_sides(
        self, teams: list[FamilyTeam], notes: list[list[str]], decides: list[bool]
    ) -> None:
        """`decides` is whether each side has any decisions to make."""
        names = [name for team in teams for name in team.players]
        looks = looks_of(self._shell, names)
        self.solo.choose(self._sides.solo)
        for place, card in enumerate(self.matchup.cards):
            card.show_side(teams[place], notes[place], looks, decides[place])
        self.people.show_people(names)
        self.teams.show_teams()

    def _choose_opponent(self) -> None:
        self.deals_out = False
        self._sides.play_solo(self.solo.value)

    def _join(self, name: str) -> None:
        if self.deals_out and self._sides.team(OURS).without(name).players:
            self._sides.play_solo(False)
        with dialogs.reporting(self):
            self._sides.join(name)

    def _drop(self, id_: int) -> None:
        if (place := self._sides.place_of_team(id_)) is not None:
            self._sides.drop_team(place)

    def _add_to(self, place: int) -> None:
        def join(people: list[Person]) -> None:
            for person in people:
                self._sides.join(person.name, place)

        with dialogs.reporting(self):
            dialogs.show(PersonDialog(self, PeopleStore(self._shell.database), join))

    def _edit_person(self, name: str) -> None:
        store = PeopleStore(self._shell.database)
        with dialogs.reporting(self):
            for person in store.named([name]).values():
                dialogs.show(PersonDialog(self, store, lambda _: self._sides.refresh(), person))

    def _edit_team(self, place: int) -> None:
        """A family team opens as it is kept, and any other side as it stands."""
        team = self._sides.kept(place) or Document(self._sides.team(place))
        done = partial(self._sides.pick_team, place=place)
        dialogs.show(TeamDialog(self, self._shell, team, done))


def _paint_rivals(solo: bool, painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 240, 100):
        paint_face(painter, QRectF(0, 0, 100, 100), GUESTS[0].look)
        draw_text(painter, QRectF(100, 10, 40, 80), "v", 44, theme().ink, "title")
        if solo:
            paint_robot(painter, QRectF(140, 0, 100, 100), "blue")
        else:
            paint_face(painter, QRectF(140, 0, 100, 100), GUESTS[1].look)
