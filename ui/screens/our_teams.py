"""The family's teams, to be made, changed and deleted."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from engine.competition.rivals import RIVALS
from engine.core.names import isolated, joined, name_key
from engine.family import FAMILY_TEAMS, FamilyTeam
from saves.documents import Document, DocumentStore
from saves.people import PeopleStore
from ui.art.emblems import main_colour, paint_badge
from ui.art.faces import Look, look_of, paint_face
from ui.art.inks import INK, canvas, ink_on, paint_rounded
from ui.art.lawn import paint_plate
from ui.art.lettering import draw_text
from ui.kit import dialogs
from ui.kit.tables import Index
from ui.kit.theme import theme
from ui.kit.widgets import Button, Picture, column, row
from ui.screens.setup.team_dialog import TeamDialog, new_team
from ui.screens.shell import Screen, Shell

_ID: Final = Qt.ItemDataRole.UserRole
_ABOUT: Final = "Make a team once, and then it is one tap in any game."


class _TeamCards(QStyledItemDelegate):
    """Paints each team as a card in its colours, with its people's faces."""

    def __init__(self, parent: QListWidget) -> None:
        super().__init__(parent)
        self.teams: list[FamilyTeam] = []  # by row
        self.looks: dict[str, Look] = {}  # by `name_key`

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(280, 250)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        team = self.teams[index.row()]
        ink = ink_on(colour := main_colour(team))
        with canvas(painter, QRectF(option.rect), 280, 250):
            if option.state & QStyle.StateFlag.State_Selected:
                paint_rounded(painter, QRectF(1, 1, 278, 248), 18, theme().lit, theme().heading, 2)
            paint_rounded(painter, QRectF(9, 9, 262, 232), 14, colour, INK, 2.5)
            paint_badge(painter, QRectF(85, 17, 110, 110), team)
            draw_text(painter, QRectF(18, 126, 244, 36), team.name, 26, ink, "title")
            width = min(62, 250 / max(len(team.players), 1))
            for place, name in enumerate(team.players):
                left = 140 + (place - len(team.players) / 2) * width
                look = self.looks.get(name_key(name), Look(team.colour))
                paint_face(painter, QRectF(left, 165, width, 50), look)
                draw_text(painter, QRectF(left, 215, width, 20), name, 14, ink, "bold")


def _paint_ideas(painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 900, 400):
        for place, team in enumerate(RIVALS[:5]):
            paint_badge(painter, QRectF(40 + 168 * place, 110 - 30 * (place % 2), 148, 148), team)
        paint_plate(painter, QRectF(0, 290, 900, 38), _ABOUT)


class OurTeamsScreen(Screen):
    """Every team's badge, over its name and its people."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._store = DocumentStore(shell.database, FAMILY_TEAMS)
        self.list = QListWidget()
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setUniformItemSizes(True)
        self._cards = _TeamCards(self.list)
        self.list.setItemDelegate(self._cards)
        self.list.setAccessibleName("Teams")
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setSpacing(8)
        self.list.activated.connect(self._change)
        self.new = Button("New team", self._make, primary=True, big=True)
        self.change, self.delete = Button("Change…", self._change), Button("Delete", self._ask)
        self.list.setProperty("clear", True)
        self._ideas = Picture(_paint_ideas, 300, 100)
        self._ideas.show_with()
        self._ideas.setAccessibleName(_ABOUT)
        body = column((self.list, 1), (self._ideas, 1), row(None, self.new, None))
        self.lay_out("Our teams", body, self.change, self.delete)

    def entered(self) -> None:
        self._fill()
        self.new.setFocus()

    def _fill(self, _kept: Document[FamilyTeam] | None = None) -> None:
        """Whichever was last changed comes first, and is lit."""
        self.list.clear()
        with dialogs.reporting(self):
            people = PeopleStore(self.shell.database).everyone()
            self._cards.looks = {name_key(person.name): look_of(person) for person in people}
            self._cards.teams = []
            for line in self._store.listed():
                words = f"{line.name}\n{joined(line.summary.players)}".strip()
                self._cards.teams.append(line.summary)
                QListWidgetItem(words, self.list).setData(_ID, line.id)
        self.list.setCurrentRow(0)
        self._ideas.setVisible(not self.list.count())
        for control in (self.list, self.change, self.delete):
            control.setVisible(self.list.count() > 0)

    def _make(self) -> None:
        dialogs.show(TeamDialog(self, self.shell, new_team(self.list.count()), self._fill))

    def _change(self) -> None:
        with dialogs.reporting(self):
            team = self._store.load(self.list.currentItem().data(_ID))
            dialogs.show(TeamDialog(self, self.shell, team, self._fill))

    def _ask(self) -> None:
        item = self.list.currentItem()
        name = isolated(item.text().splitlines()[0])
        detail = "Its people and the games that it has played are kept."
        dialogs.ask_to_delete(self, name, detail, partial(self._delete, item.data(_ID)))

    def _delete(self, id_: int) -> None:
        self._store.delete(id_)
        self._fill()
