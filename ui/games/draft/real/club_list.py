"""Real clubs in a list, beside the players of the one that is picked."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.core.words import many
from engine.games.draft.club import Club
from engine.games.draft.real.clubs import real_club
from engine.library.club_seasons import ClubSeason, find_clubs
from ui.games.draft.card_list import CardList, card_line
from ui.kit import dialogs
from ui.kit.dialogs import Dialog
from ui.kit.tables import ItemTable
from ui.kit.widgets import Button, column, label, line_edit, row

_HEADER = "Club", "League", "Won", "Lost"


class ClubList(QWidget):
    """`picked` is the real season under the cursor, and `club` is what it plays as."""

    def __init__(self) -> None:
        super().__init__()
        self.club: Club | None = None
        self.list = ItemTable[ClubSeason]("Real clubs")
        self.list.selectionModel().selectionChanged.connect(self._show_club)
        self._lineup, self._staff = CardList("Lineup", numbered=True), CardList("Pitchers")
        lists = self._lineup, self._staff
        men = ((column(label(each.accessibleName(), "heading"), each), 4) for each in lists)
        self.setLayout(row((self.list, 6), *men, spacing=12))

    @property
    def picked(self) -> ClubSeason | None:
        return self.list.item

    def show_seasons(self, seasons: Sequence[ClubSeason]) -> None:
        def cells(place: int) -> list[str]:
            each = seasons[place]
            return [each.title, each.league, str(each.wins), str(each.losses)]

        self.list.items = seasons
        self.list.set_rows(
            _HEADER, len(seasons), cells, [["1927 Philadelphia Athletics", *_HEADER[1:]]]
        )
        self.list.selectRow(0)
        if not seasons:
            self._show_club()

    def _show_club(self) -> None:
        self.club = club = real_club(self.picked) if self.picked else None
        self._lineup.show_lines(list(map(card_line, club.positions, club.lineup)) if club else ())
        self._staff.show_lines([card_line(arm.role, arm) for arm in club.pitchers] if club else ())


class ClubFinder(Dialog):
    """Any club since 1901, found by typing. The arrow keys move down the list meanwhile."""

    def __init__(self, parent: QWidget, take: Callable[[Club], object]) -> None:
        super().__init__(parent, "Find a real club")
        self._take, self.clubs = take, ClubList()
        self.search = line_edit(
            "Year and name", hint="A year and a name, such as 27 yankees or 35 crawfords"
        )
        self.search.textChanged.connect(self._find)
        self.search.installEventFilter(self)
        self.found, self.choose = label(role="faded"), Button("Choose", self._choose, primary=True)
        self.clubs.list.activated.connect(self._choose)
        self.lay_out(self.search, (self.clubs, 1), self.cancel_or(self.choose, self.found))
        self.resize(980, 520)
        self._find("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return QCoreApplication.sendEvent(self.clubs.list, event)
        return False

    def _find(self, text: str) -> None:
        self.clubs.show_seasons(found := find_clubs(text))
        self.found.setText(many(len(found), "club") if found else "No club since 1901 fits that.")
        self.choose.setEnabled(bool(found))

    def _choose(self) -> None:
        if club := self.clubs.club:
            self.accept()
            self._take(club)


def real_club_button(parent: QWidget, take: Callable[[Club], object], text: str) -> Button:
    tip = "Any club since 1901, the Negro Leagues included"
    return Button(text, lambda: dialogs.show(ClubFinder(parent, take)), tip=tip)
