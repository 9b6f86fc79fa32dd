"""The diamond: pawns run the base paths, the ball flies, and dice land in foul ground."""

from collections.abc import Mapping
from functools import partial
from math import pi, sin
from random import Random
from typing import TYPE_CHECKING, Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from engine.core.bases import Bases, after
from engine.core.events import HOME_PLATE, Move, Pitch, Play, PlayKind
from engine.core.game import S
from engine.core.teams import Player, Side
from engine.match import Transition
from ui.table.board import Board
from ui.table.dice import DiceTray
from ui.table.field import BASES, FENCE, MOUND, POSITIONS, paint_park, spot
from ui.table.pawns import Ball, Pawn
from ui.table.script import Script, ease_both

if TYPE_CHECKING:
    from ui.table.presenter import Presenter

SECONDS_A_BASE: Final = 0.42

_STANDS: Final = (BASES[0] + QPointF(-34, 2), *BASES[1:])  # the batter waits beside the plate
_BANNER_TEXT: Final = 21  # its size on the board
_BANNER_GROWTH: Final = 1.35  # any more would hide the centre fielder
_GLOVE: Final = QPointF(0, -22)
_CARRY: Final = {
    PlayKind.SINGLE: 335,
    PlayKind.DOUBLE: 425,
    PlayKind.TRIPLE: FENCE - 10,
    PlayKind.HOME_RUN: FENCE + 75,
}
_CAUGHT: Final = {
    PlayKind.OUT,
    PlayKind.DOUBLE_PLAY,
    PlayKind.SACRIFICE_FLY,
    PlayKind.SACRIFICE_BUNT,
    PlayKind.FIELDERS_CHOICE,
    PlayKind.ERROR,
}


class Fielder(NamedTuple):
    place: QPointF
    name: str = ""
    lit: bool = False


class Diamond(Board[S]):
    def __init__(self, presenter: "Presenter[S]") -> None:
        super().__init__(presenter)
        self.tray = DiceTray(self.table, QPointF(866, 384))
        self.runners = [
            Pawn(z=3, tag_above=not base) for base in range(HOME_PLATE)
        ]  # by the base that each set out from
        self.fielders = {position: Pawn(0.66) for position in POSITIONS}
        self.ball = Ball()
        for piece in (*self.runners, *self.fielders.values(), self.ball):
            self.table.addItem(piece)
        self._whim = Random()  # only for where a ball is seen to go

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_park(painter, QRectF(rect))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a small board the banner grows into the margins, so that it can still be read."""
        super().resizeEvent(event)
        zoom, bounds = self.transform().m11(), self.banner.bounds
        wanted = self.font().pixelSize() / (_BANNER_TEXT * zoom)
        room = self.width() / (bounds.width() * zoom)
        self.banner.setTransformOriginPoint(0, bounds.top())
        self.banner.setScale(max(min(wanted, room, _BANNER_GROWTH), 1))

    def show_state(self, state: S) -> None:
        super().show_state(state)
        now = state.situation
        self.ball.hide()
        self._set_runners(
            now.batting, now.bases, None if now.over else self.presenter.batter(state)
        )
        self._set_fielders(now.fielding, self.presenter.fielders(state))

    def show_dice(self, transition: Transition[S] | None) -> None:
        self.tray.lay(self.presenter.dice(transition) if transition else ())

    def throw(self, transition: Transition[S], script: Script) -> None:
        if dice := self.presenter.dice(transition):
            self.tray.throw(dice, script)
        if any(isinstance(event, Pitch) for event in transition.step.events):
            start = max(script.seconds - 0.25, 0)
            script.add(0.25, partial(self._fly, MOUND + _GLOVE, BASES[0], 6), at=start)

    def act(self, transition: Transition[S], script: Script) -> None:
        now, bases = transition.before.situation, transition.before.situation.bases
        for play in transition.step.events:
            if isinstance(play, Play):
                script.call(partial(self._set_runners, now.batting, bases, play.batter))
                self._act_play(play, script)
                bases = after(bases, play.moves)
        if transition.after.situation.batting is now.batting:
            start = script.seconds
            for position, fielder in self.presenter.fielders(transition.after).items():
                pawn = self.fielders[position]
                if pawn.pos() != fielder.place:
                    script.add(0.5, partial(_walk, pawn, QLineF(pawn.pos(), fielder.place)), start)

    def _set_runners(self, side: Side, bases: Bases, batter: Player | None) -> None:
        for pawn, place, player in zip(self.runners, _STANDS[:-1], (batter, *bases), strict=True):
            if player:
                pawn.dress(side, self.presenter.colours[side], player.name)
                pawn.stand(place)
            else:
                pawn.hide()

    def _set_fielders(self, side: Side, fielders: Mapping[int, Fielder]) -> None:
        for position, (place, name, lit) in fielders.items():
            self.fielders[position].dress(side, self.presenter.colours[side], name, lit)
            self.fielders[position].stand(place)

    def _act_play(self, play: Play, script: Script) -> None:
        start = script.seconds
        if flight := self._flight(play):
            source, target, height = flight
            script.add(0.35 + height / 200, partial(self._fly, source, target, height))
        if play.kind is PlayKind.HOME_RUN:
            script.add(1.6, self.confetti.burst)
        for move in play.moves:
            if move.end > move.start:
                seconds = SECONDS_A_BASE * (move.end - move.start) + 0.3 * move.out
                script.add(seconds, partial(self._run, move, play.kind), at=start + 0.15)

    def _flight(self, play: Play) -> tuple[QPointF, QPointF, float] | None:
        """From where, to where, and how high."""
        if play.kind in _CARRY:
            bearing = {7: -20, 8: 9, 9: 20, 5: -40, 3: 40}.get(play.fielder)
            bearing = bearing or self._whim.choice((-38, -20, -10, 10, 20, 38))
            if play.kind is PlayKind.HOME_RUN:  # clear of the banner
                bearing = self._whim.choice((-39, 39))
            return BASES[0], spot(bearing, _CARRY[play.kind]), _CARRY[play.kind] / 4 - 50
        if play.kind in _CAUGHT:
            low = play.flight in ("grounder", "liner") or play.kind is PlayKind.DOUBLE_PLAY
            near = {"bunt": (1,), "fly": (7, 8, 9)}.get(play.flight)
            position = play.fielder or self._whim.choice(near or range(3, 7 if low else 10))
            return BASES[0], self.fielders[position].pos() + _GLOVE, 90 if position > 6 else 14
        if play.kind in (PlayKind.STOLEN_BASE, PlayKind.CAUGHT_STEALING):
            return POSITIONS[2] + _GLOVE, BASES[play.moves[0].end], 30
        if play.kind is PlayKind.WILD_PITCH:
            return MOUND + _GLOVE, spot(125, 95), 5
        return None

    def _fly(self, source: QPointF, target: QPointF, height: float, t: float) -> None:
        lift = height * sin(pi * t)
        self.ball.setPos(QLineF(source, target).pointAt(t) - QPointF(0, lift))
        self.ball.setScale(1 + lift / 90)
        self.ball.show()

    def _run(self, move: Move, kind: PlayKind, t: float) -> None:
        pawn, legs = self.runners[move.start], move.end - move.start
        if move.out:  # he gets part of the way, and topples
            fall = max(t - 0.6, 0) / 0.4
            pawn.setRotation(80 * fall)
            pawn.setOpacity(1 - fall**3)
            run = 0 if kind is PlayKind.STRIKEOUT else min(t / 0.6, 1) * (legs - 0.35)
        else:
            run = t * legs
            pawn.setVisible(not (move.scores and t == 1))
        leg = min(int(run), legs - 1)
        path = QLineF(_STANDS[move.start + leg], _STANDS[move.start + leg + 1])
        pawn.setPos(path.pointAt(run - leg) - QPointF(0, 11 * abs(sin(run * 3 * pi))))


def _walk(pawn: Pawn, path: QLineF, t: float) -> None:
    pawn.setPos(path.pointAt(ease_both(t)))
