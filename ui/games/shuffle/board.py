"""The shuffle table. It plays back each flick's stored keyframes, and simulates nothing."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPolygonF,
    QShortcut,
)

from engine.core.bases import Bases, after
from engine.core.events import HOME_PLATE, Move, Play, PlayKind
from engine.core.game import Level
from engine.core.prompts import Flick
from engine.core.teams import Side
from engine.games.shuffle.aim import Aim
from engine.games.shuffle.flicks import as_played
from engine.games.shuffle.managers import SKILLS, FlickingManager
from engine.games.shuffle.motion import Motion, motion_of
from engine.games.shuffle.notation import landing
from engine.games.shuffle.rules import ShuffleRules
from engine.games.shuffle.state import State
from engine.games.shuffle.table import (
    BALL,
    BANDS,
    BASES,
    OUT_SPOTS,
    POSITION_NAMES,
    POSITIONS,
    Lie,
    zone_of,
)
from engine.match import Transition, Turn
from engine.scoring.commentary import Comment
from ui.art.inks import pen, placed
from ui.games.shuffle.company import Company
from ui.games.shuffle.hand import NUDGES, Aiming
from ui.games.shuffle.pieces import OUT, BattersDie, FaceUp, Runner, TableDie, heading
from ui.games.shuffle.sights import Sights
from ui.games.shuffle.surface import HOME, band_outline, on_scene, paint_table
from ui.table.board.board import Board
from ui.table.board.dice import Die
from ui.table.board.dice.tumble import Attitude
from ui.table.board.park.daylight import Daylight, daylight_in
from ui.table.board.park.layout import park_for
from ui.table.board.park.scenery import paint_yard
from ui.table.board.script import A_FRAME, Script, ease_both
from ui.table.board.source import BoardSource
from ui.threads import Job

_BASE_PATH: Final = (HOME, *map(on_scene, BASES), HOME)
_HEADROOM, _CLEAR_OF_CHART = 100, 34
_YARD: Final = QPointF(-100, -96)  # where the park's picture lies behind the table
_SECONDS_A_BASE: Final = 0.3
_LOOK: Final = 0.7  # seconds for which a die is left where it stopped
_NUDGE_SIZES: Final = {Qt.KeyboardModifier.NoModifier: 1, Qt.KeyboardModifier.ShiftModifier: 0.25}


class ShuffleBoard(Board[State]):
    """The table from above, with its dice and the aim of whoever flicks."""

    def __init__(self, presenter: BoardSource[State], rules: ShuffleRules) -> None:
        super().__init__(presenter)
        self._rules, self._daylight = rules, Daylight.AFTERNOON
        self._run_times: list[float] = []
        self._room: tuple[QRect, QRect] | None = None
        self.setAccessibleName("The shuffle table")
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        people = [team.players for team in rules.teams]
        self.company = Company(self.table, people, presenter.look_of, presenter.uniforms)
        self.face = FaceUp()
        self.face.setPos(355, 566)
        self.dice = {die: TableDie() for die in POSITIONS}
        self.ball = BattersDie(self.table)
        self.runners = [Runner() for _ in range(HOME_PLATE)]  # by the base that each set out from
        self.outs = [TableDie(z=1) for _ in OUT_SPOTS]
        for piece in (self.face, *self.dice.values()):
            self.table.addItem(piece)
        for marker in (*self.runners, *self.outs):
            self.table.addItem(marker)
        self.band = self.table.addPath(QPainterPath(), pen("#ff4a36", 4.5))
        self.trail = self.table.addPath(QPainterPath())
        self.trail.setPen(pen(QColor(255, 255, 255, 170), 1.6, Qt.PenStyle.DotLine))
        for line in (self.band, self.trail):  # slow to stroke, and much passes over them
            line.setCacheMode(line.CacheMode.DeviceCoordinateCache)
        self.sights, self.hand = Sights(self.table), Aiming(self)
        self.hand.moved.connect(self._show_aim)
        self.hand.let_go.connect(self.flicked)
        # Shortcuts, so that the focus can stay on the main button.
        self._arrows = [
            self._shortcut(QKeySequence(held | key), self.hand.nudge, turn * by, harder * by)
            for key, (turn, harder) in NUDGES.items()
            for held, by in _NUDGE_SIZES.items()
        ]
        self._numbers = [
            self._shortcut(QKeySequence(str(die)), self.hand.pick, die) for die in POSITIONS
        ]
        self.show_turn(None)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        park = park_for(self.facts.seed, self.facts.tier)
        with placed(painter, _YARD):
            paint_yard(painter, QRectF(rect).translated(-_YARD), park, self._daylight)
        paint_table(painter)

    def part_seen(self) -> QRectF:
        """The table, with room above it for the banner."""
        whole = self.frame.adjusted(0, -_HEADROOM, 0, 0)
        size = QSizeF(self.size()).scaled(
            whole.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding
        )
        seen = QRectF(QPointF(), size)
        seen.moveCenter(whole.center() + QPointF(_CLEAR_OF_CHART, 0))
        return seen

    def make_room(self, banner: QRect, dice: QRect) -> None:
        self._room = banner, dice
        self.banner.fit(self.mapToScene(banner).boundingRect())
        self.sights.put_gauge(self.mapToScene(dice).boundingRect())

    def arrange(self, seen: QRectF, density: float) -> None:
        if self._room:  # it may have been given before the view had its size
            self.make_room(*self._room)

    # At rest

    def show_state(self, state: State) -> None:
        now, colours = state.situation, self.presenter.colours
        if (daylight := daylight_in(now.inning, now.innings)) is not self._daylight:
            self._daylight = daylight
            self.resetCachedContent()
            self.table.update()
        for number, fielder in self.dice.items():
            fielder.lie(state.dice[number])
            fielder.mark(colours[now.fielding], str(number))
        self.ball.lie(state.dice[BALL])
        if now.over:
            self.ball.put_away()
        if now.over and now.leader is not None:
            self.company.cheer(now.leader)
        else:
            self.company.watch(now.batting, self._rules.batter(state).name)
        self._light_band(state.grounder)
        self._set_runners(now.batting, now.bases)
        for count, (out, spot) in enumerate(zip(self.outs, OUT_SPOTS, strict=True)):
            out.mark(colours[now.batting], OUT)
            out.lie(Lie(*spot))
            out.setVisible(count < now.outs)

    def show_dice(self, transition: Transition[State] | None) -> None:
        motion = transition and motion_of(transition.step.answer)
        self.trail.setPath(_trail(motion) if motion else QPainterPath())
        if transition and (face := landing(transition.step.answer)[1]):
            self._show_face(face)
        else:
            self.face.hide()

    def _show_face(self, face: int) -> None:
        self.face.show_die(Die(str(face)))
        self.ball.turn_up(face)

    def _light_band(self, ball: Lie | None) -> None:
        """The die is drawn wider than a band, and it is its centre that counts."""
        zone = zone_of(ball) if ball else None
        self.band.setPath(band_outline(zone) if zone and zone in BANDS else QPainterPath())

    def _set_runners(self, side: Side, bases: Bases) -> None:
        for runner, place, player in zip(self.runners, _BASE_PATH, (None, *bases), strict=False):
            runner.setPos(place)
            runner.setVisible(player is not None)
            if player:
                runner.mark(self.presenter.colours[side], player.name)

    # Aiming

    def show_turn(self, turn: Turn[State] | None) -> None:
        ours = turn and isinstance(turn.prompt, Flick) and not turn.automatic
        state = turn.state if turn and ours else None
        for arrow in self._arrows:
            arrow.setEnabled(state is not None)
        for number in self._numbers:
            number.setEnabled(bool(state and state.grounder))
        self.hand.take_turn(state)

    def flick(self) -> None:
        self.hand.flick()

    def suggest(self) -> None:
        """As Expert would, leaving the person to make it."""
        if not (state := self.hand.state):
            return

        def show(aim: Aim | None) -> None:
            if self.hand.state is not state:
                return
            if aim:
                self.hand.set_aim(aim)
            advice = "It is lined up for you: press Flick." if aim else "Let the hit stand."
            self.banner.say(Comment("Hint", advice))
            self.said.emit(advice)

        expert = FlickingManager(SKILLS[Level.EXPERT], self._rules, Random())
        Job(self, lambda _: expert.plan(state), show)

    def _show_aim(self) -> None:
        state, pull = self.hand.state, self.hand.pull
        if not state:
            self.sights.hide()
            self.viewport().unsetCursor()
            return
        now, aim = state.situation, as_played(self._rules, state, self.hand.aim)
        team = self._rules.teams[now.fielding if state.grounder else now.batting]
        self.sights.show(state.dice, aim, team.assist, None if self.hand.forward else pull)
        cursors = Qt.CursorShape
        self.viewport().setCursor(
            cursors.OpenHandCursor if pull is None else cursors.ClosedHandCursor
        )
        whose = POSITION_NAMES.get(aim.die, "batter")
        self.setAccessibleDescription(
            f"The {whose}'s die, aimed {heading(aim.bearing)} at {aim.power:.0%} power"
        )

    def _shortcut(self, keys: QKeySequence, change: Callable[..., None], *by: float) -> QShortcut:
        return QShortcut(keys, self, partial(self._by_key, partial(change, *by)))

    def _by_key(self, change: Callable[[], object]) -> None:
        change()
        self.said.emit(self.accessibleDescription())

    # Qt turns a touch into these same events.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.hand.press(self._in_scene(event), event.timestamp())
        else:
            self.hand.drop()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # a click to pick a fielder, and at once a pull

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hand.drag(self._in_scene(event), event.timestamp())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.hand.release(self._in_scene(event), event.timestamp())

    def _in_scene(self, event: QMouseEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())

    # Playback

    def throw(self, transition: Transition[State], script: Script) -> None:
        if motion := motion_of(transition.step.answer):
            start = script.seconds
            script.call(partial(self.trail.setPath, QPainterPath()))
            script.call(partial(self._light_band, None))
            if motion.face:
                script.call(self.face.hide)
            for seconds in (0, *motion.knocks):
                script.call(self.knocked.emit, at=start + seconds)
            script.add(motion.seconds, partial(self._slide, motion, self.ball.attitude), at=start)
            script.call(
                partial(self._light_band, motion.rest.get(BALL, transition.before.grounder))
            )
            script.wait(A_FRAME)  # the die, its trail and the banner are each painted on a frame
        script.call(partial(self.show_dice, transition))
        script.moment = script.seconds + (A_FRAME if motion else 0)

    def _slide(self, motion: Motion, start: Attitude, t: float) -> None:
        for die, pose in motion.at(t * motion.seconds).items():
            if die != BALL:
                self.dice[die].lie(pose)
            elif motion.face:
                self.ball.turn_up(motion.face)
                self.ball.roll(pose, motion.rest[BALL], start, t)
            else:
                self.ball.lie(pose)

    def act(self, transition: Transition[State], script: Script) -> None:
        now, bases = transition.before.situation, transition.before.situation.bases
        motion, self._run_times = motion_of(transition.step.answer), []
        if motion and not transition.after.grounder:
            script.wait(_LOOK)
        ball = (transition.before.dice | (motion.rest if motion else {}))[BALL]
        for play in transition.step.events:
            if not isinstance(play, Play):
                continue
            script.call(partial(self._set_runners, now.batting, bases))
            glad = now.fielding if any(move.out for move in play.moves) else now.batting
            script.call(partial(self.company.cheer, glad), at=script.moment)
            start, bases = script.seconds, after(bases, play.moves)
            if play.kind is PlayKind.HOME_RUN:
                script.add(1.6, self.confetti.burst)
            for move in play.moves:
                if move.out:
                    path = QLineF(on_scene(ball.point), on_scene(OUT_SPOTS[now.outs]))
                    script.add(0.45, partial(self._clear_away, path), start)
                else:
                    seconds = _SECONDS_A_BASE * (move.end - move.start)
                    script.add(seconds, partial(self._run, now.batting, move), start)
                    if move.scores:
                        self._run_times.append(start + seconds)

    def run_times(self) -> list[float]:
        return self._run_times

    def _clear_away(self, path: QLineF, t: float) -> None:
        self.ball.put(self.ball.die, self.ball.attitude._replace(place=path.pointAt(ease_both(t))))

    def _run(self, side: Side, move: Move, t: float) -> None:
        runner, run = self.runners[move.start], t * (move.end - move.start)
        leg = move.start + max(min(int(run), move.end - move.start - 1), 0)
        path = QLineF(_BASE_PATH[leg], _BASE_PATH[leg + 1])
        runner.mark(self.presenter.colours[side], move.runner.name)
        runner.setPos(path.pointAt(move.start + run - leg))
        runner.setVisible(not (move.scores and t == 1))
        self.ball.put_away()


def _trail(motion: Motion) -> QPainterPath:
    """The way that each die went, and a dot where the batter's stopped."""
    path = QPainterPath()
    for frames in motion.tracks.values():
        path.addPolygon(QPolygonF([on_scene(frame.pose.point) for frame in frames]))
    if BALL in motion.tracks:
        path.addEllipse(on_scene(motion.rest[BALL].point), 5, 5)
    return path
