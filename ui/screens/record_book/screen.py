"""Our family: everybody, each with their newest badges. The record book's tables are behind."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.core.names import name_key
from engine.core.words import counted
from engine.record_book.badges import Badge, shelves
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.art.badges import paint_award, paint_unearned
from ui.art.colours import COLOURS
from ui.art.faces import look_of
from ui.art.inks import GREEN, INK, ink_on, paint_rounded
from ui.art.lettering import draw_text
from ui.art.looks import Look
from ui.art.poses import Pose
from ui.kit import dialogs
from ui.kit.widgets import Button
from ui.screens.ballplayer import Ballplayer
from ui.screens.our_teams import OurTeamsScreen
from ui.screens.record_book.shelf import WALL, paint_plank
from ui.screens.record_book.shelf_screen import ShelfScreen
from ui.screens.record_book.tables_screen import TablesScreen
from ui.screens.setup.person_dialog import PersonDialog
from ui.screens.shell import Screen, Shell
from ui.screens.signposts import Action, Sign, SignGrid
from ui.table.overlays.overlay import EDGE, Group

_WIDTH, _FIGURE = 250, 270
_ON_A_PAGE: Final = 13
_NEWEST: Final = 3
_NEWCOMER: Final = Look("teal", "puffs", "bronze", "black", "small")
_POSES: Final = (Pose.WAVE, Pose.BAT, Pose.CHEER, Pose.STAND, Pose.FLEX)


class _PersonSign(Sign):
    """A name, over the newest badges on that person's shelf."""

    units = QSize(_WIDTH, 182)

    def __init__(self, person: Person, badges: list[Badge], open_shelf: Action) -> None:
        super().__init__("", open_shelf, counted(len(badges), "badge"))
        self._person, self._badges = person, badges
        self.setAccessibleName(person.name)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        colour = COLOURS[look_of(self._person).colour]
        band = QRectF(face.left() + 8, face.top() + 8, face.width() - 16, 38)
        paint_rounded(painter, band, 15, colour, EDGE, 2)
        name = band.adjusted(10, 0, -10, -1)
        draw_text(painter, name, self._person.name, 27, ink_on(colour), "title")
        wall = QRectF(band.left(), band.bottom() + 6, band.width(), 102)
        paint_rounded(painter, wall, 14, WALL)
        plank = QRectF(wall.left(), wall.bottom() - 29, wall.width(), 29)
        paint_plank(painter, plank, 12)
        paint_rounded(painter, wall, 14, None, EDGE, 2)
        to_come = (badge for badge in Badge if badge not in self._badges)
        for place, badge in enumerate([*self._badges, *to_come][:_NEWEST]):
            box = QRectF(wall.left() + 8 + 71 * place, wall.top() + 7, 67, 67)
            if badge in self._badges:
                paint_award(painter, box, badge)
            else:
                paint_unearned(painter, box, badge, WALL)
        words = self.accessibleDescription() if self._badges else "Ready to play"
        draw_text(painter, plank.adjusted(0, 2, 0, 0), words, 19, INK, "bold")


class _AddSign(Sign):
    """The place that is kept for whoever comes next."""

    units = _PersonSign.units

    def draw(self, painter: QPainter, face: QRectF) -> None:
        draw_text(painter, face.adjusted(0, 0, 0, -52), "+", 120, GREEN, "title")
        draw_text(painter, face.adjusted(10, 96, -10, -10), self.text(), 29, INK, "title")


def _standing_on(sign: Sign, look: Look, pose: Pose) -> Group:
    card, figure = Group(), Ballplayer(look, pose, sign.click)
    below = QRectF(0, _FIGURE, _WIDTH, sign.units.height())
    above = QRectF(0, 0, _WIDTH, _FIGURE + 12)
    card.arrange(_WIDTH, below.bottom(), [(figure, above), (sign, below)])
    return card


class RecordBookScreen(Screen):
    """Choosing somebody opens their shelf."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store, self._first = PeopleStore(shell.database), 0
        self._line_up = SignGrid()
        self._more = Button("More people", self._turn_page)
        self._tables = Button("Record book", lambda: shell.push(TablesScreen(shell)))
        teams = Button("Our teams", lambda: shell.push(OurTeamsScreen(shell)))
        self.lay_out("Our family", self._line_up, self._more, teams, self._tables)

    def entered(self) -> None:
        with dialogs.reporting(self):
            self._show_people()

    def _show_people(self) -> None:
        people, games = self._store.record_book()
        people.sort(key=lambda person: name_key(person.name))
        self._first = self._first if self._first < len(people) else 0
        shown, won = people[self._first :][:_ON_A_PAGE], shelves(games)
        signs: list[Sign] = [
            _PersonSign(person, won[person].badges, partial(self._open, person)) for person in shown
        ]
        cards = [
            _standing_on(sign, look_of(person), _POSES[person.id % len(_POSES)])
            for sign, person in zip(signs, shown, strict=True)
        ]
        signs.append(_AddSign("Add a person", self._add))
        self._line_up.show_signs([*cards, _standing_on(signs[-1], _NEWCOMER, Pose.WAVE)])
        self._more.setVisible(len(people) > _ON_A_PAGE)
        self._tables.setEnabled(bool(people))
        self._line_up.setFocus()

    def _turn_page(self) -> None:
        self._first += _ON_A_PAGE
        self.entered()
        self._more.setFocus()

    def _open(self, person: Person) -> None:
        self.shell.push(ShelfScreen(self.shell, person))

    def _add(self) -> None:
        with dialogs.reporting(self):
            dialogs.show(PersonDialog(self, self._store, lambda _: self.entered()))
