"""The painted signs: a club's banner, and the next game or the champion."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.core.teams import Team
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.season import Season
from engine.games.draft.league.words import how_won, occasion, record
from ui.games.draft.league.emblems import (
    CHALK,
    paint_badge,
    paint_board,
    paint_champion,
    paint_confetti,
    paint_trophy,
)
from ui.kit.inks import CREAM, GOLD, canvas
from ui.kit.lettering import CENTRE, LEFT, draw_paragraph, draw_text
from ui.kit.widgets import Painted


class Banner(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(76)
        self.show_club(Team(), "")

    def show_club(self, club: Team, words: str, champion: bool = False) -> None:
        self._club, self._words, self._champion = club, words, champion
        self.setAccessibleName(f"{club.name}. {words}")
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint_board(painter, QRectF(self.rect()))
        paint_badge(painter, QRectF(12, 8, 60, 60), self._club)
        room = self.width() - 160
        draw_text(painter, QRectF(86, 6, room, 38), self._club.name, 28, CREAM, "title", LEFT)
        size = self.font().pixelSize()
        draw_text(painter, QRectF(86, 44, room, 24), self._words, size, GOLD, "bold", LEFT)
        if self._champion:
            paint_trophy(painter, QRectF(self.width() - 72, 6, 64, 64))


class Marquee(Painted):
    """A game to come; or, when there is none left, the champion."""

    def __init__(self) -> None:
        super().__init__()
        self._season: Season | None = None
        self._fixture: Fixture | None = None
        self.setMinimumSize(260, 130)

    def sizeHint(self) -> QSize:
        return QSize(340, 170)

    def show_game(self, season: Season | None, fixture: Fixture | None = None) -> None:
        self._season, self._fixture = season, fixture
        words = ""
        if season and fixture:
            away, home = (season.league.names[club] for club in fixture.clubs)
            words = f"{occasion(fixture)}: {away} at {home}"
        elif season and season.champion is not None:
            words = f"Champions: {season.league.names[season.champion]}. {how_won(season)}"
        self.setAccessibleName(words or "Next game")
        self.update()

    def draw(self, painter: QPainter) -> None:
        rect, season, fixture = QRectF(self.rect()), self._season, self._fixture
        paint_board(painter, rect)
        if season and fixture:
            _paint_game(painter, rect, season, fixture)
        elif season and season.champion is not None:
            club = season.league.members[season.champion].club
            paint_confetti(painter, rect, club)
            paint_champion(painter, rect.adjusted(8, 8, -8, -8), club, how_won(season))
        else:
            paint_confetti(painter, rect, Team())
            paint_trophy(painter, rect.adjusted(30, 30, -30, -30))


def _paint_game(painter: QPainter, rect: QRectF, season: Season, fixture: Fixture) -> None:
    with canvas(painter, rect, 340, 180):
        draw_text(painter, QRectF(10, 8, 320, 24), occasion(fixture).upper(), 15, GOLD, "bold")
        draw_text(painter, QRectF(150, 52, 40, 36), "at", 20, CHALK, "title")
        for left, place in zip((8, 178), fixture.clubs, strict=True):
            club = season.league.members[place].club
            paint_badge(painter, QRectF(left, 38, 154, 72), club)
            name = QRectF(left, 112, 154, 38)
            draw_paragraph(painter, name, club.name, 16, CREAM, "title", CENTRE)
            draw_text(painter, QRectF(left, 150, 154, 20), record(season, place), 14, CHALK, "bold")
