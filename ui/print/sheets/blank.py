"""Blank sheets, for playing away from the computer."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any, Final

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.events import PlayKind
from engine.core.game import Game, Rivals
from engine.core.names import isolated, joined
from engine.core.notation import Notation
from engine.core.teams import Player, Setup, Side
from engine.scoring.box_score import Table
from engine.scoring.commentary import ordinal
from engine.scoring.symbols import key
from ui.art.inks import pen
from ui.art.lettering import LEFT, RIGHT, draw_text
from ui.print.flow import Flow
from ui.print.pages import Paper
from ui.print.rows import GAP, Row, beside, column_width, height_of, together
from ui.print.ruling import FAINT, INK, SOFT, TINT, cells, equal_cells, frame, inset, underline
from ui.print.sheets.grids import HEADER, INNING, ROLES, draw_header
from ui.print.sheets.key import key_row
from ui.print.sheets.margin import MARGIN, margin_row
from ui.print.sheets.parts import SPACE, blank_line_score, draw_line_score
from ui.print.sheets.square import SquarePainter
from ui.print.table_document import table_rows

_SLOTS: Final = 9
_NAMES: Final = 100.0
_FIGURE: Final = 16.0
_LINE: Final = 12.5
_BATTING: Final = ("AB", "R", "H", "RBI")
_PITCHING: Final = ("IP", "H", "R", "ER", "BB", "SO")
_TURNS_ACROSS: Final = 8
_DECK_ACROSS: Final = 10


class _AnyBaseball(Notation):
    """For a sheet that is no game's own."""

    plays = tuple(kind for kind in PlayKind if kind is not PlayKind.EXTRA_BASE)
    flights = ("grounder", "fly", "liner")
    pitches = ("ball", "strike", "foul", "contact")
    names_fielders = pinch_hits = True

    def batters(self, side: Side) -> Sequence[Player]:
        return [Player(slot + 1, "") for slot in range(_SLOTS)]


class BlankSheet(Flow):
    """A page for each side. A game's own lies on its side, with that game's charts in the margin.

    With `names`, the set-up's teams and their batters and pitchers are already written in.
    """

    def __init__(
        self,
        paper: Paper,
        game: Game[Any] | None = None,
        setup: Setup | None = None,
        names: bool = False,
    ) -> None:
        title = f"Blank score sheet: {game.title}" if game else "Blank score sheet"
        super().__init__(title, paper, landscape=bool(game))
        self._setup = setup = setup or (game.exhibition() if game else Setup())
        rules = game.rules(setup) if game else None
        self._notation = game.notation(rules) if game else _AnyBaseball(None)
        self._game_title, self._names = game.title if game else "", names
        self._squares = SquarePainter(self._notation)
        self._width = self.area.width() - (MARGIN + GAP if game else 0)
        extra_innings = 0 if setup.options.ties else 1
        self._innings = [str(n + 1) for n in range(setup.options.innings + extra_innings)]
        self._mixer = bool(game and game.rivals(setup) is Rivals.PEOPLE)
        for side in Side:
            self.begin(None, None if game else key_row(key(self._notation), self._notation))
            if self._notation.has_deck:
                grid = self._deck
            else:
                grid = self._turns if rules and not rules.lineup(side) else self._order
            above, below = self._top_rows(side), [SPACE, *self._tables(side)]
            body = together([*above, *grid(side, self.room - height_of([*above, *below])), *below])
            margin = margin_row(self._notation, setup, side, self.room) if game else Row(0)
            self.stack([Row(self.room, partial(self._draw_page, body, margin))])

    def _draw_page(self, body: Row, margin: Row, painter: QPainter, area: QRectF) -> None:
        left, _, right = cells(area, [self._width, GAP, MARGIN])
        body.painting(painter, left)
        margin.painting(painter, right)

    def _top_rows(self, side: Side) -> list[Row]:
        names = [team.name if self._names else "" for team in (self._setup.away, self._setup.home)]
        banner = Row(36, partial(self._draw_banner, side, names[side]))
        if self._mixer:
            return [banner]
        lines = blank_line_score(len(self._innings), (names[0] or "Visitors", names[1] or "Home"))
        return [banner, Row(3 * _LINE, partial(draw_line_score, lines, side)), SPACE]

    def _draw_banner(self, side: Side, name: str, painter: QPainter, area: QRectF) -> None:
        left, _, *fields = cells(
            area.adjusted(0, 0, 0, -6), [area.width() - 230 - GAP, GAP, 115, 115]
        )
        words = " · ".join(filter(None, (self._game_title.upper(), ROLES[side])))
        draw_text(painter, left.adjusted(0, 0, 0, -22), words, 7, SOFT, "bold", LEFT)
        draw_text(painter, left.adjusted(0, 8, 0, 0), name, 18, INK, "title", LEFT)
        underline(painter, left, INK, 0.7)
        for label, field in zip(("Date", "Scorer"), fields, strict=True):
            draw_text(painter, field.adjusted(4, 20, 0, 0), label, 7.5, SOFT, align=LEFT)
            underline(painter, field.adjusted(28, 0, 0, 0))

    def _tables(self, side: Side) -> list[Row]:
        """The pitchers faced, in as many columns as keep them to a few lines."""
        notation, other = self._notation, side.other
        staff = [
            f"{isolated(pitcher.name)}  {notation.about_pitcher(other, pitcher)}" * self._names
            for pitcher in notation.pitchers(other)
        ]
        staff += [""] * (max(6, len(staff) + len(staff) % 2) - len(staff))
        figures = (*_PITCHING, "NP") if notation.pitches else _PITCHING
        lines = [
            [f"P{number}  {name}", *[""] * len(figures)] for number, name in enumerate(staff, 1)
        ]
        tables = [
            Table(["Pitchers faced", *figures], part)
            for part in (lines[: len(lines) // 2], lines[len(lines) // 2 :])
        ]
        return beside(*(table_rows(table, column_width(self._width), 7.5) for table in tables))

    def _order(self, side: Side, room: float) -> list[Row]:
        """A row for each slot, with lines for two substitutes, and a column for each inning."""
        batters = self._notation.batters(side)
        headings = [*self._innings, *[""] * (6 - len(self._innings))]
        each = (self._width - _NAMES - _FIGURE * len(_BATTING)) / len(headings)
        widths = [_NAMES, *[each] * len(headings), *[_FIGURE] * len(_BATTING)]
        header = Row(HEADER, partial(draw_header, ["Batter", *headings, *_BATTING], widths))
        totals = ["Runs", "Hits"] if self._game_title else list(INNING.values())
        height = (room - HEADER - len(totals) * _LINE) / len(batters)
        rows = [
            Row(height, partial(self._draw_slot, side, batter, widths), header)
            for batter in batters
        ]
        return [
            *rows,
            *(Row(_LINE, partial(_draw_total, label, widths), header) for label in totals),
        ]

    def _draw_slot(
        self, side: Side, batter: Player, widths: list[float], painter: QPainter, line: QRectF
    ) -> None:
        name, *rest = cells(line, widths)
        squares, figures = rest[: -len(_BATTING)], rest[-len(_BATTING) :]
        for cell in figures:
            painter.fillRect(cell, QColor(TINT))
        for cell in (name, *rest):
            frame(painter, cell)
        for cell in squares:
            self._squares.draw_blank(painter, cell)
        lines = 3 if line.height() > 38 else 2
        first = QRectF(name.left() + 14, name.top(), name.width() - 16, name.height() / lines)
        number = QRectF(name.left(), name.top(), 14, first.height())
        draw_text(painter, number, str(batter.number), 8, SOFT)
        about = self._notation.about_batter(side, batter)
        if self._names and (about or (self._setup.away, self._setup.home)[side].players):
            draw_text(painter, first, f"{isolated(batter.name)}  {about}", 8.5, INK, "bold", LEFT)
        for substitute in range(1, lines):
            y = name.top() + substitute * first.height()
            painter.setPen(pen(FAINT, 0.4))
            painter.drawLine(QLineF(name.left(), y, name.right(), y))
            painter.drawLine(QLineF(figures[0].left(), y, line.right(), y))
            draw_text(painter, QRectF(name.left(), y, 14, first.height()), "sub", 5, SOFT)

    def _turns(self, side: Side, room: float) -> list[Row]:
        """A row for each inning, with a line in each square for whoever comes up."""
        square = (self._width - 36 - 2 * _FIGURE) / _TURNS_ACROSS
        widths = [36.0, *[square] * _TURNS_ACROSS, _FIGURE, _FIGURE]
        people = joined(each.name for each in self._notation.batters(side)) if self._names else ""
        headings = ["Inning", f"Batters: {people or 'in the order they come up'}", "R", "H"]
        spans = [36, sum(widths[1:-2]), _FIGURE, _FIGURE]
        header = Row(HEADER, partial(draw_header, headings, spans))
        labels = [ordinal(int(inning)) for inning in self._innings]
        labels += [""] * (6 - len(labels))
        return [
            Row((room - HEADER) / len(labels), partial(self._draw_turns, label, widths), header)
            for label in labels
        ]

    def _draw_turns(self, label: str, widths: list[float], painter: QPainter, line: QRectF) -> None:
        inning, *squares, runs, hits = cells(line, widths)
        for cell in (inning, runs, hits):
            painter.fillRect(cell, QColor(TINT))
            frame(painter, cell)
        draw_text(painter, inning, label, 11, INK, "title")
        for cell in squares:
            frame(painter, cell)
            underline(painter, QRectF(cell.left() + 2, cell.top(), cell.width() - 4, 10), FAINT)
            self._squares.draw_blank(painter, cell.adjusted(0, 9.5, 0, 0))

    def _deck(self, side: Side, room: float) -> list[Row]:
        """A square for each card in its order, and some to spare for those who come back."""
        batters = self._notation.batters(side)
        count = ceil(len(batters) / _DECK_ACROSS) + 1
        how = "The deck, in order. Write the inning beside each batter who leads one off"
        header = Row(HEADER, partial(draw_header, [how], [self._width]))
        draw = partial(self._draw_cards, side, batters)
        return [
            Row(min((room - HEADER) / count, 90), partial(draw, row * _DECK_ACROSS), header)
            for row in range(count)
        ]

    def _draw_cards(
        self, side: Side, batters: Sequence[Player], first: int, painter: QPainter, line: QRectF
    ) -> None:
        for place, cell in enumerate(equal_cells(line, _DECK_ACROSS), first):
            frame(painter, cell)
            name = QRectF(cell.left() + 2, cell.top() + 1, cell.width() - 4, 9)
            self._squares.draw_blank(painter, cell.adjusted(0, 9, 0, 0))
            if place < len(batters):
                foot = inset(cell, 2).adjusted(0, cell.height() - 9, 0, 0)
                draw_text(painter, foot, str(place + 1), 6, SOFT, align=LEFT)
            if place < len(batters) and self._names:
                draw_text(painter, name, batters[place].name, 7, INK, "bold")
                about = self._notation.about_batter(side, batters[place])
                draw_text(painter, name.translated(0, 7.5), about, 5.8, SOFT, align=LEFT)
            else:
                underline(painter, name, FAINT)


def _draw_total(label: str, widths: list[float], painter: QPainter, line: QRectF) -> None:
    boxes = cells(line, widths)
    for cell in boxes:
        frame(painter, cell)
    draw_text(painter, inset(boxes[0]), label, 7.5, INK, "bold", RIGHT)
