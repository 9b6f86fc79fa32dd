"""Ten pairs of wordless pictures, for somebody to say in which of each more is at stake.

`python -m benchmarks.pairs FOLDER` puts them there, and the answers beside it. Both of a pair
are from one inning of one seeded game, so the time of day tells nothing.
"""

import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import Any, Final

from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from benchmarks.plays import words_hidden
from engine.ai.stakes import Stakes, StakesGauge
from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.prompts import Roll
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.match import Match
from saves.games import SavedGame
from ui.startup.application import start_qt
from ui.window import Window

CALM, TENSE, HUGE = Stakes
PAIRS: Final = [(CALM, TENSE)] * 4 + [(TENSE, HUGE)] * 4 + [(CALM, HUGE)] * 2
KEYS: Final = ("wab-advanced", "commons")
SIZE, GAP = (1366, 768), 24


def positions(key: str, wanted: tuple[Stakes, Stakes], seeds: Iterator[int]) -> list[Timeline[Any]]:
    """The game before each of two rolls of these stakes."""
    game = game_named(key)
    rules = game.rules(game.exhibition())
    for seed in seeds:
        managers = [game.managers[Level.REGULAR](rules, Random(seed))] * 2
        answers, states, _ = zip(*play_out(game, rules, managers, seed), strict=True)
        rolls = {
            (state.situation.inning, StakesGauge(rules).stakes(state)): number
            for number, state in enumerate(states, 1)
            if isinstance(rules.prompt(state), Roll)
        }
        innings = [n for n in range(1, 10) if all((n, stakes) in rolls for stakes in wanted)]
        if innings:
            break
    inning = Random(seed).choice(innings)
    timelines = [Timeline(game, game.exhibition(), seed) for _ in wanted]
    for timeline, stakes in zip(timelines, wanted, strict=True):
        for answer in answers[: rolls[inning, stakes]]:
            timeline.play(answer)
    return timelines


def picture(window: Window, timeline: Timeline[Any]) -> QImage:
    """Two seconds into the wait for the roll."""
    window.play(SavedGame.new(Match(timeline)), keep=False)
    table: Any = window.current
    table.session.pause(True)
    QApplication.processEvents()
    table.stage.board.closing_in.finish()
    table.stage.board.life.seek(2)
    image = window.grab().toImage()
    window.start_over()
    return image


def main(folder: Path | None = None) -> None:
    folder = folder or Path(mkdtemp()) / "pairs"
    folder.mkdir(parents=True, exist_ok=True)
    start_qt()
    window, luck, seeds, key = Window(warm_up=False), Random(), count(), []
    window.settings.change(speed="normal", muted=True, guided=tuple(window.listings))
    window.resize(*SIZE)
    window.show()
    for number, pair in enumerate(luck.sample(PAIRS, len(PAIRS)), 1):
        left, right = luck.sample(pair, 2)
        sheet = QImage(2 * SIZE[0] + GAP, SIZE[1], QImage.Format.Format_RGB32)
        sheet.fill("white")
        with words_hidden():
            halves = [picture(window, t) for t in positions(KEYS[number % 2], (left, right), seeds)]
        with QPainter(sheet) as painter:
            for place, half in enumerate(halves):
                painter.drawImage(place * (SIZE[0] + GAP), 0, half)
        sheet.save(str(folder / f"{number:02}.png"))
        key.append(
            f"{number:02}: {'left' if left > right else 'right'} ({left.name}, {right.name})"
        )
    answers = folder.with_name(f"{folder.name}-key.txt")
    answers.write_text("\n".join(key) + "\n", encoding="utf-8")
    print(f"The pairs are in {folder}, and the answers in {answers}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
