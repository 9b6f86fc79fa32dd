"""The dice that are due. They wait in a ring, to be clicked, or picked up and thrown."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSceneHoverEvent, QGraphicsSceneMouseEvent

from ui.kit.inks import GOLD, INK, paint_with
from ui.kit.lettering import draw_text
from ui.table.dice.faces import Die
from ui.table.dice.piece import DiePiece
from ui.table.dice.solids import SOLIDS
from ui.table.dice.tumble import Attitude, length, on_its_corner, rolled
from ui.table.piece import Piece

_SIZE, _APART = 0.7, 72
_HELD: Final = 26  # how far off the table
_SLACK: Final = 14  # a drag no longer than this is a click
_SWING_MS: Final = 90  # a throw's speed is that of the last of the drag


class Release(NamedTuple):
    """How dice left the hand."""

    place: QPointF
    velocity: QPointF  # a second


class Handful(Piece):
    """The ring and the dice in it. It knows how they were let go, and nothing of the result."""

    def __init__(
        self, scene: QGraphicsScene, place: QPointF, let_go: Callable[[Release | None], object]
    ) -> None:
        super().__init__(QRectF(-90, -60, 180, 118), z=8.15)
        self.dice: Sequence[Die] = ()
        self._let_go = let_go
        self._pieces = [DiePiece(scene, z=8.2) for _ in range(2)]
        self._swing: deque[tuple[int, QPointF]] = deque(maxlen=30)  # while they are held
        self._dragged = False
        self.setAcceptedMouseButtons(Qt.MouseButton.LeftButton)
        self.setAcceptHoverEvents(True)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setToolTip("Click, or pick up and throw")
        self.setPos(place)
        self.hide()
        scene.addItem(self)

    @property
    def attitudes(self) -> list[Attitude]:
        """Where the dice are, or last were."""
        return [piece.attitude for piece in self._pieces]

    def offer(self, dice: Sequence[Die]) -> None:
        if len(dice) != len(self.dice):
            self.update()
        self.dice = dice
        self._swing.clear()
        self.setVisible(bool(dice))
        for piece in self._pieces[len(dice) :]:
            piece.put_away()
        self._stand()

    def waiting(self, dice: Sequence[Die], lift: float = 0) -> list[Attitude]:
        return [
            Attitude(
                self.pos() + QPointF((number - (len(dice) - 1) / 2) * _APART, 8),
                on_its_corner(SOLIDS[die.shape], 25 + 50 * number),
                lift,
                _SIZE,
            )
            for number, die in enumerate(dice)
        ]

    def _stand(self, lift: float = 0) -> None:
        places = self.waiting(self.dice, lift)
        for piece, die, attitude in zip(self._pieces, self.dice, places, strict=False):
            piece.put(die, attitude)

    def draw(self, painter: QPainter) -> None:
        half = 16 + len(self.dice) * _APART / 2
        paint_with(painter, QColor(255, 240, 122, 70))
        painter.setPen(QPen(QColor("#fff07a"), 4))
        painter.drawRoundedRect(QRectF(-half, -56, 2 * half, 100), 50, 50)
        tag = QRectF(-42, 32, 84, 25)
        paint_with(painter, GOLD, INK, 1.2)
        painter.drawRoundedRect(tag, 12, 12)
        draw_text(painter, tag, "Throw!", 17, INK, "bold")

    def hoverEnterEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self._stand(_HELD / 3)

    def hoverLeaveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self._stand()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._swing.append((event.timestamp(), event.scenePos()))
        self._dragged = False
        self._stand(_HELD)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """A double click is one roll."""

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if not self._swing:
            return
        now, way = event.scenePos(), event.scenePos() - self._swing[-1][1]
        self._dragged |= length(now - event.buttonDownScenePos(Qt.MouseButton.LeftButton)) > _SLACK
        self._swing.append((event.timestamp(), now))
        for piece, die in zip(self._pieces, self.dice, strict=False):
            place, turn, lift, size = piece.attitude
            piece.put(die, Attitude(place + way, rolled(way, length(way)) * turn, lift, size), True)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if not self._swing:
            return
        time, place = event.timestamp(), event.scenePos()
        recent = (sample for sample in self._swing if time - sample[0] <= _SWING_MS)
        then, there = next(recent, (time, place))
        velocity = (place - there) * (1000 / max(time - then, 16))
        self._swing.clear()
        self._let_go(Release(place, velocity) if self._dragged else None)
        self._stand()  # unless they were rolled, they go back
