"""Blank sheets, for playing away from the computer."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any, Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.events import PlayKind
from engine.core.game import Game, Rivals
from engine.core.names import isolated, joined
from engine.core.notation import Notation
from engine.core.teams import Player, Setup, Side
from engine.scoring.box_score import Table, idle_columns
from engine.scoring.commentary import ordinal
from engine.scoring.symbols import key
from ui.art.lettering import LEFT, draw_text
from ui.print.flow import Flow
from ui.print.pages import Paper
from ui.print.rows import GAP, Row, beside, column_width, height_of, together
from ui.print.ruling import INK, SOFT, cells, equal_cells, frame, inset, underline
from ui.print.sheets.grids import HEADER, INNING, ROLES, draw_header
from ui.print.sheets.inning_grid import Inning, InningGrid
from ui.print.sheets.key import key_row
from ui.print.sheets.margin import MARGIN, margin_row
from ui.print.sheets.order_grid import Entry, InningColumn, OrderGrid
from ui.print.sheets.parts import SPACE, blank_line_score, draw_line_score
from ui.print.sheets.square import SquarePainter
from ui.print.table_document import table_rows

_SLOTS: Final = 9
_LINE: Final = 12.5
_BATTING: Final = ("AB", "R", "H", "RBI")
_PITCHING: Final = ("IP", "H", "R", "ER", "BB", "SO")
_INNING: Final = ("R", "H")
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
        self._squares = SquarePainter(self._notation, by_hand=True)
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
            f"{isolated(pitcher.name)}  {notation.about_pitcher(other, pitcher)}"
            if self._names
            else ""
            for pitcher in notation.pitchers(other)
        ]
        staff += [""] * (max(6, len(staff) + len(staff) % 2) - len(staff))
        idle = idle_columns(notation.plays, notation.has_deck)
        figures = [heading for heading in _PITCHING if heading not in idle]
        figures += ["NP"] if notation.pitches else []
        lines = [
            [f"P{number}  {name}", *[""] * len(figures)] for number, name in enumerate(staff, 1)
        ]
        tables = [
            Table(["Pitchers faced", *figures], part)
            for part in (lines[: len(lines) // 2], lines[len(lines) // 2 :])
        ]
        return beside(*(table_rows(table, column_width(self._width), 7.5) for table in tables))

    def _order(self, side: Side, room: float) -> list[Row]:
        """A row for each slot, with lines for substitutes, and a column for each inning."""
        people = (self._setup.away, self._setup.home)[side].players

        def entry(batter: Player) -> Entry:
            about = self._notation.about_batter(side, batter)
            return Entry(batter.name, about) if self._names and (about or people) else Entry()

        batters = self._notation.batters(side)
        substitutes = [Entry()] * (2 if room / len(batters) > 43 else 1)
        grid = OrderGrid(
            self._squares,
            [[entry(batter), *substitutes] for batter in batters],
            [InningColumn(inning) for inning in self._innings],
            _BATTING,
            _INNING if self._game_title else list(INNING),
        )
        return [row for part in grid.parts(self._width, grid.square_height(room)) for row in part]

    def _turns(self, side: Side, room: float) -> list[Row]:
        """A row for each inning, with a line in each square for whoever comes up."""
        people = joined(each.name for each in self._notation.batters(side)) if self._names else ""
        innings = [Inning(ordinal(int(inning))) for inning in self._innings]
        innings += [Inning("")] * (6 - len(innings))
        title = f"Batters: {people or 'in the order they come up'}"
        grid = InningGrid(self._squares, innings, title, _INNING, self._width)
        return grid.rows(grid.square_height(room))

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
            name = about = ""
            if place < len(batters):
                foot = inset(cell, 2).adjusted(0, cell.height() - 9, 0, 0)
                draw_text(painter, foot, str(place + 1), 6, SOFT, align=LEFT)
            if place < len(batters) and self._names:
                name, about = batters[place].name, self._notation.about_batter(side, batters[place])
            self._squares.draw_named(painter, cell, None, name, about)
