"""The cost of a frame at 1920×1080 in each game, beside a bare Graphics View."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from math import cos, sin
from random import Random
from typing import Any, Final

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from benchmarks._window import idle
from engine.core.events import Events, GameOver, Play, PlayKind
from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from saves.games import SavedGame
from ui.screens.playing import TableScreen
from ui.startup.application import start_qt
from ui.window import Window

SIZE: Final = 1920, 1080
RATE: Final = 60
STEPS: Final = 45  # from the start of a game; every home run and its last step are timed too
PICTURES, PICTURE_SIZE = 20, 96

clock = time.perf_counter


def _frame(move: Callable[[], object]) -> float:
    """Milliseconds to move everything, and to paint what that changed."""
    start = clock()
    move()
    for event in (QEvent.Type.LayoutRequest, QEvent.Type.MetaCall, QEvent.Type.UpdateRequest):
        QApplication.sendPostedEvents(None, event)
    return 1000 * (clock() - start)


def _slowest(frames: list[float]) -> float:
    return statistics.quantiles(frames, n=100)[-1]


def bare_view() -> list[float]:
    scene = QGraphicsScene(0, 0, SIZE[0] - 4, SIZE[1] - 4)
    scene.setBackgroundBrush(QColor("green"))
    view = QGraphicsView(scene)
    view.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
    picture = QPixmap(PICTURE_SIZE, PICTURE_SIZE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setBrush(QColor("red"))
        painter.drawEllipse(picture.rect())
    items = [scene.addPixmap(picture) for _ in range(PICTURES)]
    for item in items:
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    view.resize(*SIZE)
    view.show()
    idle(200)

    def move(frame: int) -> None:
        for number, item in enumerate(items):
            turn = frame / RATE + number
            item.setPos(960 + 800 * cos(turn), 540 + 400 * sin(1.3 * turn))
            item.setRotation(3 * frame + 18 * number)

    frames = [_frame(partial(move, frame)) for frame in range(900)]
    view.close()
    return frames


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


def table_frames(window: Window, key: str) -> tuple[list[float], list[float]]:
    """Every frame in which something was painted, and those of the home runs and the ending."""
    game = game_named(key)
    timeline = Timeline(game, game.exhibition(), 1)
    window.play(SavedGame.new(Match(timeline)), keep=False)
    table: Any = window.current
    assert isinstance(table, TableScreen)
    table.session.pause(True)
    while table.coaching.on and not table.coaching.coach:
        idle(100)
    idle(600)
    every, biggest, animator = list[float](), list[float](), table.stage.animator
    for number, (answer, events) in enumerate(_game_with_a_home_run(key)):
        table.session.show(timeline.state, timeline.play(answer))
        big = _is_home_run(events) or any(isinstance(event, GameOver) for event in events)
        if number >= STEPS and not big:
            animator.finish()
            continue
        animator.stop_clock()
        QApplication.processEvents()
        frames: list[float] = []
        while animator.playing:
            frames.append(_frame(partial(animator.seek, (len(frames) + 1) / RATE)))
        painted = [frame for frame in frames if frame > 0.1]
        every += painted
        biggest += painted * big
    window.back()
    return every, biggest


def main(keys: tuple[str, ...] = tuple(GAME_KEYS)) -> None:
    start_qt()
    baseline = _slowest(bare := bare_view())
    print(f"Bare view: {statistics.median(bare):.1f} ms, 99th percentile {baseline:.1f}")
    window = Window()
    window.settings.change(muted=True)
    window.resize(*SIZE)
    window.show()
    for key in keys:
        every, biggest = table_frames(window, key)
        print(
            f"{key}: {statistics.median(every):.1f} ms, 99th percentile {_slowest(every):.1f} "
            f"({_slowest(every) / baseline:.2f} times); home runs and the ending "
            f"{_slowest(biggest):.1f} ({_slowest(biggest) / baseline:.2f} times)"
        )
    window.hide()
