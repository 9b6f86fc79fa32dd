"""The two teams lined up on the grass, at the head of a set-up form."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QPoint, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from engine.core.game import Level
from engine.core.teams import Team
from ui.art.emblems import main_colour, paint_badge, trim_colour
from ui.art.faces import Look, paint_face, paint_robot
from ui.art.inks import (
    CREAM,
    GOLD,
    GRASS,
    GREEN,
    INK,
    canvas,
    ink_on,
    mix,
    paint_with,
    polygon,
    rounded_path,
    smooth_painter,
    star,
)
from ui.art.lettering import LEFT, draw_text
from ui.kit import dialogs
from ui.kit.forms import wide_rows
from ui.kit.theme import theme
from ui.kit.tiles import Offer, PictureChoice, Tile
from ui.kit.widgets import Button, Painted, column, panel, row
from ui.screens.setup.sides import PLACES, TITLES, Sides

_STRIPE: Final = 56
_TILE: Final = QSize(104, 104)
_BETWEEN: Final = 44
_GUESTS: Final = ("You", "A friend")


class SideCards(Painted):
    """Two `SideCard`s on mown grass."""

    def __init__(self, sides: Sides) -> None:
        super().__init__()
        self.cards = tuple(SideCard(sides, place) for place in PLACES)
        self.setLayout(
            row(*((card, 1) for card in self.cards), spacing=_BETWEEN, margin=(10, 8, 10, 8))
        )

    def draw(self, painter: QPainter) -> None:
        painter.setClipPath(rounded_path(QRectF(self.rect()), 12))
        for n, x in enumerate(range(0, self.width(), _STRIPE)):
            painter.fillRect(x, 0, _STRIPE, self.height(), mix(GRASS, "#8fd06a", 0.3 + n % 2 / 9))
        banner = self.cards[0].banner
        sign = QRectF(0, 0, 36, 36)
        sign.moveCenter(QRectF(0, 8, self.width(), banner.height()).center())
        paint_with(painter, GREEN, CREAM, 2)
        painter.drawEllipse(sign)
        draw_text(painter, sign.adjusted(0, -4, 0, 0), "v", 24, GOLD, "title")


class SideCard(QWidget):
    """A team's banner over its people, or over the computer's levels. A game may add `rows`."""

    person_wanted = Signal()
    face_wanted = Signal(str)  # with the name of whoever wants to change theirs

    def __init__(self, sides: Sides, place: int) -> None:
        super().__init__()
        self._sides, self._place = sides, place
        self._team = sides.team(place)
        self.setAccessibleName(TITLES[place])
        self.banner = _Banner()
        self.faces = list[Tile]()
        levels = (
            Offer(each, each.title(), partial(self._paint_level, n)) for n, each in enumerate(Level)
        )
        self.levels = PictureChoice("The computer's skill", levels, captioned=True)
        self.levels.chosen.connect(lambda: sides.seat(place, self.levels.value))
        for level, tile in self.levels.tiles.items():
            tile.setAccessibleName(f"{TITLES[place]}: {level.title()}")
            tile.usual = _TILE
        self.rows = wide_rows()
        self.rows.setVerticalSpacing(2)
        self._extras = panel(self.rows, 6)
        self._people = row(None, self.levels, None, spacing=4)
        self.setLayout(column((self.banner, 1), (self._people, 1), self._extras, spacing=6))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_side(self, team: Team, notes: Sequence[str], looks: Mapping[str, Look]) -> None:
        """`notes` go under its name."""
        level, title = self._sides.computers[self._place], TITLES[self._place]
        self.banner.show_team(title, team, " · ".join(notes))
        self._team = self._sides.team(self._place)
        self.levels.setVisible(bool(level))
        if level:
            self.levels.choose(level)
        names = () if level else team.players or (_GUESTS[self._place],)
        for number in range(len(self.faces), len(names)):
            self.faces.append(tile := Tile("", lambda *_: None, partial(self._tap, number)))
            tile.usual = _TILE
            self._people.insertWidget(1 + number, tile)
        for number, tile in enumerate(self.faces):
            tile.setVisible(number < len(names))
        for tile, name in zip(self.faces, names, strict=False):
            tile.show_picture(name, partial(paint_face, look=looks.get(name, Look(team.colour))))
            tile.setAccessibleName(f"{title}: {name}")
        self._extras.setVisible(self.rows.rowCount() > 0)
        self.update()

    def _paint_level(self, stars: int, painter: QPainter, rect: QRectF) -> None:
        with canvas(painter, rect, 130, 100):
            paint_robot(painter, QRectF(0, 0, 100, 100), self._team.colour)
            paint_with(painter, GOLD, INK, 2.5)
            for place in range(stars + 1):
                painter.drawPolygon(star(113, 82 - 31 * place, 16, 7.5))

    def _tap(self, number: int) -> None:
        if not self._team.players:
            self.person_wanted.emit()
            return
        name, sides, tile = self._team.players[number], self._sides, self.faces[number]
        menu = QMenu(tile)
        menu.aboutToHide.connect(menu.deleteLater)
        for words, act in (
            ("Change sides", partial(sides.join, name, 1 - self._place)),
            ("Bat first", partial(sides.bat_first, name, self._place)),
            ("Name and face…", partial(self.face_wanted.emit, name)),
            ("Sit this one out", partial(sides.leave, name)),
        ):
            menu.addAction(words, partial(dialogs.attempt, self, act))
        menu.popup(tile.mapToGlobal(QPoint(0, tile.height())))


class _Banner(Button):
    """A team's badge and name, on its colours."""

    def __init__(self) -> None:
        super().__init__("", tip="Choose its name, colours, emblem and people, and keep them")
        self._team, self._notes = Team(), ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_team(self, title: str, team: Team, notes: str) -> None:
        self._team, self._notes = team, notes
        self.setAccessibleName(f"{title}: {team.name}")
        self.setAccessibleDescription(notes)

    def sizeHint(self) -> QSize:
        return QSize(300, 80)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        team, height = self._team, min(self.height(), 130)
        colour = main_colour(team)
        ink, top = ink_on(colour), (self.height() - height) / 2
        band = QRectF(height / 2, top + height * 0.06, self.width() - height / 2 - 2, height * 0.78)
        words = band.adjusted(height / 2 + 10, 0, -38, 0)
        size = min(height * 0.36, 38)
        with smooth_painter(self) as painter:
            fill = mix(colour, "white", 0.12) if self.underMouse() else colour
            paint_with(painter, fill, theme().focus if self.hasFocus() else trim_colour(team), 3)
            painter.drawRoundedRect(band, 10, 10)
            paint_badge(painter, QRectF(0, top, height, height), team)
            split = band.height() * (0.6 if self._notes else 0.95)
            name = QRectF(words.left(), words.top() + 2, words.width(), split)
            draw_text(painter, name, team.name, size, ink, "title", LEFT)
            notes = words.adjusted(0, split - 4, 30, -3)
            draw_text(painter, notes, self._notes, min(size * 0.6, 17), ink, "bold", LEFT, 0.75)
            _paint_pencil(painter, QRectF(band.right() - 32, name.center().y() - 11, 22, 22), ink)


def _paint_pencil(painter: QPainter, rect: QRectF, ink: str) -> None:
    with canvas(painter, rect, 100, 100):
        paint_with(painter, ink)
        painter.drawPolygon(polygon((0, 100), (8, 68), (60, 16), (84, 40), (32, 92)))
        painter.drawPolygon(polygon((67, 9), (76, 0), (100, 24), (91, 33)))
