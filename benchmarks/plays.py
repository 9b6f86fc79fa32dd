"""Wordless contact sheets of twenty plays in shuffled order, for someone to name.

`python -m benchmarks.plays DIR [SEED]` keeps them in DIR, and the answers in DIR-key.txt.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, Final
from unittest.mock import patch

from msgspec.structs import replace
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter

from app.film import act_last_step
from engine.core.events import Play, PlayKind
from engine.core.game import Level
from engine.core.playout import play_out
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from saves.games import SavedGame
from ui.sound.tape import Tape
from ui.startup.application import start_qt
from ui.table.board.diamond import Diamond
from ui.table.board.markers import Banner
from ui.window import Window

FRAMES, COLUMNS, FRAME_WIDTH = 12, 3, 660
_SINGLE, _OUT = "contact 4-5 ", "strike strike strike "

Scene = list[Timeline[Any]]  # the game after each step that is to be shown


def scripted(steps: str, shown: int = 1, **options: object) -> Callable[[int], Scene]:
    """The last so many of these steps of advanced What About Baseball."""

    def make(seed: int) -> Scene:
        game, answers = game_named("wab-advanced"), steps.split()
        setup = game.exhibition()
        setup = replace(setup, options=replace(setup.options, **options))
        ends = range(len(answers) - shown + 1, len(answers) + 1)
        return [_played(Timeline(game, setup, seed), answers[:end]) for end in ends]

    return make


def found(key: str, kind: PlayKind, flight: str = "") -> Callable[[int], Scene]:
    """The first such play, short of a third out, in games between computer managers."""

    def make(seed: int) -> Scene:
        game = game_named(key)
        for attempt in range(seed, seed + 200):
            timeline, answers = Timeline(game, game.exhibition(), attempt), []
            manager = game.managers[Level.ROOKIE](timeline.rules, Random(attempt))
            for answer, _, events in play_out(game, timeline.rules, [manager, manager], attempt):
                answers.append(answer)
                match events:
                    case (Play() as play,) if (play.kind, play.flight) == (kind, flight):
                        return [_played(timeline, answers)]
        raise LookupError(f"no {kind} in {key}")

    return make


def _played(timeline: Timeline[Any], answers: list[str]) -> Timeline[Any]:
    for answer in answers:
        timeline.play(answer)
    return timeline


PLAYS: Final = {
    "ball": scripted("ball"),
    "strike": scripted("strike"),
    "foul ball": scripted("foul"),
    "strikeout": scripted(_OUT),
    "walk": scripted("ball " * 4),
    "ground out": found("draft", PlayKind.OUT, "grounder"),
    "fly out": found("draft", PlayKind.OUT, "fly"),
    "single": scripted(_SINGLE, 2),
    "double": scripted("contact 4-6", 2),
    "triple": scripted("contact 6-6", 2),
    "home run": scripted("contact 5-6", 2),
    "double play": scripted(_SINGLE + "contact 2-2 double-play"),
    "error": scripted("contact 2-2 error"),
    "stolen base": scripted(_SINGLE + "contact 2-2 steal safe", 2),
    "caught stealing": scripted(_SINGLE + "contact 2-2 steal out", 2),
    "sacrifice fly": scripted("contact 6-6 contact 2-2 sac-fly safe", 2),
    "sacrifice bunt": found("draft", PlayKind.SACRIFICE_BUNT, "bunt"),
    "wild pitch": scripted(_SINGLE + "contact 2-2 wild-pitch safe", 2),
    "hit by pitch": found("draft", PlayKind.HIT_BY_PITCH),
    "balk": scripted(_SINGLE + "contact 2-2 balk"),
}


@contextmanager
def words_hidden() -> Iterator[None]:
    """No lettering is painted on the board, nor dice or banner, whose pictures name the play."""
    with ExitStack() as stack:
        for name, module in list(sys.modules.items()):
            for letters in ("draw_text", "draw_paragraph"):
                if name.startswith("ui.") and hasattr(module, letters):
                    stack.enter_context(patch.object(module, letters, lambda *_, **__: None))
        for method in ("show_dice", "throw"):
            stack.enter_context(patch.object(Diamond, method, lambda *_: None))
        stack.enter_context(patch.object(Banner, "draw", lambda *_: None))
        yield


def frames_of(window: Window, scene: Scene, rate: float = 15) -> list[QImage]:
    frames: list[QImage] = []
    for timeline in scene:
        for table in act_last_step(window, SavedGame.new(Match(timeline)), Tape(), rate):
            board = table.stage.board
            picture = board.viewport().grab().toImage()
            if not frames or picture != frames[-1]:
                frames.append(picture)
        window.back()
    return frames


def contact_sheet(frames: list[QImage], most: int = FRAMES) -> QImage:
    """Evenly spaced frames, to be read like a page."""
    most = min(most, len(frames))
    chosen = [frames[round(n * (len(frames) - 1) / max(most - 1, 1))] for n in range(most)]
    height = FRAME_WIDTH * frames[0].height() // frames[0].width()
    rows = -(-most // COLUMNS)
    sheet = QImage(COLUMNS * (FRAME_WIDTH + 6), rows * (height + 6), QImage.Format.Format_RGB32)
    sheet.fill("white")
    with QPainter(sheet) as painter:
        for number, frame in enumerate(chosen):
            down, across = divmod(number, COLUMNS)
            box = QRect(
                across * (FRAME_WIDTH + 6) + 3, down * (height + 6) + 3, FRAME_WIDTH, height
            )
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(box, frame.scaledToWidth(FRAME_WIDTH, smooth))
    return sheet


def main(folder: Path | None = None, seed: int = 1) -> None:
    folder = folder or Path(mkdtemp()) / "plays"
    folder.mkdir(parents=True, exist_ok=True)
    start_qt()
    window = Window()
    window.settings.change(coach=False, guided=tuple(GAME_KEYS))
    window.resize(1366, 768)
    names = Random(seed).sample(list(PLAYS), len(PLAYS))
    for number, name in enumerate(names, 1):
        frames_of(window, PLAYS[name](seed), 0.1)  # so that all which writes has been imported
        with words_hidden():
            frames = frames_of(window, PLAYS[name](seed))
        contact_sheet(frames).save(str(folder / f"{number:02}.png"))
    key = folder.with_name(f"{folder.name}-key.txt")
    key.write_text("".join(f"{n:02} {name}\n" for n, name in enumerate(names, 1)), "utf-8")
    print(f"{len(names)} sheets are in {folder}, and the answers in {key}")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory() as home:
        os.environ["SANDLOT_HOME"] = home
        main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
