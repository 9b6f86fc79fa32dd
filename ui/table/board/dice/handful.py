"""The dice that are due. They wait in a ring, to be clicked, or picked up and thrown."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSceneHoverEvent, QGraphicsSceneMouseEvent

from ui.art.inks import GOLD, INK, paint_rounded
from ui.art.lettering import draw_text
from ui.art.stamps import stamp
from ui.table.board.dice.faces import Die
from ui.table.board.dice.piece import DiePiece
from ui.table.board.dice.solids import SOLIDS
from ui.table.board.dice.swing import Fling
from ui.table.board.dice.tumble import Attitude, length, on_its_corner, rolled
from ui.table.board.piece import Piece

_SIZE, _APART = 0.68, 76
_HELD: Final = 26  # how far off the table
_SLACK: Final = 14  # a drag no longer than this is a click


class Release(NamedTuple):
    """How dice left the hand."""

    place: QPointF
    velocity: QPointF  # a second


class Handful(Piece):
    """The ring and the dice in it. It knows how they were let go, and nothing of the result."""

    def __init__(
        self, scene: QGraphicsScene, place: QPointF, let_go: Callable[[Release | None], object]
    ) -> None:
        super().__init__(QRectF(-96, -60, 192, 118), z=8.15)
        self.dice: Sequence[Die] = ()
        self._let_go = let_go
        self.pieces = [DiePiece(scene, z=8.2) for _ in range(2)]
        self._swing: Fling | None = None  # while they are held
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
        return [piece.attitude for piece in self.pieces]

    def wait_at(self, place: QPointF) -> None:
        self.setPos(place)
        self._stand()

    def offer(self, dice: Sequence[Die]) -> None:
        if dice == self.dice:
            return  # and they may be in somebody's hand
        if len(dice) != len(self.dice):
            self.update()
        self.dice, self._swing = dice, None
        self.setVisible(bool(dice))
        for piece in self.pieces[len(dice) :]:
            piece.put_away()
        self._stand()

    def waiting(self, dice: Sequence[Die], lift: float = 0) -> list[Attitude]:
        return [
            Attitude(
                self.pos() + QPointF((number - (len(dice) - 1) / 2) * _APART, 7),
                on_its_corner(SOLIDS[die.shape], 25 + 50 * number),
                lift,
                _SIZE,
            )
            for number, die in enumerate(dice)
        ]

    def _stand(self, lift: float = 0) -> None:
        places = self.waiting(self.dice, lift)
        for piece, die, attitude in zip(self.pieces, self.dice, places, strict=False):
            piece.put(die, attitude)

    def draw(self, painter: QPainter) -> None:
        stamp(painter, self.bounds, _paint_ring, len(self.dice))

    def hoverEnterEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self._stand(_HELD / 3)

    def hoverLeaveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self._stand()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._swing, self._dragged = Fling(event.scenePos(), event.timestamp()), False
        self._stand(_HELD)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """A double click is one roll."""

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if not (swing := self._swing):
            return
        way = event.scenePos() - swing.place
        swing.reach(event.scenePos(), event.timestamp())
        self._dragged |= length(swing.place - swing.start) > _SLACK
        for piece, die in zip(self.pieces, self.dice, strict=False):
            place, turn, lift, size = piece.attitude
            piece.put(die, Attitude(place + way, rolled(way, length(way)) * turn, lift, size), True)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if not (swing := self._swing):
            return
        swing.reach(event.scenePos(), event.timestamp())
        self._swing = None
        self._let_go(Release(swing.place, swing.velocity) if self._dragged else None)
        self._stand()  # unless they were rolled, they go back


def _paint_ring(painter: QPainter, dice: int) -> None:
    half = 13 + dice * _APART / 2
    paint_rounded(painter, QRectF(-half, -56, 2 * half, 100), 50, "#d6a46c", "#fff07a", 4)
    tag = QRectF(-42, 32, 84, 25)
    paint_rounded(painter, tag, 12, GOLD, INK, 1.2)
    draw_text(painter, tag, "Throw!", 17, INK, "bold")
