"""The diamond: it asks for the plan of each step, and draws it."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QPointF, QRect, QRectF, QTimer
from PySide6.QtGui import QPainter

from engine.core.game import S
from engine.match import Transition
from ui.table.board.board import Board, GameFacts
from ui.table.board.dice import Die
from ui.table.board.dice.tray import DiceTray
from ui.table.board.field import SCENE, paint_park
from ui.table.board.park.dugouts import dugout_bounds, paint_front, paint_shelter
from ui.table.board.park.effects import RIBBONS, Effects
from ui.table.board.park.players import Ball, Pawn, depth, player_picture
from ui.table.board.park.sprites import Drawing, Pictures, Sprite
from ui.table.board.script import Script
from ui.table.board.source import BoardSource
from ui.table.plan.ground import DOORS
from ui.table.plan.plays import plan_of
from ui.table.plan.snapshot import Role, Snapshot, ball_of, cast_of
from ui.table.plan.tracks import Outfit, Plan, Show, Stance

# Foul ground, below the dugouts. The dice have the right corner, unless a game takes it.
CORNERS: Final = (QRectF(8, 478, 430, 118), QRectF(762, 478, 430, 118))
# Above the dugouts, where they wait and where they land if it does.
WINGS: Final = (QRectF(8, 250, 212, 120), QRectF(946, 250, 250, 120))

_TRAY, _RING = QRectF(752, 486, 250, 118), QPointF(1100, 532)
_BANNER_FOOT: Final = 66  # any lower would hide the centre fielder
_BANNER_TEXT, _TAG_TEXT = 20, 17  # their sizes on the board
_MOST_GROWTH: Final = 1.45


def snapshot_of(presenter: BoardSource[S], state: S, facts: GameFacts) -> Snapshot:
    now = state.situation
    batter = None if now.over else presenter.batter(state)
    whim = facts.seed + now.inning + now.outs + (batter.number if batter else 0)
    fielders, pending = presenter.fielders(state), presenter.pending(state)
    return Snapshot(now.batting, now.bases, batter, fielders, pending, facts.ending, whim)


class Diamond(Board[S]):
    """The ballpark, for any game that is played in one."""

    frame = SCENE

    def __init__(self, presenter: BoardSource[S], corners_taken: bool = False) -> None:
        super().__init__(presenter)
        place, ring = (WINGS[1], WINGS[0].center()) if corners_taken else (_TRAY, _RING)
        self.tray = DiceTray(self.table, place, ring, self.rolled.emit)
        self._pictures, uniforms = Pictures(self.table), presenter.uniforms
        self._pawns: list[Pawn] = []
        self._roles: list[Role] = []
        self.ball = Ball(self._pictures)
        self.effects = Effects(self._pictures, uniforms, presenter.team_names)
        self.plan: Plan | None = None  # of the latest step
        self._shown: Snapshot | None = None
        self._growth = 1.0
        for uniform, name, door in zip(uniforms, presenter.team_names, DOORS, strict=True):
            bounds = dugout_bounds(uniform)
            Sprite(self._pictures, 1).wear(Drawing(bounds, paint_shelter, (uniform,)))
            front = Sprite(self._pictures, depth(door.imag + 1))
            front.wear(Drawing(bounds, paint_front, (uniform, name)))
        self._spare_moment = QTimer(self, singleShot=True, interval=400)
        self._spare_moment.timeout.connect(self.effects.prepare)

    @property
    def pawns(self) -> list[Pawn]:
        return [pawn for pawn in self._pawns if pawn.stance]

    @property
    def cast(self) -> dict[Role, Pawn]:
        """Who was who when the park was last at rest."""
        return dict(zip(self._roles, self._pawns, strict=False))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_park(painter, QRectF(rect))

    @property
    def enlargement(self) -> float:
        """Of the window's text: 1 unless large text is on."""
        return max(self.font().pixelSize() / 15, 1)

    def room_for(self, place: QRectF) -> QRectF:
        """With large text a corner grows downwards, and outwards if the view has room."""
        if place not in CORNERS:
            return place
        taller = place.height() * (self.enlargement - 1)
        out = min(max(-self.sceneRect().left(), 0), 3.5 * taller)
        clear = max(out - 1.4 * taller, 0)  # of the batter's name, which is larger too
        left, right = (-out, -clear) if place == CORNERS[0] else (clear, out)
        return place.adjusted(left, 0, right, taller)

    def part_seen(self) -> QRectF:
        """Most spare height goes to the stands and the sky. Words grow into them if they must."""
        plain = min(self.width() / SCENE.width(), self.height() / SCENE.height())
        wanted = self.font().pixelSize() / (_BANNER_TEXT * plain)
        self._growth = max(min(wanted, _MOST_GROWTH), self.enlargement)
        headroom = max(self.banner.bounds.height() * self._growth - _BANNER_FOOT - 6, 0)
        lowest = max(
            [SCENE.bottom(), *(self.room_for(place).bottom() for _, place in self._pinned)]
        )
        zoom = min(plain, self.height() / (lowest + headroom))
        width, height = self.width() / zoom, self.height() / zoom
        foot = max(SCENE.bottom() + min((height - SCENE.height() - headroom) / 2, 26), lowest)
        return QRectF(SCENE.center().x() - width / 2, foot - height, width, height)

    def arrange(self, seen: QRectF, density: float) -> None:
        self._pictures.set_density(density)
        self.effects.fit(seen)
        self._spare_moment.start()
        half = self.banner.bounds.height() * self._growth / 2
        self.banner.setScale(self._growth)
        self.banner.setPos(SCENE.center().x(), min(seen.top() + half + 6, _BANNER_FOOT + 4 - half))
        for pawn in self.pawns:
            assert pawn.stance
            pawn.put(pawn.look, pawn.stance, _TAG_TEXT * self._growth)

    def snapshot(self, state: S) -> Snapshot:
        return snapshot_of(self.presenter, state, self.facts)

    def show_state(self, state: S) -> None:
        self._rest(self.snapshot(state))

    def show_dice(self, transition: Transition[S] | None) -> None:
        self.tray.lay(self.presenter.dice(transition) if transition else ())

    def offer_dice(self, dice: Sequence[Die]) -> None:
        self.tray.offer(dice)

    def throw(self, transition: Transition[S], script: Script) -> None:
        if dice := self.presenter.dice(transition):
            script.moment = self.tray.throw(dice, script, self.facts.step)

    def act(self, transition: Transition[S], script: Script) -> None:
        before = self._shown or self.snapshot(transition.before)
        after = self.snapshot(transition.after)
        seed, events = f"{self.facts.seed}/{self.facts.step}", transition.step.events
        self.plan = plan = plan_of(before, events, after, seed, script.moment, self.facts.comeback)
        script.moment = plan.moment
        script.sounds += plan.sounds
        if events or transition.step.die:  # what it says is old news
            script.call(self.banner.hide, at=0)
        if script.still:
            self._cut_to(after, plan, script)
            return
        self._paint_ahead(plan)
        self.ball.lay_trail(plan.ball)
        script.add(plan.seconds, partial(self._draw, plan), at=0)
        confetti = [effect for effect in plan.effects if effect.show is Show.CONFETTI]
        others = [effect for effect in plan.effects if effect not in confetti]
        motions = [*self.effects.motions(others), *[self.confetti.burst] * len(confetti)]
        for effect, motion in zip(others + confetti, motions, strict=True):
            script.add(effect.seconds, motion, at=effect.start)

    def celebrate(self, script: Script) -> None:
        """The plan has seen to it."""

    def _cut_to(self, after: Snapshot, plan: Plan, script: Script) -> None:
        """With reduced motion nothing moves, but the ribbons are still shown."""
        script.call(partial(self._rest, after), at=plan.moment)
        ribbons = [effect for effect in plan.effects if effect.show in RIBBONS]
        for effect, motion in zip(ribbons, self.effects.motions(ribbons), strict=True):
            script.call(partial(motion, 0.5), at=effect.start)
            script.call(partial(motion, 1), at=effect.start + effect.seconds)
        script.wait_until(plan.seconds)

    def _paint_ahead(self, plan: Plan) -> None:
        """So that no frame has to stop and paint several poses."""
        for track in plan.pawns:
            uniform, glove = self.presenter.uniforms[track.look.side], track.look.glove
            for leg in track.legs[1:]:
                for _, pose, _, facing in (track.at((leg.start + leg.end) / 2), leg.target):
                    self._pictures.pixmap(player_picture(uniform, pose, glove, facing))

    def _draw(self, plan: Plan, t: float) -> None:
        time = t * plan.seconds
        self._put([(pawn.look_at(time), pawn.at(time)) for pawn in plan.pawns])
        self.ball.put(plan.ball.at(time))
        self.ball.show_trail(time if t < 1 else float("inf"))

    def _rest(self, now: Snapshot) -> None:
        self._shown, cast = now, cast_of(now)
        self._roles = list(cast)
        self._put(list(cast.values()))
        self.ball.put(ball_of(now))

    def _put(self, places: Sequence[tuple[Outfit, Stance]]) -> None:
        while len(self._pawns) < len(places):
            self._pawns.append(Pawn(self._pictures, self.presenter.uniforms))
        for pawn, (look, stance) in zip(self._pawns, places, strict=False):
            pawn.put(look, stance, _TAG_TEXT * self._growth)
        for pawn in self._pawns[len(places) :]:
            if pawn.stance:
                pawn.hide()
