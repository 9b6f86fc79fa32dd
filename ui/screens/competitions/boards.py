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
from saves.competitions import SavedCompetition
from ui.art.emblems import paint_badge
from ui.art.green_board import CHALK, paint_board, paint_shower, paint_winners_sign
from ui.art.inks import CREAM, GOLD, canvas
from ui.art.lettering import CENTRE, LEFT, draw_paragraph, draw_text
from ui.art.poses import Pose
from ui.art.prizes import paint_trophy
from ui.kit.widgets import Painted
from ui.screens.competitions.faces import Club, clubs_in, paint_standing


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

    def show_next(self, saved: SavedCompetition | None) -> None:
        self.show_game(saved, saved.next_game if saved else None)

    def show_game(self, saved: SavedCompetition | None, fixture: Fixture | None) -> None:
        state = saved.state if saved else None
        self._state, self._fixture = state, fixture
        self._clubs = clubs_in(saved) if saved else []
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
            _paint_game(painter, rect, state, fixture, self._clubs)
        elif state and state.champion is not None:
            team = state.competition.teams[state.champion]
            paint_shower(painter, rect, team)
            paint_winners_sign(painter, rect.adjusted(8, 8, -8, -8), team, how_won(state))
            if (club := self._clubs[state.champion]).looks:
                with canvas(painter, rect.adjusted(8, 8, -8, -8), 340, 330):
                    paint_standing(painter, QRectF(-14, 112, 132, 124), club, Pose.CHEER)
        else:
            paint_shower(painter, rect, Team())
            paint_trophy(painter, rect.adjusted(30, 30, -30, -30))


def _paint_game(
    painter: QPainter,
    rect: QRectF,
    state: CompetitionState,
    fixture: Fixture,
    clubs: Sequence[Club],
) -> None:
    entrants = state.competition.entrants
    least = 196 if any(each.manager for each in entrants) else 180
    taller = min(max(340 * rect.height() / rect.width() - least, 0), 64)  # for the ballplayers
    with canvas(painter, rect, 340, least + taller):
        stake = Occasion(state, fixture).stake
        draw_text(painter, QRectF(10, 8, 320, 24), stake.upper(), 15, GOLD, "bold")
        painter.translate(0, taller)
        draw_text(painter, QRectF(150, 62, 40, 36), "at", 20, CHALK, "title")
        for left, place in zip((8, 178), fixture.teams, strict=True):
            team = state.competition.teams[place]
            paint_standing(
                painter, QRectF(left, 28 - taller, 154, 92 + taller), clubs[place], Pose.BAT
            )
            name = QRectF(left, 119, 154, 34)
            draw_paragraph(painter, name, team.name, 16, CREAM, "title", CENTRE)
            record = state.standing(place).record
            draw_text(painter, QRectF(left, 150, 154, 20), record, 14, CHALK, "bold")
            manager = manager_line(entrants[place], with_level=False)
            draw_text(painter, QRectF(left, 168, 154, 20), manager, 12, GOLD, "bold")


def paint_line_up(painter: QPainter, rect: QRectF, clubs: Sequence[Club]) -> None:
    """The teams of a competition that is being made, under its trophy."""
    paint_board(painter, rect)
    rows = 1 + (len(clubs) > 5) + (len(clubs) > 12)
    across = ceil(len(clubs) / rows)
    cup = 110 if rows == 1 and rect.height() > rect.width() / 2.4 else 0
    width = 160 * across
    with canvas(painter, rect.adjusted(12, 10, -12, -10), width, cup + 186 * rows):
        if cup:
            paint_trophy(painter, QRectF(width / 2 - cup / 2, 0, cup, cup))
        for place, club in enumerate(clubs):
            left, top = 160 * (place % across), cup + 186 * (place // across)
            paint_standing(painter, QRectF(left + 5, top, 150, 140), club)
            name = QRectF(left + 4, top + 142, 152, 42)
            draw_paragraph(painter, name, club.team.name, 17, CREAM, "title", CENTRE)
