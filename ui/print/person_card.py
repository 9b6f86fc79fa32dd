"""A person's own baseball card, at the size of a real one, with their record on the back."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.core.names import isolated
from engine.core.teams import Team
from engine.core.words import counted
from engine.record_book.badges import Badge
from engine.record_book.careers import Career, Person
from engine.scoring.box_score import Table, Totals
from engine.scoring.lines import average_text, era_text
from ui.art.badges import paint_award
from ui.art.colours import COLOURS
from ui.art.emblems import paint_badge
from ui.art.faces import look_of, paint_face
from ui.art.inks import CREAM, GOLD, INK, ink_on, mix, paint_rounded, paint_with, pen, star
from ui.art.lettering import CENTRE, LEFT, draw_paragraph, draw_text
from ui.print.pages import INCH, Paper, page_size
from ui.print.ruling import RULE, SOFT, cells, inset, underline
from ui.print.sheets.parts import draw_fitted

WIDTH: Final = 2.5 * INCH
HEIGHT: Final = 3.5 * INCH
_MOST_YEARS: Final = 6
_MOST_BADGES: Final = 4
_COLUMN_WIDTHS: Final[list[float]] = [27, 16, 16, 20, 19, 17, 18, 23]
_HOW: Final = (
    "Print at actual size, on card if you have some. Cut round the outside, fold on the dashes, "
    "and glue the halves back to back."
)


class PersonCard:
    """Front and back lie side by side, so that a one-sided printer can make it."""

    page_count = 1

    def __init__(
        self,
        person: Person,
        career: Career,
        badges: Sequence[Badge],
        team: Team | None,
        paper: Paper,
    ) -> None:
        self.title, self.layout = f"{isolated(person.name)}’s baseball card", paper.layout()
        self._person, self._career, self._team = person, career, team
        self._badges = sorted(badges, key=lambda badge: -badge.rank)
        self._look = look_of(person)
        self._colour = COLOURS[self._look.colour]
        self.front = QRectF(page_size(self).width() / 2 - WIDTH, INCH, WIDTH, HEIGHT)
        self.back = self.front.translated(WIDTH, 0)

    def paint(self, painter: QPainter, page: int) -> None:
        self._paint_front(painter, self.front.adjusted(7, 7, -7, -7))
        self._paint_back(painter, self.back.adjusted(7, 7, -7, -7))
        whole, fold = self.front.united(self.back), self.back.left()
        paint_with(painter, None, RULE, 0.5)
        painter.drawRect(whole)
        painter.setPen(pen(RULE, 0.5, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(fold, whole.top() - 14, fold, whole.bottom() + 14))
        below = whole.adjusted(0, HEIGHT + 22, 0, 60)
        draw_paragraph(painter, below, _HOW, 10, SOFT, align=CENTRE | Qt.AlignmentFlag.AlignTop)

    def _paint_front(self, painter: QPainter, card: QRectF) -> None:
        paint_rounded(painter, card, 9, self._colour, INK, 1)
        picture = card.adjusted(7, 7, -7, -54)
        paint_rounded(painter, picture, 6, mix(self._colour, "white", 0.8), INK, 1)
        paint_with(painter, mix(GOLD, "white", 0.35))
        painter.drawPolygon(star(picture.center().x(), picture.center().y(), 74, 58, 16))
        paint_face(painter, picture.adjusted(18, 14, -18, -18), self._look)
        if self._team:
            emblem = QRectF(picture.right() - 41, picture.bottom() - 43, 38, 38)
            paint_badge(painter, emblem, self._team)
        for place, badge in enumerate(self._badges[:_MOST_BADGES]):
            corner = QRectF(picture.left() + 4 + 26 * place, picture.bottom() - 29, 25, 25)
            paint_award(painter, corner, badge)
        if self._career.entries:
            year = str(self._career.entries[-1].played.year)
            corner = QRectF(picture.left() + 6, picture.top() + 3, 40, 14)
            draw_text(painter, corner, year, 11, INK, "title", LEFT)
        plate = QRectF(card.left() + 7, picture.bottom() + 4, card.width() - 14, 29)
        paint_rounded(painter, plate, 5, CREAM, INK, 1)
        draw_text(painter, inset(plate, 5), self._person.name, 20, INK, "title", least=0.45)
        club = QRectF(plate.left(), plate.bottom() + 2, plate.width(), 16)
        team = self._team.name if self._team else "Sandlot"
        draw_text(painter, club, team, 10.5, ink_on(self._colour), "bold")

    def _paint_back(self, painter: QPainter, card: QRectF) -> None:
        paint_rounded(painter, card, 9, mix(CREAM, "white", 0.4), INK, 1)
        band = QRectF(card.left() + 5, card.top() + 5, card.width() - 10, 28)
        paint_rounded(painter, band, 5, self._colour)
        paint_face(painter, QRectF(band.left() + 3, band.top() + 2, 24, 24), self._look)
        name = band.adjusted(31, 0, -4, 0)
        draw_text(painter, name, self._person.name, 15, ink_on(self._colour), "title", LEFT)
        top, (header, rows) = band.bottom() + 5, self._by_year()
        height = min(96 / (len(rows) + 1), 15)
        for line in (header, *rows):
            strip = QRectF(band.left(), top, band.width(), height)
            bold = line is header or isinstance(line, Totals)
            if bold:
                painter.fillRect(strip, QColor(mix(self._colour, "white", 0.78)))
            for text, cell in zip(line, cells(strip, _COLUMN_WIDTHS), strict=True):
                draw_text(painter, inset(cell, 0.5), text, 7.5, INK, "bold" if bold else "plain")
            top += height
        lines = self._highlights()
        height = min((card.bottom() - top - 10) / max(len(lines), 1), 22)
        for words in lines:
            paint_with(painter, GOLD, INK, 0.5)
            painter.drawPolygon(star(band.left() + 6, top + 5 + height / 2, 4.5, 2))
            room = QRectF(band.left() + 14, top + 5, band.width() - 15, height)
            draw_fitted(painter, room, words, 8)
            top += height
        if card.bottom() - top > 44:
            foot = QRectF(band.left() + 8, card.bottom() - 15, band.width() - 16, 12)
            underline(painter, foot.translated(0, -12))
            draw_text(painter, foot, "Autograph", 7, SOFT)

    def _by_year(self) -> Table:
        def line(name: str, career: Career) -> list[str]:
            batting, tally = career.batting, career.tally
            at_bat = batting.at_bats, batting.hits, batting.home_runs, batting.rbi
            counts = tally.wins, tally.losses, *at_bat
            return [name, *map(str, counts), average_text(batting.average)]

        rows = [line(str(year), career) for year, career in self._career.by_year().items()]
        return Table(
            ["Year", "W", "L", "AB", "H", "HR", "RBI", "AVG"],
            [*rows[-_MOST_YEARS:], Totals(line("Career", self._career))],
        )

    def _highlights(self) -> list[str]:
        career, pitching = self._career, self._career.pitching
        if not career.entries:
            return ["A rookie, with every game still to play."]
        games = counted(len(career.entries), "game")
        lines = [f"{games}, and {counted(career.batting.runs, 'run')} scored."]
        if pitching.outs:
            strikeouts = counted(pitching.strikeouts, "strikeout")
            lines.append(
                f"Pitched {pitching.innings} innings: {strikeouts}, {era_text(pitching.era)} ERA."
            )
        if len(career.best_streak) > 1:
            lines.append(f"Won {len(career.best_streak)} games in a row.")
        if self._badges:
            lines.append(f"{counted(len(self._badges), 'badge')} on the shelf.")
        return lines
