"""The two teams lined up on the grass, at the head of a set-up form."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QMenu, QSizePolicy, QWidget

from engine.core.game import Level
from engine.core.teams import HOME, Team
from ui.art.emblems import main_colour, paint_badge
from ui.art.faces import Look, paint_face, paint_robot, paint_whole_robot
from ui.art.inks import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    canvas,
    ink_on,
    mix,
    paint_rounded,
    paint_with,
    placed,
    polygon,
    smooth_painter,
    star,
)
from ui.art.lawn import paint_lawn
from ui.art.lettering import LEFT, draw_text, text_width
from ui.art.people.figure import Uniform, paint_figure, paint_shadow
from ui.art.people.wardrobe import uniform_of
from ui.art.poses import Pose
from ui.kit import dialogs
from ui.kit.forms import wide_rows
from ui.kit.theme import LIGHT, theme
from ui.kit.tiles import Tile
from ui.kit.widgets import Button, Painted, column, panel, row
from ui.screens.setup.sides import PLACES, TITLES, Sides


class Guest(NamedTuple):
    """Who stands on a side that has no people."""

    name: str
    look: Look


GUESTS: Final = (
    Guest("You", Look("red", "shaggy", "tan", "brown")),
    Guest("A friend", Look("blue", "curls", "brown", "black")),
)
_SPOTLIGHT: Final = QColor(255, 240, 150, 150)
_BETWEEN: Final = 44
_WHOLE_FIGURE_FROM: Final = 76  # pixels of height, below which there is room only for a face
_POSES: Final = (Pose.BAT, Pose.WAVE, Pose.CHEER, Pose.FLEX)


class SideCards(Painted):
    """Two `SideCard`s on mown grass."""

    def __init__(self, sides: Sides) -> None:
        super().__init__()
        self.cards = tuple(SideCard(sides, place) for place in PLACES)
        self.setLayout(
            row(*((card, 1) for card in self.cards), spacing=_BETWEEN, margin=(10, 6, 10, 6))
        )

    def draw(self, painter: QPainter) -> None:
        paint_lawn(painter, QRectF(self.rect()))
        sign = QRectF(0, 0, 38, 38)
        sign.moveCenter(QRectF(0, 6, self.width(), self.cards[0].banner.height() * 0.9).center())
        paint_with(painter, GREEN, CREAM, 2)
        painter.drawEllipse(sign)
        draw_text(painter, sign.adjusted(0, -4, 0, 0), "v", 24, GOLD, "title")


class _Standing(Tile):
    """Somebody standing on the grass, over their name."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", lambda *_: None, action)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.usual = QSize(200, 80)

    def paintEvent(self, event: QPaintEvent) -> None:
        size, room = self.font().pixelSize(), QRectF(self.rect()).adjusted(2, 0, -2, -2)
        width = min(text_width(self.caption, size, "title") + size * 1.2, room.width())
        tag = QRectF(room.center().x() - width / 2, room.bottom() - size * 1.4, width, size * 1.4)
        lit = self.isChecked() or self.underMouse()
        edge = (LIGHT.focus, 4) if self.hasFocus() else (LIGHT.edge, 2)
        with smooth_painter(self) as painter:
            if self.isChecked() and self.isEnabled():
                paint_rounded(painter, room.adjusted(0, 1, 0, -size / 2), 14, _SPOTLIGHT)
            self._paint(painter, room.adjusted(0, 0, 0, 3 - tag.height()))
            paint_rounded(painter, tag, size * 0.55, LIGHT.lit if lit else CREAM, *edge)
            draw_text(painter, tag.adjusted(3, 0, -3, -1), self.caption, size, INK, "title")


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
        self.faces = list[_Standing]()
        self.levels = {level: _Standing(partial(sides.seat, place, level)) for level in Level}
        group = QButtonGroup(self)
        for tile in self.levels.values():
            tile.setCheckable(True)
            tile.setAutoExclusive(True)  # so that a screen reader calls it a radio button
            group.addButton(tile)
        self.rows = wide_rows()
        self.rows.setVerticalSpacing(2)
        self._extras = panel(self.rows, 6)
        self._people = row(None, *self.levels.values(), None, spacing=0)
        self.setLayout(column((self.banner, 1), (self._people, 3), self._extras, spacing=2))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_side(
        self, team: Team, notes: Sequence[str], looks: Mapping[str, Look], decides: bool
    ) -> None:
        """`notes` go under its name. A computer that `decides` nothing has no levels."""
        level, title = self._sides.computers[self._place], TITLES[self._place]
        self.banner.show_team(title, team, " · ".join(notes))
        self._team = self._sides.team(self._place)
        for stars, (each, tile) in enumerate(self.levels.items(), 1):
            name = each.title() if decides else "Computer"
            tile.show_picture(name, partial(_paint_computer, team.colour, stars if decides else 0))
            tile.setAccessibleName(f"{title}: {name}")
            tile.setChecked(each == level)
            tile.setEnabled(decides)
            tile.setVisible(each == level or bool(level and decides))
        guest, uniform = GUESTS[self._place], uniform_of(team, HOME)
        names = () if level else team.players or (guest.name,)
        for number in range(len(self.faces), len(names)):
            self.faces.append(tile := _Standing(partial(self._tap, number)))
            self._people.insertWidget(1 + number, tile)
        for number, tile in enumerate(self.faces):
            tile.setVisible(number < len(names))
        for number, (tile, name) in enumerate(zip(self.faces, names, strict=False)):
            look = looks.get(name, guest.look._replace(colour=team.colour))
            pose, facing = _POSES[number % len(_POSES)], -1 if self._place else 1
            tile.show_picture(name, partial(_paint_person, look, uniform, pose, facing))
            tile.setAccessibleName(f"{title}: {name}")
        self._extras.setVisible(self.rows.rowCount() > 0)
        self.update()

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
            ("Name, face and helping hand…", partial(self.face_wanted.emit, name)),
            ("Sit this one out", partial(sides.leave, name)),
        ):
            menu.addAction(words, partial(dialogs.attempt, self, act))
        menu.popup(tile.mapToGlobal(QPoint(0, tile.height())))


def _paint_person(
    look: Look, uniform: Uniform, pose: Pose, facing: int, painter: QPainter, rect: QRectF
) -> None:
    if rect.height() < _WHOLE_FIGURE_FROM:
        paint_face(painter, rect, look)
        return
    scale = min(rect.height() / 140, rect.width() / 112)
    with placed(painter, QPointF(rect.center().x(), rect.bottom() - 3 * scale), scale):
        paint_shadow(painter)
        paint_figure(painter, look, uniform, pose, facing=facing)


def _paint_computer(colour: str, stars: int, painter: QPainter, rect: QRectF) -> None:
    """A better player is larger, and has more stars at its feet."""
    scale = min(rect.height() / 140, rect.width() / 96)
    if rect.height() < _WHOLE_FIGURE_FROM:
        paint_robot(painter, rect, colour)
        return
    with placed(painter, QPointF(rect.center().x(), rect.bottom() - 3 * scale), scale):
        paint_shadow(painter)
        with placed(painter, QPointF(), 0.76 + 0.09 * stars if stars else 1):
            paint_whole_robot(painter, colour)
        paint_with(painter, GOLD, INK, 1.6)
        for place in range(stars):
            painter.drawPolygon(star(-38, -12 - 18 * place, 9.5, 4.6))


class _Banner(Button):
    """A team's badge and name, on its colours."""

    def __init__(self) -> None:
        super().__init__("", tip="Choose its name, colours, emblem and people, and keep them")
        self._team, self._notes = Team(), ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(130)

    def show_team(self, title: str, team: Team, notes: str) -> None:
        self._team, self._notes = team, notes
        self.setAccessibleName(f"{title}: {team.name}")
        self.setAccessibleDescription(notes)

    def sizeHint(self) -> QSize:
        return QSize(300, 80)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        team, height = self._team, self.height()
        colour = main_colour(team)
        ink = ink_on(colour)
        band = QRectF(height / 2, height * 0.06, self.width() - height / 2 - 2, height * 0.78)
        words = band.adjusted(height / 2 + 10, 0, -38, 0)
        size = min(height * 0.36, 38)
        with smooth_painter(self) as painter:
            fill = mix(colour, "white", 0.12) if self.underMouse() else colour
            paint_with(painter, fill, theme().focus if self.hasFocus() else theme().edge, 2.5)
            painter.drawRoundedRect(band, 10, 10)
            paint_badge(painter, QRectF(0, 0, height, height), team)
            split = band.height() * (0.56 if self._notes else 0.95)
            name = QRectF(words.left(), words.top() + 2, words.width(), split)
            draw_text(painter, name, team.name, size, ink, "title", LEFT)
            notes = words.adjusted(0, split - 2, 30, -3)
            draw_text(painter, notes, self._notes, max(size * 0.6, 13), ink, "bold", LEFT, 0.75)
            _paint_pencil(painter, QRectF(band.right() - 32, name.center().y() - 11, 22, 22), ink)


def _paint_pencil(painter: QPainter, rect: QRectF, ink: str) -> None:
    with canvas(painter, rect, 100, 100):
        paint_with(painter, ink)
        painter.drawPolygon(polygon((0, 100), (8, 68), (60, 16), (84, 40), (32, 92)))
        painter.drawPolygon(polygon((67, 9), (76, 0), (100, 24), (91, 33)))
