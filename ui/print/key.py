"""The key at the foot of the score sheet."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.events import Move, Play, PlayKind
from engine.core.teams import Player
from engine.scoring.scorebook import Box
from ui.kit.lettering import LEFT, RIGHT, draw_paragraph, draw_text
from ui.print.diamond import draw_box
from ui.print.flow import INK, SOFT, cells, frame

KEY_HEIGHT: Final = 42.0

_ROWS: Final = 5
_MARKS: Final = {
    "1B–HR": "hits",
    "BB": "walk",
    "IBB": "walk on purpose",
    "HBP": "hit by pitch",
    "FC": "fielder’s choice",
    "K": "strikeout",
    "G F": "grounder, fly",
    "L B": "liner, bunt",
    "1–9": "the fielder",
    "DP": "double play",
    "SF SAC": "sacrifice fly, bunt",
    "SB CS": "steal, caught",
    "WP": "wild pitch",
    "BK": "balk",
    "E": "error",
    "XB": "extra base tried",
    "RBI": "runs batted in",
    "PH": "pinch hitter",
    "PR": "pinch runner",
    "P2": "second pitcher",
}


def draw_key(painter: QPainter, area: QRectF) -> None:
    samples = {
        "Doubled in a run, and came round to score": _sample(PlayKind.DOUBLE, 2, 4, False),
        "Walked, and was caught stealing for the second out": _sample(PlayKind.WALK, 1, 2, True),
    }
    *left, glossary = cells(area, [42, 52, 42, 52, area.width() - 188])
    for (words, box), cell, caption in zip(samples.items(), left[::2], left[1::2], strict=True):
        frame(painter, cell)
        draw_box(painter, cell, box)
        draw_paragraph(painter, caption.adjusted(4, 0, -3, 0), words, 6.8, SOFT, align=LEFT)
    width, height = glossary.width() * _ROWS / len(_MARKS), area.height() / _ROWS
    for place, (mark, meaning) in enumerate(_MARKS.items()):
        column, row = divmod(place, _ROWS)
        line = QRectF(glossary.left() + column * width, area.top() + row * height, width, height)
        code, _, gloss = cells(line, [28, 4, width - 32])
        draw_text(painter, code, mark, 6.8, INK, "bold", RIGHT)
        draw_text(painter, gloss, meaning, 6.8, SOFT, align=LEFT)


def _sample(reached_on: PlayKind, base: int, end: int, caught: bool) -> Box:
    nobody = Player(0, "")
    first, then = Move(nobody, 0, base), Move(nobody, base, end, caught)
    legs = [(first, reached_on), (then, PlayKind.CAUGHT_STEALING if caught else PlayKind.DOUBLE)]
    play = Play(reached_on, nobody, nobody, (first,), "")
    return Box(play, reached_on, 0, legs, out_number=2 * caught, rbi=int(not caught))
