"""What any playing surface does: fit the window, carry a banner, and act out a step."""

from typing import TYPE_CHECKING, Generic

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from engine.core.game import S
from engine.match import Transition, Turn
from ui.table.field import SCENE
from ui.table.markers import Banner, Confetti, CountChips
from ui.table.script import Script

if TYPE_CHECKING:
    from ui.table.presenter import Presenter


class Board(QGraphicsView, Generic[S]):
    knocked = Signal()  # one piece has just struck another

    def __init__(self, presenter: "Presenter[S]") -> None:
        super().__init__()
        self.presenter = presenter
        self.table = QGraphicsScene(SCENE, self)
        self.table.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self.table)
        self.setAccessibleName("The board")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setMinimumSize(300, 160)
        self.banner, self.chips, self.confetti = Banner(), CountChips(), Confetti()
        self.banner.setPos(SCENE.center().x(), 52)
        self.chips.setPos(QPointF(14, 330))
        for piece in (self.banner, self.chips, self.confetti):
            self.table.addItem(piece)
        self._pinned: list[tuple[QWidget, QRectF]] = []

    def show_state(self, state: S) -> None:
        """Put everything in its place at once."""
        self.chips.mark(state.situation.outs, self.presenter.count(state))

    def show_dice(self, transition: Transition[S] | None) -> None:
        """Lay the dice as this step left them, or clear them away."""

    def show_turn(self, turn: Turn[S] | None) -> None:
        """What people may do now, for a board that they touch. None while they may do nothing."""

    def flick(self) -> None:
        """The main button was pressed at a flick: make it, as it is now aimed."""

    def suggest(self) -> None:
        """A hint was asked for at a flick: line a good one up."""

    def throw(self, transition: Transition[S], script: Script) -> None:
        """Add the part of a step that comes before its result is told."""

    def act(self, transition: Transition[S], script: Script) -> None:
        """Add the part that follows. `show_state` comes after it."""

    def pin(self, widget: QWidget, place: QRectF) -> None:
        """Keep a widget, which keyboards and screen readers can reach, on part of the board."""
        widget.setParent(self)
        self._pinned.append((widget, place))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fitInView(SCENE, Qt.AspectRatioMode.KeepAspectRatio)
        for widget, place in self._pinned:
            widget.setGeometry(self.mapFromScene(place).boundingRect())
