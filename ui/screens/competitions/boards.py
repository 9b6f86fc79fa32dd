"""The painted scenes: a team's banner, the next game or the champion, and a line-up."""

from collections.abc import Sequence
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.competition.schedule import Fixture
from engine.competition.state import CompetitionState
from engine.competition.words import Billing, how_won, manager_line
from engine.core.names import isolated
from engine.core.teams import Team
from saves.competitions import SavedCompetition
from ui.art.emblems import main_colour, paint_badge
from ui.art.inks import CREAM, GOLD, GREEN, INK, canvas, ink_on, paint_rounded
from ui.art.lawn import paint_heading, paint_lawn, paint_plate, paint_shower
from ui.art.lettering import LEFT, draw_text
from ui.art.poses import Pose
from ui.art.prizes import paint_ribbon, paint_trophy
from ui.kit.widgets import Painted
from ui.screens.competitions.faces import DrawnTeam, clubs_in, paint_standing

_WIDTH, _FIGURES = 360, 160  # of a meeting, and the greatest height of those who stand in it
_NAME, _NOTE = 27, 21
_LEAST_FIGURES: Final = 70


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
        paint_rounded(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 13, GREEN, INK, 2)
        paint_badge(painter, QRectF(12, 8, 60, 60), self._team)
        room = self.width() - 160
        draw_text(painter, QRectF(86, 6, room, 38), self._team.name, 28, CREAM, "title", LEFT)
        size = self.font().pixelSize()
        draw_text(painter, QRectF(86, 44, room, 24), self._words, size, GOLD, "bold", LEFT)
        if self._champion:
            paint_trophy(painter, QRectF(self.width() - 72, 6, 64, 64))


class Marquee(Painted):
    """A game to come; or, when there is none left, the champion."""

    def __init__(self, on_lawn: bool = True) -> None:
        """Without its lawn, it is for standing in the park."""
        super().__init__()
        self._on_lawn = on_lawn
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
        if self._on_lawn:
            paint_lawn(painter, rect)
        room = rect.adjusted(6, 6, -6, -6)
        if state and fixture:
            sides = [Rival(self._clubs[team], _about(state, team)) for team in fixture.teams]
            paint_meeting(painter, room, Billing(state, fixture).stake, sides)
        elif state and state.champion is not None:
            paint_shower(painter, rect, self._clubs[state.champion].team)
            _paint_champions(painter, room, self._clubs[state.champion], how_won(state))


def _about(state: CompetitionState, team: int) -> str:
    """Its record in a league, and its coach."""
    record = state.standing(team).record if state.regular else ""
    coach = manager_line(state.competition.entrants[team], with_level=False)
    return " · ".join(filter(None, (record, coach)))


class Rival(NamedTuple):
    """One side of a meeting."""

    club: DrawnTeam
    note: str = ""
    pose: Pose = Pose.BAT


def paint_meeting(painter: QPainter, rect: QRectF, heading: str, sides: Sequence[Rival]) -> None:
    """The visitors and the home side, under a heading. Where it is low, the figures give way."""
    words = 32 + _NAME + (_NOTE + 3 if any(side.note for side in sides) else 0)
    fitting = _WIDTH * rect.height() / rect.width() - words
    tall = min(max(fitting, _LEAST_FIGURES), _FIGURES)
    with canvas(painter, rect, _WIDTH, tall + words):
        paint_heading(painter, QRectF(4, 1, _WIDTH - 8, 27), heading)
        for left, (club, note, pose) in zip((2, 184), sides, strict=True):
            figures = QRectF(left + (18 if left > 2 else 0), 30, 156, tall + 4)
            paint_standing(painter, figures, club, pose, facing=-1 if left > 2 else 1)
            _paint_name(painter, QRectF(left, 30 + tall, 174, _NAME), club.team)
            paint_plate(painter, QRectF(left, 33 + tall + _NAME, 174, _NOTE), note, face="bold")
        paint_plate(painter, QRectF(140, 14 + tall * 0.55, 80, 32), "at", GREEN, GOLD)


def _paint_name(painter: QPainter, room: QRectF, team: Team) -> None:
    paint_plate(painter, room, team.name, main_colour(team), ink_on(main_colour(team)))


def _paint_champions(painter: QPainter, rect: QRectF, club: DrawnTeam, how: str) -> None:
    with canvas(painter, rect, _WIDTH, 262):
        paint_heading(painter, QRectF(0, 1, _WIDTH, 32), "Champions")
        paint_trophy(painter, QRectF(186, 42, 140, 150), club.team)
        paint_standing(painter, QRectF(24, 36, 170, 160), club, Pose.CHEER)
        paint_ribbon(painter, QRectF(20, 188, _WIDTH - 40, 50), club.team)
        paint_plate(painter, QRectF(2, 236, _WIDTH - 4, 24), how, face="bold")


def paint_line_up(painter: QPainter, rect: QRectF, clubs: Sequence[DrawnTeam]) -> None:
    """The teams of a competition that is being made, under its trophy."""
    paint_lawn(painter, rect)
    rows = 1 + (len(clubs) > 5) + (len(clubs) > 12)
    across = ceil(len(clubs) / rows)
    cup = 100 if rows == 1 and rect.height() > rect.width() / 2.2 else 0
    width = 160 * across
    with canvas(painter, rect.adjusted(12, 10, -12, -10), width, cup + 172 * rows):
        if cup:
            paint_trophy(painter, QRectF(width / 2 - cup / 2, 0, cup, cup))
        for place, club in enumerate(clubs):
            left, top = 160 * (place % across), cup + 172 * (place // across)
            paint_standing(painter, QRectF(left + 5, top + 4, 150, 140), club)
            _paint_name(painter, QRectF(left + 3, top + 143, 154, 25), club.team)
