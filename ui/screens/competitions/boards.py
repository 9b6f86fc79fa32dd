"""The painted signs: a team's banner, and the next game or the champion."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.competition.words import Occasion, how_won, manager_line
from engine.core.names import isolated
from engine.core.teams import Team
from ui.art.emblems import paint_badge
from ui.art.inks import CREAM, GOLD, canvas
from ui.art.lettering import CENTRE, LEFT, draw_paragraph, draw_text
from ui.art.prizes import paint_trophy
from ui.kit.widgets import Painted
from ui.screens.competitions.art import CHALK, paint_board, paint_shower, paint_winners_sign


class TeamBanner(Painted):
    """A team's badge and name, over a line about it."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(76)
        self.show_team(Team(), "")

    def show_team(self, team: Team, words: str, champion: bool = False) -> None:
        self._team, self._words, self._champion = team, words, champion
        self.setAccessibleName(f"{team.name}. {words}")
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint_board(painter, QRectF(self.rect()))
        paint_badge(painter, QRectF(12, 8, 60, 60), self._team)
        room = self.width() - 160
        draw_text(painter, QRectF(86, 6, room, 38), self._team.name, 28, CREAM, "title", LEFT)
        size = self.font().pixelSize()
        draw_text(painter, QRectF(86, 44, room, 24), self._words, size, GOLD, "bold", LEFT)
        if self._champion:
            paint_trophy(painter, QRectF(self.width() - 72, 6, 64, 64))


class Marquee(Painted):
    """A game to come; or, when there is none left, the champion."""

    def __init__(self) -> None:
        super().__init__()
        self._state: CompetitionState | None = None
        self._fixture: Fixture | None = None
        self.setMinimumSize(260, 130)

    def sizeHint(self) -> QSize:
        return QSize(340, 170)

    def show_game(self, state: CompetitionState | None, fixture: Fixture | None = None) -> None:
        self._state, self._fixture = state, fixture
        words = ""
        if state and fixture:
            away, home = (state.competition.names[team] for team in fixture.teams)
            words = f"{fixture.name}: {away} at {home}"
        elif state and state.champion is not None:
            champions = isolated(state.competition.names[state.champion])
            words = f"Champions: {champions}. {how_won(state)}"
        self.setAccessibleName(words or "Next game")
        self.update()

    def draw(self, painter: QPainter) -> None:
        rect, state, fixture = QRectF(self.rect()), self._state, self._fixture
        paint_board(painter, rect)
        if state and fixture:
            _paint_game(painter, rect, state, fixture)
        elif state and state.champion is not None:
            team = state.competition.teams[state.champion]
            paint_shower(painter, rect, team)
            paint_winners_sign(painter, rect.adjusted(8, 8, -8, -8), team, how_won(state))
        else:
            paint_shower(painter, rect, Team())
            paint_trophy(painter, rect.adjusted(30, 30, -30, -30))


def _paint_game(painter: QPainter, rect: QRectF, state: CompetitionState, fixture: Fixture) -> None:
    entrants = state.competition.entrants
    with canvas(painter, rect, 340, 196 if any(each.manager for each in entrants) else 180):
        stake = Occasion(state, fixture).stake
        draw_text(painter, QRectF(10, 8, 320, 24), stake.upper(), 15, GOLD, "bold")
        draw_text(painter, QRectF(150, 52, 40, 36), "at", 20, CHALK, "title")
        for left, place in zip((8, 178), fixture.teams, strict=True):
            team = state.competition.teams[place]
            paint_badge(painter, QRectF(left, 38, 154, 72), team)
            name = QRectF(left, 112, 154, 38)
            draw_paragraph(painter, name, team.name, 16, CREAM, "title", CENTRE)
            record = state.standing(place).record
            draw_text(painter, QRectF(left, 150, 154, 20), record, 14, CHALK, "bold")
            manager = manager_line(entrants[place], with_level=False)
            draw_text(painter, QRectF(left, 168, 154, 20), manager, 12, GOLD, "bold")


def paint_line_up(painter: QPainter, rect: QRectF, teams: Sequence[Team]) -> None:
    """The teams of a competition that is being made, on either side of its trophy."""
    paint_board(painter, rect)
    rows = 1 + (len(teams) > 4 and rect.width() < 4.5 * rect.height())
    across = ceil(len(teams) / 2 / rows)
    width, height = 260 * across + 200, 220
    with canvas(painter, rect.adjusted(12, 10, -12, -10), width, height + 60 * (rows - 1)):
        paint_trophy(painter, QRectF(width / 2 - 100, 30 * (rows - 1), 200, height))
        for n, team in enumerate(teams):
            (out, level), way = divmod(n // 2, rows), n % 2 * 2 - 1
            middle, top = width / 2 + way * (165 + 130 * out), 140 * level if rows > 1 else 45
            paint_badge(painter, QRectF(middle - 48, top, 96, 96), team)
            name = QRectF(middle - 62, top + 96, 124, 42)
            draw_paragraph(painter, name, team.name, 16, CREAM, "title", CENTRE)
