"""The head of a child's sheet: everybody's face, with the best thing that they did."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.words import counted
from engine.record_book.best_moments import Hero, heroes_of
from engine.scoring.box_score import batting_lines, turn_lines
from engine.scoring.lines import BattingLine
from engine.scoring.scorecard import Scorecard
from ui.art.colours import COLOURS
from ui.art.faces import paint_face
from ui.art.inks import GREEN, mix, paint_rounded
from ui.art.lettering import LEFT, draw_text
from ui.art.people.wardrobe import Wardrobe
from ui.print.rows import Row
from ui.print.ruling import INK, equal_cells
from ui.print.sheets import pictures

_NARROWEST, _HEIGHT, _FACE = 180, 84, 66
_GAP: Final = 6
_ROOM_FOR_TALLIES: Final = 270  # the width of a card on which hits and runs are drawn as well


def best_moment_rows(card: Scorecard, wardrobe: Wardrobe, width: float) -> list[Row]:
    heroes = heroes_of(card)
    across = ceil(len(heroes) / ceil(len(heroes) / (width // _NARROWEST)))
    return [
        Row(_HEIGHT, partial(_draw_row, card, wardrobe, heroes[first : first + across], across))
        for first in range(0, len(heroes), across)
    ]


def _draw_row(
    card: Scorecard,
    wardrobe: Wardrobe,
    heroes: Sequence[Hero],
    across: int,
    painter: QPainter,
    row: QRectF,
) -> None:
    for hero, box in zip(heroes, equal_cells(row.adjusted(0, 0, _GAP, 0), across), strict=False):
        box.adjust(0, 0, -_GAP, -_GAP - 2)
        look = wardrobe.captain(hero.side) if hero.is_team else wardrobe.look_of(hero.name)
        colour = wardrobe.uniforms[hero.side].colour if card.has_sides else COLOURS[look.colour]
        paint_rounded(painter, box, 12, "white", colour, 2)
        face = QRectF(box.left() + 5, box.top() + 5, _FACE, _FACE)
        paint_rounded(painter, face, 9, mix(colour, "white", 0.8))
        paint_face(painter, face, look)
        words = box.adjusted(_FACE + 12, 4, -6, -4)
        _draw_words(painter, words, hero, _batting_of(card, hero), box.width() >= _ROOM_FOR_TALLIES)


def _draw_words(
    painter: QPainter, room: QRectF, hero: Hero, line: BattingLine, tallied: bool
) -> None:
    """What they did none of is left out."""

    def strip(top: float, height: float) -> QRectF:
        return QRectF(room.left(), room.top() + top, room.width(), height)

    draw_text(painter, strip(0, 16), hero.name, 14, INK, "title", LEFT)
    draw_text(painter, strip(16, 24), hero.moment.deed.headline, 20, GREEN, "title", LEFT)
    draw_text(painter, strip(40, 14), hero.moment.detail, 11, INK, "bold", LEFT)
    counts = {"hit": line.hits, "walk": line.walks, "run": line.runs}
    totals = " · ".join(counted(count, thing) for thing, count in counts.items() if count)
    draw_text(painter, strip(54, 14), totals, 10.5, INK, align=LEFT)
    if tallied:
        for top, count, picture in (
            (38, line.hits, pictures.draw_ball),
            (53, line.runs, pictures.draw_star),
        ):
            beside = strip(top, 14).adjusted(122, 0, 0, 0)
            pictures.draw_tally(painter, beside, count, picture, centred=False)


def _batting_of(card: Scorecard, hero: Hero) -> BattingLine:
    """A person's own turns, or all of their side's if nobody else shares it."""
    if card.leaderboard:
        return dict(batting_lines(card.everyone)).get(hero.name, BattingLine())
    team = card.book.teams[hero.side]
    if len(set(card.people[hero.side])) <= 1 and not card.has_seats:
        return sum(team.batting.values(), BattingLine())
    turns = turn_lines(team) if card.book.strict_rotation else []
    return dict(turns or batting_lines(team)).get(hero.name, BattingLine())
