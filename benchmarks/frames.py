"""The cost of a frame at 1920×1080 in each game, beside two bare Graphics Views."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from math import cos, sin
from random import Random
from typing import Any, Final, NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem, QGraphicsScene, QGraphicsView

from benchmarks._window import idle
from engine.ai.stakes import Stakes
from engine.core.events import Events, GameOver, Play, PlayKind
from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from saves.games import SavedGame
from ui.screens.playing import TableScreen
from ui.startup.application import start_qt
from ui.table.board.diamond import Diamond
from ui.table.board.script import Animator
from ui.window import Window

SIZE: Final = 1920, 1080
RATE: Final = 60
STEPS: Final = 45  # from the start of a game; every home run and its last step are timed too
PICTURES, PICTURE_SIZE = 20, 96

FIGURES, PARTS, PART_SIZE = 14, 10, 56
ROUND: Final = 15  # steps, between samples of the park as it waits

clock = time.process_time if sys.platform == "linux" else time.perf_counter  # Windows' is coarse


def _frame(move: Callable[[], object]) -> float:
    """Milliseconds to move everything, and to paint what that changed."""
    start = clock()
    move()
    for event in (QEvent.Type.LayoutRequest, QEvent.Type.MetaCall, QEvent.Type.UpdateRequest):
        QApplication.sendPostedEvents(None, event)
    return 1000 * (clock() - start)


def _slowest(frames: list[float]) -> float:
    return statistics.quantiles(frames, n=100)[-1]


class Frames(NamedTuple):
    """Milliseconds for each frame, by what the camera was doing."""

    still: list[float]
    moving: list[float]


def _disc(scene: QGraphicsScene, size: int) -> QGraphicsPixmapItem:
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setBrush(QColor("red"))
        painter.drawEllipse(picture.rect())
    item = scene.addPixmap(picture)
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    return item


def _bare_view() -> tuple[QGraphicsScene, QGraphicsView]:
    view = QGraphicsView()
    view.setScene(scene := QGraphicsScene(0, 0, SIZE[0] - 4, SIZE[1] - 4, view))
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.resize(*SIZE)
    view.show()
    return scene, view


def still_baseline() -> Callable[[int], None]:
    """Twenty pictures that move and turn over a cached background. Gives what makes a frame."""
    scene, view = _bare_view()
    scene.setBackgroundBrush(QColor("green"))
    view.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
    items = [_disc(scene, PICTURE_SIZE) for _ in range(PICTURES)]

    def move(frame: int) -> None:
        assert view.isVisible()
        for number, item in enumerate(items):
            turn = frame / RATE + number
            item.setPos(960 + 800 * cos(turn), 540 + 400 * sin(1.3 * turn))
            item.setRotation(3 * frame + 18 * number)

    return move


def moving_baseline() -> Callable[[int], None]:
    """A whole backdrop, smoothly zoomed behind fourteen figures of ten turning parts."""
    scene, view = _bare_view()
    backdrop, shade = QPixmap(*SIZE), QLinearGradient(0, 0, *SIZE)
    with QPainter(backdrop) as painter:
        painter.fillRect(backdrop.rect(), shade)
    scene.addPixmap(backdrop).setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    parts = [_disc(scene, PART_SIZE) for _ in range(FIGURES * PARTS)]

    def move(frame: int) -> None:
        zoom = 1.18 + 0.17 * sin(frame / 20)
        view.setTransform(QTransform.fromScale(zoom, zoom))
        for number, part in enumerate(parts):
            figure, joint = divmod(number, PARTS)
            turn = frame / RATE + figure
            part.setPos(960 + 600 * cos(turn), 460 + 280 * sin(1.3 * turn) + 16 * joint)
            part.setRotation(3 * frame + 36 * joint)

    return move


def _is_home_run(events: Events) -> bool:
    return any(isinstance(event, Play) and event.kind is PlayKind.HOME_RUN for event in events)


def _game_with_a_home_run(key: str) -> list[tuple[str, Events]]:
    game = game_named(key)
    rules = game.rules(game.exhibition())
    for seed in range(50):
        manager = game.managers[Level.ROOKIE](rules, Random(seed))
        steps = [(a, events) for a, _, events in play_out(game, rules, [manager, manager], seed)]
        if any(_is_home_run(events) for _, events in steps):
            break
    return steps


def _time_frames(animator: Animator, board: Any, frames: Frames, most: int = 60 * RATE) -> None:
    """Those in which nothing is painted are left out."""
    animator.stop_clock()
    QApplication.processEvents()
    for frame in range(1, most):
        if not animator.playing:
            break
        before = isinstance(board, Diamond) and board.viewfinder.shot
        cost = _frame(partial(animator.seek, frame / RATE))
        moved = before != (isinstance(board, Diamond) and board.viewfinder.shot)
        if cost > 0.1:
            (frames.moving if moved else frames.still).append(cost)
    animator.finish()


def table_frames(window: Window, key: str, between_steps: Callable[[], object]) -> Frames:
    """A roll is made huge before each home run, so that every game has its camera move."""
    game = game_named(key)
    timeline = Timeline(game, game.exhibition(), 1)
    window.play(SavedGame.new(Match(timeline)), keep=False)
    table: Any = window.current
    assert isinstance(table, TableScreen)
    table.session.pause(True)
    while table.coaching.on and not table.coaching.coach:
        idle(100)
    frames, animator, board = Frames([], []), table.stage.animator, table.stage.board
    for number, (answer, events) in enumerate(_game_with_a_home_run(key)):
        big = _is_home_run(events) or any(isinstance(event, GameOver) for event in events)
        if number >= STEPS and not big:
            table.session.show(timeline.state, timeline.play(answer))
            animator.finish()
            continue
        if big or not number:
            idle(4000)  # the pause in which the park paints ahead
        if big and isinstance(board, Diamond):
            board.show_stakes(Stakes.HUGE)
            board.life.stop_clock()
            _time_frames(board.closing_in, board, frames)
        table.session.show(timeline.state, timeline.play(answer))
        _time_frames(animator, board, frames)
        if number % ROUND == 0 and isinstance(board, Diamond):
            _time_frames(board.life, board, frames, 2 * RATE)
        between_steps()
    window.back()
    return frames


def _compared(frames: list[float], baseline: list[float]) -> str:
    if not frames:
        return "never"
    slowest, bare = _slowest(frames), _slowest(baseline)
    return (
        f"{statistics.median(frames):.1f} ms, 99th percentile {slowest:.1f} "
        f"against {bare:.1f} ({slowest / bare:.2f} times)"
    )


def main(keys: tuple[str, ...] = tuple(GAME_KEYS)) -> None:
    start_qt()
    baselines = still_baseline(), moving_baseline()
    window = Window()
    window.settings.change(muted=True)
    window.resize(*SIZE)
    window.show()

    def sample(bare: Frames) -> None:
        """A few frames of each baseline after every step, so that all run alike."""
        for move, frames in zip(baselines, bare, strict=True):
            _frame(partial(move, len(frames)))
            for _ in range(10):
                frames.append(_frame(partial(move, len(frames) + 1)))

    for key in keys:
        bare = Frames([], [])
        frames = table_frames(window, key, partial(sample, bare))
        print(f"{key}, camera still: {_compared(frames.still, bare.still)}")
        print(f"{key}, camera moving: {_compared(frames.moving, bare.moving)}", flush=True)
    window.hide()
