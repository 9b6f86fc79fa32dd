"""A child's sheet: the game in order, large, in the teams' colours and in pictures."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.events import PlayKind
from engine.core.names import isolated
from engine.core.notation import Notation, Symbol
from engine.core.teams import AWAY, HOME, Side
from engine.core.words import counted
from engine.scoring.commentary import ordinal
from engine.scoring.notes import BoxNote
from engine.scoring.scorebook import Half
from engine.scoring.scorecard import Scorecard, Square
from ui.art.emblems import main_colour, paint_badge
from ui.art.faces import Look, paint_face
from ui.art.inks import GOLD, GREEN, ink_on, mix, paint_rounded, paint_with, polygon
from ui.art.lettering import CENTRE, LEFT, draw_text
from ui.art.people.wardrobe import Wardrobe, uniform_of
from ui.print.pages import Paper
from ui.print.rows import Row, together
from ui.print.ruling import INK, SOFT, cells, equal_cells
from ui.print.sheets import pictures
from ui.print.sheets.best_moments import best_moment_rows
from ui.print.sheets.parts import (
    SPACE,
    Sheet,
    details_row,
    draw_fitted,
    dressed,
    ending,
    line_score_rows,
    note_rows,
)
from ui.print.sheets.square import calls_bottom, draw_calls, draw_count, draw_out_number

_SCALES: Final = (1, 0.86, 0.75, 0.67)  # each has room for one more picture in a strip
_SMALLER: Final = (0.6, 0.55, 0.5)  # for a short game with a great many turns
_SHORT_GAME: Final = 3
_MOST_TURNS: Final = 120  # more could never fit one page, and are not worth trying
_LABEL: Final = 76.0
_TILE_WIDTH, _TILE = 90.0, 86.0
_ROLLS_LINE: Final = 9.0
_MASTHEAD: Final = 168.0


def childs_sheet(card: Scorecard, paper: Paper, rolls: bool, looks: Mapping[str, Look]) -> Sheet:
    """As large as fits one page. A game too long for that runs on, at nearly full size."""
    short = card.setup.options.innings <= _SHORT_GAME
    if sum(len(half.boxes) for half in card.book.halves) <= _MOST_TURNS:
        for scale in (*_SCALES, *_SMALLER) if short else _SCALES:
            if (sheet := ChildsSheet(card, paper, rolls, looks, scale)).page_count == 1:
                return sheet
    return ChildsSheet(card, paper, rolls, looks, _SCALES[1])


class ChildsSheet(Sheet):
    """Each person's best moment, and then a strip of pictures for each half-inning."""

    def __init__(
        self, card: Scorecard, paper: Paper, rolls: bool, looks: Mapping[str, Look], scale: float
    ) -> None:
        super().__init__(card, paper, scale)
        self._rolls, self._looks = rolls, looks
        self._across = int((self.width - _LABEL) / _TILE_WIDTH)
        self._teams = [dressed(card, side) for side in Side]
        self._wardrobe = Wardrobe(card.setup, looks, card.cards_bat)
        self._uniforms = [uniform_of(self._teams[side], side) for side in Side]
        self.begin(None, Row(22, self._draw_key))
        begun = any(half.boxes for half in card.book.halves)
        rows = [Row(_MASTHEAD, self._draw_masthead)]
        rows += best_moment_rows(card, self._wardrobe, self.width) if begun else []
        height = _TILE + _ROLLS_LINE if rolls else _TILE
        halves = [half for side in Side for half in card.halves(side)]
        for half, squares in sorted(halves, key=lambda each: each[0].inning):
            for start in range(0, len(squares), self._across):
                part = squares[start : start + self._across]
                strip = partial(self._draw_strip, half, part, start)
                rows.append(Row(height, strip, places=partial(self._places, part)))
        foot = [SPACE, details_row(card.details(*Side), self.width), *line_score_rows(card)]
        self.stack(
            [*rows, *foot, together(note_rows(self._notes() if begun else [], self.width, 9))]
        )

    def _notes(self) -> list[BoxNote]:
        card, notation = self.card, self.card.notation
        notes = [*card.game_notes(), *card.notes(*Side)]
        if notation.pitches:
            counts = card.pitch_counts(*Side)[0]
            notes.append(BoxNote("Pitches", [f"{isolated(p.name)} {n}" for p, n in counts.items()]))
        tags = list(notation.open_calls())
        if PlayKind.EXTRA_BASE in notation.plays:
            tags.append(notation.extra_base)
        return notes + [BoxNote(tag, [meaning]) for tag, meaning in tags]

    def _places(self, squares: list[Square], line: QRectF) -> list[tuple[QRectF, Square]]:
        tiles = cells(line, [_LABEL, *[(self.width - _LABEL) / self._across] * self._across])[1:]
        return [
            (tile.adjusted(4, 0, 0, -4), square)
            for tile, square in zip(tiles, squares, strict=False)
        ]

    def _draw_masthead(self, painter: QPainter, area: QRectF) -> None:
        card, inks = self.card, [*map(main_colour, self._teams), GOLD]
        bunting = QRectF(area.left(), area.top(), area.width(), 20)
        for place, flag in enumerate(equal_cells(bunting, round(area.width() / 28))):
            paint_with(painter, inks[place % len(inks)], INK, 0.5)
            corners = (flag.left() + 1, flag.top()), (flag.right() - 1, flag.top())
            painter.drawPolygon(polygon(*corners, (flag.center().x(), flag.bottom())))
        title = QRectF(area.left(), area.top() + 23, area.width(), 14)
        draw_text(painter, title, card.title, 11, SOFT, "bold")
        body = area.adjusted(0, 38, 0, -6)
        if card.leaderboard:
            left, middle, right = cells(body, [110, body.width() - 220, 110])
            over = bool(card.book.result)
            for side, cell in zip(Side, (left, right), strict=True):
                self._draw_captain(painter, cell, side, over)
            draw_fitted(painter, middle, ending(card), 36, "title", CENTRE)
            return
        winner = card.book.result.winner if card.book.result else None
        away, home = equal_cells(body.adjusted(0, 0, 0, -28), 2)
        self._draw_team(painter, away.adjusted(0, 0, -4, 0), AWAY, winner is AWAY)
        self._draw_team(painter, home.adjusted(4, 0, 0, 0), HOME, winner is HOME)
        foot = body.adjusted(0, body.height() - 26, 0, 0)
        draw_text(painter, foot, ending(card), 20, GREEN, "title")

    def _draw_team(self, painter: QPainter, box: QRectF, side: Side, won: bool) -> None:
        team = self._teams[side]
        paint_rounded(painter, box, 12, mix(main_colour(team), "white", 0.86), main_colour(team), 2)
        badge, words, pawn = cells(box.adjusted(8, 4, -6, -4), [72, box.width() - 146, 60])
        paint_badge(painter, badge, team)
        score = self.card.book.teams[side]
        draw_fitted(painter, words.adjusted(4, 0, -2, -54), score.name, 15, "title", CENTRE)
        draw_text(painter, words.adjusted(0, 30, 0, 0), str(score.runs), 54, INK, "title")
        self._draw_captain(painter, pawn, side, won)

    def _draw_captain(self, painter: QPainter, box: QRectF, side: Side, won: bool) -> None:
        wardrobe, people = self._wardrobe, self.card.people[side]
        seated = self.card.has_seats and people
        look = wardrobe.look_of(people[0]) if seated else wardrobe.captain(side)
        pictures.draw_cheering(painter, box, look, self._uniforms[side], won)

    def _draw_strip(
        self, half: Half, squares: list[Square], start: int, painter: QPainter, line: QRectF
    ) -> None:
        if not start:
            label = QRectF(line.left(), line.top(), _LABEL, line.height() - 4)
            self._draw_label(painter, label, half)
        for tile, square in self._places(squares, line):
            self._draw_tile(painter, tile, square, half.batting)

    def _draw_label(self, painter: QPainter, label: QRectF, half: Half) -> None:
        """Whose half it is, of which inning, and the runs that it brought."""
        team = self._teams[half.batting]
        colour = main_colour(team)
        paint_rounded(painter, label, 9, colour, INK, 0.8)
        runs = label.adjusted(4, label.height() - 28, -4, -4)
        paint_rounded(painter, runs, 6, "white")
        paint_badge(painter, QRectF(label.left() + 4, label.top() + 9, 34, 36), team)
        inning = label.adjusted(39, 4, -3, -32)
        draw_text(painter, inning, ordinal(half.inning), 17, ink_on(colour), "title")
        pictures.draw_tally(
            painter, runs.adjusted(3, 1.5, -3, -11.5), half.runs, pictures.draw_star
        )
        words = runs.adjusted(0, 13 if half.runs else 0, 0, -1)
        draw_text(painter, words, counted(half.runs, "run"), 9, INK, "bold")

    def _draw_tile(self, painter: QPainter, tile: QRectF, square: Square, side: Side) -> None:
        team, box, notation = self._teams[side], square.box, self.card.notation
        colour, safe = main_colour(team), bool(box and box.reached)
        ground = mix(colour, "white", 0.84) if safe else "white"
        paint_rounded(painter, tile, 9, ground, colour, 1.6 if safe else 0.7)
        if self._rolls:
            tile = tile.adjusted(0, 0, 0, -_ROLLS_LINE)
            foot = QRectF(tile.left() + 5, tile.bottom() - 2, tile.width() - 10, _ROLLS_LINE)
            draw_text(painter, foot, notation.rolled(square.rolls), 8, SOFT, align=LEFT)
        name = QRectF(tile.left() + 5, tile.top() + 2, tile.width() - 10, 14)
        if look := self._looks.get(square.batter.name):
            paint_face(painter, QRectF(name.left() - 1, name.top(), 14, 14), look)
            name.adjust(15, 0, 0, 0)
        draw_text(painter, name, square.batter.name, 11, INK, "bold", LEFT)
        strip = QRectF(tile.left() + 5, name.bottom(), tile.width() - 10, 7)
        if notation.pitches:
            strip.adjust(draw_count(painter, strip.topLeft(), 4.6, square.count, notation), 0, 0, 0)
        elif about := notation.about_batter(side, square.batter):
            draw_text(painter, strip, about, 6.5, SOFT, align=LEFT)
            strip.adjust(28, 0, 0, 0)
        words = QRectF(tile.left() + 4, tile.bottom() - 15, tile.width() - 8, 13)
        calls = _calls(square, notation)
        top = calls_bottom(strip, calls, 6)  # the picture gives way to them
        scene = QRectF(tile.left() + 4, top, tile.width() - 8, words.top() - top)
        batter = self._wardrobe.look_of(square.batter.name)
        pictures.draw_turn(painter, scene, box, batter, self._uniforms[side])
        draw_calls(painter, strip, calls, 6)
        if box and box.out_number:
            ring = QRectF(words.right() - 12, words.top(), 12, 12)
            draw_out_number(painter, ring, box.out_number)
            words.adjust(0, 0, -13, 0)
        draw_text(painter, words, pictures.caption(box), 11, INK, "title", LEFT)

    def _draw_key(self, painter: QPainter, area: QRectF) -> None:
        meanings: dict[str, pictures.Picture] = {
            "Scored a run": pictures.draw_star,
            "Got this far": partial(pictures.draw_runner, colour=main_colour(self._teams[0])),
            "Put out here": pictures.draw_cross,
            "The second out": lambda p, at, r: draw_out_number(
                p, QRectF(at.x() - r, at.y() - r, 2 * r, 2 * r), 2
            ),
        }
        *boxes, last = cells(area, [*[100.0] * len(meanings), area.width() - 100 * len(meanings)])
        for (words, picture), box in zip(meanings.items(), boxes, strict=True):
            picture(painter, QPointF(box.left() + 8, box.center().y()), 7)
            draw_text(painter, box.adjusted(20, 0, 0, 0), words, 10, SOFT, align=LEFT)
        if (notation := self.card.notation).pitches:
            balls = "ball" in notation.pitches
            corner = QPointF(last.left(), last.center().y() - 3)
            taken = draw_count(painter, corner, 6.5, (2 if balls else 0, 1), notation)
            words = "Balls and strikes" if balls else "Strikes"
            draw_text(painter, last.adjusted(taken + 6, 0, 0, 0), words, 10, SOFT, align=LEFT)


def _calls(square: Square, notation: Notation) -> list[Symbol]:
    """The pictures have no room for letters on the base paths, so an extra base is a tag too."""
    legs = square.box.legs if square.box else ()
    return [
        *square.calls,
        *(notation.extra_base for _, kind in legs if kind is PlayKind.EXTRA_BASE),
    ]
