"""Where a board's dice wait, how they are thrown, and where they lie afterwards."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from ui.art.inks import CREAM, paint_rounded
from ui.art.lettering import draw_text, text_width
from ui.table.board.dice.faces import Die, picture_of
from ui.table.board.dice.handful import Handful, Release
from ui.table.board.dice.piece import DiePiece
from ui.table.board.dice.solids import SOLIDS
from ui.table.board.dice.tumble import Attitude, Path, Tumble, length, lying, rebounding
from ui.table.board.piece import Piece
from ui.table.board.script import A_FRAME, Script, ease_both

THROW_SECONDS: Final = 0.55

_LOOK, _GATHER = 0.15, 0.2  # seconds for which they stay where they stopped, and to clear the field
_CARRY: Final = 0.4  # a die goes as far as the hand would have in this many seconds,
_SHORTEST, _LONGEST = 70, 1500  # within these lengths
_ROOM: Final = 104  # that a die of full size takes in a row
_LARGEST: Final = 1.12


class DiceTray(Piece):
    """The patch of grass where the dice lie, with a caption under each."""

    def __init__(
        self, scene: QGraphicsScene, place: QRectF, ring: QPointF, roll: Callable[[], object]
    ) -> None:
        """The dice that are due wait at `ring`, and a click or a throw of them calls `roll`."""
        super().__init__(QRectF(-place.width() / 2, 40, place.width(), 28), z=8.1)
        self.handful = Handful(scene, ring, self._let_go)
        self._scene, self._roll = scene, roll
        self._pieces: list[DiePiece] = []
        self._captions: list[tuple[float, str]] = []
        self._release: Release | None = None
        self.setPos(place.center() - QPointF(0, 8))
        scene.addItem(self)

    @property
    def pieces(self) -> list[DiePiece]:
        return [piece for piece in self._pieces if piece.isVisible()]

    @property
    def faces(self) -> list[str]:
        return [piece.top for piece in self.pieces]

    def offer(self, dice: Sequence[Die]) -> None:
        self.handful.offer(dice)

    def lay(self, dice: Sequence[Die]) -> None:
        self._make_room(dice)
        places = self._places(dice)
        for piece, die, attitude in zip(self._pieces, dice, places, strict=False):
            piece.put(die, attitude)
        self._caption([(at.place.x(), die.caption) for die, at in zip(dice, places, strict=True)])

    def throw(self, dice: Sequence[Die], script: Script, whim: int = 0) -> float:
        """Add the throw, and say when the dice are at rest. `whim` varies how they tumble."""
        start, release, luck = script.seconds, self._release, Random(whim)
        thrown = [die for die in dice if die.thrown]
        holds = iter(self.handful.attitudes if release else self.handful.waiting(thrown))
        stopped = start + THROW_SECONDS
        old = [piece.attitude for piece in self.pieces]
        self._make_room(dice)
        script.call(partial(self._caption, []))
        homes = self._places(dice)
        middle = sum((at.place for at in homes[-len(thrown) :]), QPointF()) / len(thrown)
        for number, (die, home) in enumerate(zip(dice, homes, strict=True)):
            piece = self._pieces[number]
            if not die.thrown:
                lay = old[number] if number < len(old) else home
                script.add(_GATHER, partial(_slide, piece, die, lay, home), at=start)
                continue
            for facet in range(len(SOLIDS[die.shape].facets)):
                picture_of(die.face_on(facet))
            held = next(holds)
            path: Path = QLineF(held.place, home.place).pointAt
            if release:
                path = self._path_of(release, home.place - middle)
            rest = home._replace(place=path(1))
            tumble = Tumble(held, path, rest, luck.uniform(430, 620), luck.uniform(-160, 160))
            early = (len(dice) - number) * A_FRAME  # each is lettered on a frame of its own
            script.add(THROW_SECONDS - early, partial(_tumble, piece, die, tumble), at=start)
            if release:
                script.add(_GATHER, partial(_slide, piece, die, rest, home), at=stopped + _LOOK)
        script.call(partial(self.lay, dice))
        return stopped

    def _let_go(self, release: Release | None) -> None:
        self._release = release
        self._roll()
        self._release = None

    def _path_of(self, release: Release, beside: QPointF) -> Path:
        """Dice that are thrown together keep their places in the row, and so never meet."""
        walls = self._scene.sceneRect().adjusted(120, 130, -120, -150)
        x, y = release.place.toTuple()
        start = QPointF(
            min(max(x, walls.left()), walls.right()), min(max(y, walls.top()), walls.bottom())
        )
        way = release.velocity if length(release.velocity) else QPointF(0, -1)
        far = min(max(length(release.velocity) * _CARRY, _SHORTEST), _LONGEST)
        return rebounding(start + beside, way * (far / length(way)), walls.translated(beside))

    def _make_room(self, dice: Sequence[Die]) -> None:
        while len(self._pieces) < len(dice):
            self._pieces.append(DiePiece(self._scene))
        for piece in self._pieces[len(dice) :]:
            piece.put_away()

    def _places(self, dice: Sequence[Die]) -> list[Attitude]:
        apart = min(self.bounds.width() / max(len(dice), 1), _ROOM * _LARGEST)
        return [
            Attitude(
                self.pos() + QPointF((number - (len(dice) - 1) / 2) * apart, 16),
                lying(SOLIDS[die.shape], die.facet, 7 if number % 2 else -8),
                size=apart / _ROOM * (0.9 if any(each.caption for each in dice) else 1),
            )
            for number, die in enumerate(dice)
        ]

    def _caption(self, captions: list[tuple[float, str]]) -> None:
        if captions != self._captions:
            self._captions = captions
            self.update()

    def draw(self, painter: QPainter) -> None:
        room = self.bounds.width() / max(len(self._captions), 1) - 2
        for x, caption in self._captions:
            if caption:
                width = min(text_width(caption, 18, "bold") + 14, room)
                tag = QRectF(x - self.x() - width / 2, 42, width, 24)
                paint_rounded(painter, tag, 9, QColor(10, 32, 22, 215))
                draw_text(painter, tag.adjusted(3, 0, -3, 0), caption, 18, CREAM, "bold")


def _tumble(piece: DiePiece, die: Die, tumble: Tumble, t: float) -> None:
    piece.put(die, tumble.at(t), turning=t < 1)


def _slide(piece: DiePiece, die: Die, start: Attitude, end: Attitude, t: float) -> None:
    moving = 0 < t < 1 and (start.place, start.size) != (end.place, end.size)
    piece.put(die, start._replace(turn=end.turn).towards(end, ease_both(t)), turning=moving)
