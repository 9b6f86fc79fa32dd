"""What any playing surface does: fit the window, carry a banner, and act out a step."""

from collections.abc import Sequence
from typing import Final, Generic, NamedTuple

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from engine.ai.stakes import Stakes
from engine.core.game import S
from engine.match import Transition, Turn
from ui.art.looks import Look
from ui.table.board.confetti import Confetti
from ui.table.board.markers import Banner
from ui.table.board.script import Script
from ui.table.board.source import BoardSource
from ui.table.plan.snapshot import Ending

_EXPANDING: Final = Qt.AspectRatioMode.KeepAspectRatioByExpanding
_REFITS: Final = (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange)


class GameFacts(NamedTuple):
    """What a board needs to know of the game, beyond its state."""

    seed: int = 0
    step: int = 0  # how many have been taken
    ending: Ending | None = None
    comeback: bool = False  # the latest step completed one
    tier: int = 0  # of the pennant race that the game is in, from 1
    onlookers: tuple[Look, ...] = ()  # the family who are not playing


class Board(QGraphicsView, Generic[S]):
    """A playing surface. Its scene is always seen whole."""

    frame = QRectF(0, 0, 1000, 620)
    knocked = Signal()  # one piece has just struck another
    answered = Signal(str)  # a person gave this answer by touching the board
    flicked = Signal(str)  # with this aim
    said = Signal(str)  # words for whoever is listening, about something that is only drawn

    def __init__(self, presenter: BoardSource[S]) -> None:
        super().__init__()
        self.presenter, self.facts = presenter, GameFacts()
        self.table = QGraphicsScene(self.frame, self)
        self.table.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self.table)
        self.setAccessibleName("The board")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setMinimumSize(300, 160)
        self.banner, self.confetti = Banner(), Confetti(self.frame)
        for piece in (self.banner, self.confetti):
            self.table.addItem(piece)
        self._pinned: list[tuple[QWidget, QRectF]] = []

    def know(self, facts: GameFacts) -> None:
        """These hold for the next state that is shown, or the next step that is acted."""
        self.facts = facts

    def show_state(self, state: S) -> None:
        """Put everything in its place at once."""

    def show_dice(self, transition: Transition[S] | None) -> None:
        """Lay the dice as this step left them, or clear them away."""

    def show_turn(self, turn: Turn[S] | None) -> None:
        """What people may do now, for a board that they touch. None while they may do nothing."""

    def show_stakes(self, stakes: Stakes, still: bool = False) -> None:
        """The table is at rest, with so much on the next roll. If `still`, nothing may move."""

    def make_room(self, banner: QRect, dice: QRect) -> None:
        """The overlays leave these parts of the view free: at the top, and beside the button."""

    def keep_clear(self, button: QRect, overlays: Sequence[QRect]) -> None:
        """The main button and all the overlays now cover these parts of the view."""

    def flick(self) -> None:
        """The main button was pressed at a flick: make it, as it is now aimed."""

    def suggest(self) -> None:
        """A hint was asked for at a flick: line a good one up."""

    def throw(self, transition: Transition[S], script: Script) -> None:
        """Begin with the dice, and put `script.moment` where the play may begin."""

    @property
    def prospects_at(self) -> float | None:
        """When the throw just begun lays what each face would bring across the top, if it does."""
        return None

    def act(self, transition: Transition[S], script: Script) -> None:
        """Add the play, and put `script.moment` off if need be. `show_state` comes after it."""

    def run_times(self) -> Sequence[float]:
        """When, in the script that was last added to, each run crosses the plate."""
        return ()

    def celebrate(self, script: Script) -> None:
        """The game has been played to its end."""
        script.add(1.6, self.confetti.burst)

    def pin(self, widget: QWidget, place: QRectF) -> None:
        """Keep a widget, which keyboards and screen readers can reach, on part of the board."""
        widget.setParent(self)
        self._pinned.append((widget, place))

    def room_for(self, place: QRectF) -> QRectF:
        """What a widget that is pinned there may fill."""
        return place

    def part_seen(self) -> QRectF:
        """How much of the scene fills the view."""
        size = QRectF(self.rect()).size()
        seen = QRectF(self.frame.topLeft(), size.scaled(self.frame.size(), _EXPANDING))
        seen.moveCenter(self.frame.center())
        return seen

    def arrange(self, seen: QRectF, density: float) -> None:
        """The view has changed: it now has so many pixels to a unit of the scene."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in _REFITS and self.isVisible():
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        seen = self.part_seen()
        zoom = self.width() / seen.width()
        self.setSceneRect(seen)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.resetCachedContent()
        self.arrange(seen, zoom * self.devicePixelRatio())
        for widget, place in self._pinned:
            widget.setGeometry(self.mapFromScene(self.room_for(place)).boundingRect())
