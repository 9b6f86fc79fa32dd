"""A board's dice: how they are thrown across the park, and where they lie afterwards."""

from collections.abc import Sequence
from functools import partial
from math import pi, sin
from random import Random
from typing import Final, NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from engine.ai.stakes import Stakes
from ui.table.board.dice.clearing import Obstacles, clearest, is_clear, overlays_as_obstacles
from ui.table.board.dice.faces import Die, picture_of
from ui.table.board.dice.piece import Burst, DiePiece
from ui.table.board.dice.prospects import Prospect, ProspectRow
from ui.table.board.dice.solids import SOLIDS
from ui.table.board.dice.tumble import Attitude, Teeter, Tumble, lying
from ui.table.board.script import A_FRAME, Script, ease_both

THROW_SECONDS: Final = 0.46  # until a calm play may begin, and a first die has landed
ON_SHOW: Final = 1.0  # seconds for which dice lie there after the last has landed

_SECOND_DIE: Final = 0.12  # the least time between two landings
# Seconds more: for each die of a tense roll that has prospects, and for a huge roll.
_LOOK_AT_PROSPECTS, _HELD_BREATH = 0.4, 1.7
_SLAM, _PICK_UP, _TEETER, _MAKE_WAY = 0.2, 0.18, 1.0, 0.33
_SIZE, _APART = 1.08, 118
_LAID: Final = 0.78  # of that size, for dice that are put down to lie among the ballplayers
_COVERS: Final = QRectF(-48, -66, 96, 104)  # about its place, when it is at rest
_CAPTION: Final = 26
_INFIELD: Final = QRectF(420, 260, 460, 420)  # a throw swings towards somewhere in here
_shrinking: Final = QEasingCurve(QEasingCurve.Type.InBack).valueForProgress


class Room(NamedTuple):
    """The parts of the scene that matter to dice."""

    seen: QRectF
    banner: QRectF
    hand: QPointF  # where they are thrown from
    overlays: Sequence[QRectF] = ()


class Throw(NamedTuple):
    """One step's dice, and how much is made of them."""

    dice: Sequence[Die]
    settles: bool = True  # something, so that they need not lie there for the next roll
    stakes: Stakes = Stakes.CALM
    prospects: Sequence[Prospect] = ()  # for the last die

    @property
    def prospects_at(self) -> float:
        """They depend on any earlier die, and so wait for it."""
        return THROW_SECONDS if len(self.dice) > 1 else 0

    @property
    def build_up(self) -> float:
        """Seconds until the play may begin. The last die rolls on until it is decided."""
        seconds = THROW_SECONDS + _SECOND_DIE * (sum(die.thrown for die in self.dice) - 1)
        if self.stakes is Stakes.HUGE:
            return seconds + _HELD_BREATH
        return seconds + _LOOK_AT_PROSPECTS * len(self.dice) if self.prospects else seconds


class Surroundings(NamedTuple):
    """What dice are thrown among."""

    cast: Obstacles  # until the play begins
    play: Obstacles
    decided: float  # when the play is


class DiceTray:
    """The dice of the latest roll."""

    def __init__(self, scene: QGraphicsScene, room: Room) -> None:
        self._scene, self._room = scene, room
        self._pieces: list[DiePiece] = []
        self._dice: Sequence[Die] = ()
        self._rests: list[Attitude] = []
        self._aside = QPointF()  # how far from those the thrown ones are, for now
        self._fresh = False  # they have just been thrown, and are soon to be picked up
        self._laid_among: Obstacles | None = None  # if they were put there without a throw
        self.prospects, self._burst = ProspectRow(), Burst()
        for item in (self.prospects, self._burst):
            scene.addItem(item)

    @property
    def pieces(self) -> list[DiePiece]:
        return [piece for piece in self._pieces if piece.isVisible()]

    @property
    def faces(self) -> list[str]:
        return [piece.top for piece in self.pieces]

    def make_room(self, room: Room) -> None:
        self._room = room
        if self._laid_among is not None:
            self._lay_among(self._laid_among)

    def lay(self, dice: Sequence[Die]) -> None:
        """They are put down with no throw, when the table is next at rest."""
        self._take(dice)
        self._rests, self._fresh, self._laid_among = [], False, {} if dice else None

    def rest(self, cast: Obstacles, waiting: Script, still: bool) -> None:
        """The table is at rest. Dice that were seen to land are picked up; others are laid."""
        if still or (self.pieces and not self._fresh) or self._laid_among is not None:
            self._lay_among(cast)
        elif self.pieces:
            in_the_way = not all(is_clear(_covers(at), cast) for at in self._rests)
            self._pick_up(waiting, 0 if in_the_way else ON_SHOW - _SLAM)

    def throw(self, throw: Throw, script: Script, scene: Surroundings, luck: Random) -> None:
        """Add the throw. Its last die lands as the play is decided, on grass that is free."""
        dice, swing = throw.dice, QPointF(luck.random(), luck.random())
        rests, aside = self._places_for(throw, scene, luck)
        self._take(dice)
        self._rests, self._aside, self._fresh, self._laid_among = rests, aside, throw.settles, None
        for number, (piece, die, rest) in enumerate(zip(self._pieces, dice, rests, strict=False)):
            last = number == len(dice) - 1
            if not die.thrown:
                piece.put(die, rest)
                continue
            lands, teeter = (scene.decided, _teeter(throw)) if last else (THROW_SECONDS, None)
            path = self._path(rest.place, rests[-1].place + aside, swing)
            tumble = Tumble(SOLIDS[die.shape], path, rest, lands, luck, teeter)
            script.bounces += [
                each._replace(place=each.place + aside) if each.time < throw.build_up else each
                for each in tumble.bounces
            ]
            self._add_tumble(script, piece, die, tumble, last)
        if not aside.isNull():
            script.add(_MAKE_WAY, partial(self._make_way, aside), at=throw.build_up - _MAKE_WAY / 3)
        if throw.prospects:
            self._add_prospects(script, throw)
        shown_until = script.moment + ON_SHOW
        if throw.settles and not script.still and script.seconds > shown_until + _PICK_UP:
            self._pick_up(script, shown_until)

    def _places_for(
        self, throw: Throw, scene: Surroundings, luck: Random
    ) -> tuple[list[Attitude], QPointF]:
        """Where the dice end, and how far from there they are until the play begins.

        A huge roll is made in the middle of the park, and then makes way for the play.
        """
        lying_there = [die for die in throw.dice if not die.thrown]
        rests, thrown = self._rests[: len(lying_there)], throw.dice[len(lying_there) :]
        if len(rests) < len(lying_there):
            rests = self._places(lying_there, scene.play, luck)
        taken = overlays_as_obstacles(map(_covers, rests))
        if throw.stakes is not Stakes.HUGE:
            return rests + self._places(thrown, scene.play | taken, luck), QPointF()
        middle = self._places(thrown, scene.cast | taken, luck)
        if scene.decided < throw.build_up + _MAKE_WAY:
            return rests + middle, QPointF()
        ends = self._places(thrown, scene.play | taken, luck)
        return rests + ends, middle[-1].place - ends[-1].place

    def _add_tumble(
        self, script: Script, piece: DiePiece, die: Die, tumble: Tumble, last: bool
    ) -> None:
        if script.still:
            script.call(partial(piece.put, die, tumble.rest), at=tumble.seconds)
        else:
            for facet in range(len(SOLIDS[die.shape].facets)):
                picture_of(die.face_on(facet))
            script.add(tumble.seconds, partial(self._roll, piece, die, tumble, last), at=0)
            script.add(_SLAM, partial(self._slam, piece, die, tumble.rest), at=tumble.seconds)
        # A caption may say what the roll comes to, so it waits for the last die.
        script.call(partial(piece.show_caption, die.caption), at=script.moment + 3 * A_FRAME)

    def _add_prospects(self, script: Script, throw: Throw) -> None:
        row, start = self.prospects, throw.prospects_at
        script.call(partial(row.deal, throw.prospects, self._room.banner), at=start)
        for number in range(len(throw.prospects)):
            script.call(partial(row.turn_up, number), at=start + 2 * A_FRAME * number)
        script.call(row.hide, at=script.moment)

    def _roll(self, piece: DiePiece, die: Die, tumble: Tumble, last: bool, t: float) -> None:
        self._put(piece, die, tumble.at(t * tumble.seconds), turning=True)
        if last and self.prospects.isVisible():
            self.prospects.light(piece.top)

    def _slam(self, piece: DiePiece, die: Die, rest: Attitude, t: float) -> None:
        swollen = rest._replace(size=rest.size * (1 + 0.16 * sin(pi * t)))
        self._put(piece, die, swollen if t < 1 else rest, turning=t < 1)
        self._burst.spread(piece.pos(), t)

    def _make_way(self, aside: QPointF, t: float) -> None:
        before, self._aside = self._aside, aside * (1 - ease_both(t))
        *landed, rolling = (piece for piece in self.pieces if piece.die.thrown)
        for piece in (*landed, rolling):
            at = piece.attitude._replace(place=piece.attitude.place - before)
            self._put(piece, piece.die, at, turning=t < 1 or piece is rolling)

    def _put(self, piece: DiePiece, die: Die, attitude: Attitude, turning: bool) -> None:
        piece.put(die, attitude._replace(place=attitude.place + self._aside), turning)

    def _pick_up(self, script: Script, start: float) -> None:
        def shrink(t: float) -> None:
            if self._rests is not rests:  # the next throw has them now
                return
            for piece, rest in zip(self.pieces, rests, strict=False):
                piece.show_caption("")
                piece.put(piece.die, rest._replace(size=rest.size * (1 - _shrinking(t))), True)
                if t == 1:
                    piece.put_away()

        rests = self._rests
        script.add(_PICK_UP, shrink, at=start)

    def _lay_among(self, cast: Obstacles) -> None:
        self._laid_among, dice = cast, self._dice
        taken = cast | overlays_as_obstacles(self._room.overlays)
        boxes = [_covers(at).adjusted(0, 0, 0, _CAPTION) for at in self._rests]
        if not (boxes and all(is_clear(b, taken) and self._room.seen.contains(b) for b in boxes)):
            self._rests = self._places(dice, cast, Random(0), _LAID)
        for piece, die, rest in zip(self._pieces, dice, self._rests, strict=False):
            piece.put(die, rest)
            piece.show_caption(die.caption)

    def _take(self, dice: Sequence[Die]) -> None:
        self._dice = dice
        while len(self._pieces) < len(dice):
            self._pieces.append(DiePiece(self._scene))
        for number, piece in enumerate(self._pieces):
            if number >= len(dice) or dice[number].thrown:
                piece.put_away()

    def _places(
        self, dice: Sequence[Die], obstacles: Obstacles, luck: Random, scale: float = 1
    ) -> list[Attitude]:
        """Side by side, to be read together."""
        if not dice:
            return []
        captions = _CAPTION if any(die.caption for die in dice) else 0
        apart = _APART if captions else _APART * scale
        half = (len(dice) - 1) * apart / 2
        box = _covered(scale).adjusted(-half, 0, half, captions)
        obstacles = obstacles | overlays_as_obstacles(self._room.overlays)
        middle = clearest(self._room.seen, box, obstacles, luck)
        return [
            Attitude(
                middle + QPointF(number * apart - half, luck.uniform(-5, 5)),
                lying(SOLIDS[die.shape], die.facet, luck.choice((-1, 1)) * luck.uniform(7, 15)),
                size=_SIZE * scale,
            )
            for number, die in enumerate(dice)
        ]

    def _path(self, rest: QPointF, last_rest: QPointF, swing: QPointF) -> QPainterPath:
        """Dice that are thrown together keep their places in the row, and so never meet."""
        across = _INFIELD.left() + swing.x() * _INFIELD.width()
        towards = QPointF(
            max(across, last_rest.x()), _INFIELD.top() + swing.y() * _INFIELD.height()
        )
        path = QPainterPath(self._room.hand)
        path.quadTo(towards, last_rest)
        return path.translated(rest - last_rest)


def _covers(rest: Attitude) -> QRectF:
    return _covered(rest.size / _SIZE).translated(rest.place)


def _covered(scale: float) -> QRectF:
    return QRectF(_COVERS.topLeft() * scale, _COVERS.size() * scale)


def _teeter(throw: Throw) -> Teeter | None:
    """The last die of a huge roll does, towards a face that would bring something else."""
    if throw.stakes is not Stakes.HUGE:
        return None
    die, brings = throw.dice[-1], {each.die.face: each.pictures for each in throw.prospects}
    faces = [die.face_on(facet).word for facet in range(len(SOLIDS[die.shape].facets))]
    differ = [n for n, f in enumerate(faces) if brings.get(f, f) != brings.get(die.face, die.face)]
    return Teeter(throw.build_up - _TEETER, differ)
