"""What every style of filled sheet has: the occasion, the line score and the notes."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.core.names import isolated
from engine.core.teams import Side, Team
from engine.scoring.box_score import line_score, verdict
from engine.scoring.notes import BoxNote
from engine.scoring.scorecard import Scorecard, Square
from ui.art.colours import COLOURS, team_colours
from ui.art.lettering import LEFT, Face, draw_paragraph, draw_text, paragraph_height, text_width
from ui.print.flow import Flow
from ui.print.pages import Paper
from ui.print.rows import GAP, Row
from ui.print.ruling import INK, SOFT, TINT, cells, frame, inset, underline

SPACE: Final = Row(GAP * 0.7)
_SCORE_ROW: Final = 12.5
_INNINGS_ACROSS: Final = 20
_DETAIL: Final = 8.5
_MOST_DETAIL_LINES: Final = 3


class Sheet(Flow):
    """A filled score sheet. It reads its book as it paints, so make a new one when that changes."""

    def __init__(self, card: Scorecard, paper: Paper, scale: float = 1) -> None:
        title = f"Score sheet: {card.title}" if card.title else "Score sheet"
        super().__init__(title, paper, scale)
        self.card, self.width = card, self.area.width()

    def step_at(self, page: int, point: QPointF) -> int | None:
        """The index of the step that ended the plate appearance whose square is at this point."""
        return next(
            (step for step, on, box in self._boxes() if on == page and box.contains(point)), None
        )

    def latest_box(self) -> tuple[int, QRectF] | None:
        """The page and place of the last plate appearance."""
        latest = max(self._boxes(), key=lambda box: box[0], default=None)
        return latest[1:] if latest else None

    def _boxes(self) -> Iterator[tuple[int, int, QRectF]]:
        for page, place, square in self.places:
            if isinstance(square, Square) and square.box:
                yield square.box.step, page, place


def dressed(card: Scorecard, side: Side) -> Team:
    """The team with the name and the colour that it had on the day."""
    ink = team_colours(card.setup)[side]
    colour = next(name for name, each in COLOURS.items() if each == ink)
    team = card.team(side)
    return Team(
        name=team.name or card.book.teams[side].name,
        colour=colour,
        trim=team.trim,
        emblem=team.emblem,
    )


def ending(card: Scorecard) -> str:
    if card.leaderboard and card.book.result:
        leaders = card.leaderboard.leaders
        return (
            f"{isolated(leaders[0])} wins" if len(leaders) == 1 else f"{len(leaders)} share the win"
        )
    return verdict(card.book)


def details_row(details: Mapping[str, str], width: float) -> Row:
    """Labelled fields side by side, as at the head of a scorebook's page."""
    if not details:
        return Row(0)
    wanted = [
        min(max(text_width(words, _DETAIL), 50), width / 2) + GAP + 2 for words in details.values()
    ]
    spare = width + GAP - sum(wanted)
    slack = [1 if spare > 0 else max(want - 125, 1) for want in wanted]
    widths = [want + spare * share / sum(slack) for want, share in zip(wanted, slack, strict=True)]
    fields = zip(details.values(), widths, strict=True)
    tallest = max(paragraph_height(words, room - GAP, _DETAIL) for words, room in fields)

    def draw(painter: QPainter, area: QRectF) -> None:
        for (label, words), cell in zip(details.items(), cells(area, widths), strict=True):
            cell.adjust(0, 0, -GAP, -5)
            caption = QRectF(cell.left(), cell.top(), cell.width(), 7)
            draw_text(painter, caption, label.upper(), 5.5, SOFT, "bold", LEFT)
            draw_fitted(painter, cell.adjusted(0, 7, 0, 0), words, _DETAIL)
            underline(painter, cell)

    return Row(13 + min(tallest, _MOST_DETAIL_LINES * _DETAIL * 1.2), draw)


def draw_fitted(
    painter: QPainter,
    room: QRectF,
    words: str,
    size: float,
    face: Face = "plain",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Wrapped if that will do, and otherwise one line that is cut short."""
    small = size * 0.6
    breaks = all(text_width(word, size, face) <= room.width() for word in words.split())
    if breaks and paragraph_height(words, room.width(), small, face) <= room.height():
        draw_paragraph(painter, room, words, size, INK, face, align)
    else:
        draw_text(painter, room, words, size, INK, face, align)


def line_score_rows(card: Scorecard, bold: Side | None = None) -> list[Row]:
    """None in a game whose sides change. A very long game has several strips."""
    if card.leaderboard:
        return []
    header, sides = line_score(card.book)
    starts, rows = range(1, len(header) - 3, _INNINGS_ACROSS), []
    for start in starts:
        end, last = min(start + _INNINGS_ACROSS, len(header) - 3), start == starts[-1]
        part = [
            [line[0], *line[start:end], *(line[-3:] if last else [""] * 3)]
            for line in (header, *sides)
        ]
        rows += [Row(3 * _SCORE_ROW, partial(draw_line_score, part, bold)), SPACE]
    return rows


def blank_line_score(innings: int, teams: Iterable[str]) -> list[list[str]]:
    """Lines for `draw_line_score`, with every figure left to be written in."""
    header = ["", *map(str, range(1, innings + 1)), "R", "H", "E"]
    return [header, *([team, *[""] * (len(header) - 1)] for team in teams)]


def draw_line_score(
    lines: list[list[str]], bold: Side | None, painter: QPainter, area: QRectF
) -> None:
    count, height = len(lines[0]) - 1, area.height() / len(lines)
    width = min(30, (area.width() * 0.78) / count)
    widths = [area.width() - count * width, *[width] * count]
    for row, line in enumerate(lines):
        strip = QRectF(area.left(), area.top() + row * height, area.width(), height)
        for column, (text, cell) in enumerate(zip(line, cells(strip, widths), strict=True)):
            if tinted := column > count - 3 or not row:
                painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
            size = 9 if row else 7.5
            if column:
                draw_text(painter, inset(cell, 1), text, size, INK, "bold" if tinted else "plain")
            else:
                face: Face = "bold" if row - 1 == bold else "plain"
                name = text if row else "Line score"
                draw_text(painter, inset(cell), name, size, INK, face, LEFT, least=0.75)
    frame(painter, area, INK, 0.9)


def note_rows(
    notes: Iterable[BoxNote], width: float, size: float = 8, colon: str = ":"
) -> list[Row]:
    """Run on as a paragraph, with their labels in bold. A line breaks only between items."""
    lines: list[list[tuple[float, str, Face]]] = []
    left = width
    for label, items in notes:
        for place, item in enumerate(items, 1):
            stop = "," if place < len(items) else "."
            stopped = item if item.endswith(("!", stop)) else item + stop
            words: list[tuple[str, Face]] = [(stopped, "plain")]
            if place == 1:
                words.insert(0, (label + colon, "bold"))
            spans = [text_width(text, size, face) + size * 0.3 for text, face in words]
            if left + sum(spans) > width:
                lines.append([])
                left = 0
            for (text, face), span in zip(words, spans, strict=True):
                lines[-1].append((left, text, face))
                left += span
        left += size * 0.7

    def draw(line: list[tuple[float, str, Face]], painter: QPainter, area: QRectF) -> None:
        for left, text, face in line:
            room = area.adjusted(left, 0, 0, 0)
            draw_text(painter, room, f"{text} ", size, INK, face, LEFT, least=0.8)

    return [Row(size * 1.3, partial(draw, line)) for line in lines]
