"""The bracket, drawn, and its games."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from engine.games.draft.league.season import Matchup, Season
from engine.games.draft.league.tables import bracket_table, schedule_table
from engine.games.draft.league.words import how_won
from ui.games.draft.league.emblems import (
    CHALK,
    paint_badge,
    paint_board,
    paint_champion,
    paint_confetti,
    paint_trophy,
)
from ui.games.draft.league.fixtures import open_fixture
from ui.games.draft.league.league_table import LeagueTable
from ui.games.draft.league.office import Office
from ui.games.draft.league.reports import Report, Tab
from ui.games.draft.league.schedule import fixtures_table
from ui.kit.inks import CREAM, FADED, GOLD, GREEN, INK, canvas, mix, paint_with, polygon
from ui.kit.lettering import LEFT, draw_text
from ui.kit.widgets import Painted, column

_SIZE: Final = (980, 350)
_SEMIS: Final = (QRectF(20, 52, 270, 96), QRectF(20, 226, 270, 96))
_FINAL: Final = QRectF(340, 139, 270, 96)
_CUP: Final = QRectF(630, 10, 340, 330)
_CELEBRATION_MS: Final = 3500


class Bracket(Painted):
    """Before the playoffs, it shows who would meet if the season ended today."""

    def __init__(self, season: Season) -> None:
        super().__init__()
        self._season = season
        self._confetti = QVariantAnimation(self)
        self._confetti.setDuration(_CELEBRATION_MS)
        self._confetti.setStartValue(0.0)
        self._confetti.setEndValue(1.0)
        self._confetti.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._confetti.setCurrentTime(_CELEBRATION_MS)
        self._confetti.valueChanged.connect(lambda _: self.update())
        self.setAccessibleName("Playoff bracket")
        self.setMinimumHeight(200)

    def show_season(self, season: Season) -> None:
        self._season = season
        series = ["{}: {} and {}. {}.".format(*cells) for cells in bracket_table(season).rows]
        self.setAccessibleDescription(" ".join(series) or "The playoffs have not begun.")
        self.update()

    def celebrate(self) -> None:
        self._confetti.start()

    def draw(self, painter: QPainter) -> None:
        season, rect = self._season, QRectF(self.rect())
        champion = None if season.champion is None else season.league.members[season.champion].club
        paint_board(painter, rect)
        if champion:
            paint_confetti(painter, rect, champion, self._confetti.currentValue())
        with canvas(painter, rect, *_SIZE):
            semis, final = season.bracket[:2], next(iter(season.bracket[2:]), None)
            for n, (box, clubs) in enumerate(zip(_SEMIS, season.pairings, strict=True)):
                matchup = semis[n] if semis else None
                _join(painter, box, bool(matchup and matchup.series.over))
                title = "Semi-final · best of 3" if semis else "If the season ended today"
                self._series(painter, box, title, clubs, matchup)
            through = final.clubs if final else [s.winner for s in semis] or [None, None]
            self._series(painter, _FINAL, "Final · best of 5", through, final)
            paint_with(painter, None, GOLD if champion else CHALK, 3)
            middle = _FINAL.center().y()
            painter.drawPolyline(polygon((_FINAL.right() + 2, middle), (_CUP.left() + 55, middle)))
            if champion:
                paint_champion(painter, _CUP, champion, how_won(season))
            else:
                paint_trophy(painter, _CUP.adjusted(60, 60, -60, -60), won=False)

    def _series(
        self,
        painter: QPainter,
        box: QRectF,
        title: str,
        clubs: Sequence[int | None],
        matchup: Matchup | None,
    ) -> None:
        seeds = [row.club for row in self._season.standings]
        caption = QRectF(box.left(), box.top() - 28, box.width(), 24)
        paint_with(painter, GREEN)  # so that no confetti lies on the words
        painter.drawRoundedRect(caption, 7, 7)
        draw_text(painter, caption.adjusted(8, 0, 0, 0), title.upper(), 15, GOLD, "bold", LEFT)
        for side, place in enumerate(clubs):
            line = QRectF(box.left(), box.top() + 50 * side, box.width(), 46)
            decided = matchup is not None and matchup.series.over
            won = matchup is not None and decided and matchup.winner == place
            ground = mix(GOLD, CREAM, 0.35) if won else mix(CREAM, GREEN, 0.15 * decided)
            paint_with(painter, mix(GREEN, CREAM, 0.16) if place is None else ground)
            painter.drawRoundedRect(line, 7, 7)
            if place is None:
                continue
            club, ink = self._season.league.members[place].club, FADED if decided > won else INK
            seed = line.adjusted(4, 0, 24 - line.width(), 0)
            draw_text(painter, seed, str(seeds.index(place) + 1), 14, FADED, "bold")
            paint_badge(painter, QRectF(line.left() + 26, line.top() + 6, 34, 34), club)
            draw_text(painter, line.adjusted(68, 0, -38, 0), club.name, 18, ink, "title", LEFT)
            if matchup:
                wins = line.adjusted(line.width() - 38, 0, -4, 0)
                draw_text(painter, wins, str(matchup.series.wins[side]), 26, ink, "title")


def _join(painter: QPainter, semi: QRectF, won: bool) -> None:
    bend, start, end = (semi.right() + _FINAL.left()) / 2, semi.center().y(), _FINAL.center().y()
    paint_with(painter, None, GOLD if won else CHALK, 3)
    painter.drawPolyline(
        polygon((semi.right(), start), (bend, start), (bend, end), (_FINAL.left(), end))
    )


class PlayoffsTab(Tab):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self.bracket = Bracket(office.season)
        self.games = LeagueTable("Playoff games", self._open, text_columns=5)
        self.setLayout(column((self.bracket, 5), (self.games, 2)))

    def refresh(self) -> None:
        season = self.office.season
        self.bracket.show_season(season)
        table = fixtures_table(self.office, season.playoffs[::-1])
        self.games.show_table(table._replace(header=["Game", *table.header[1:]]), season.league)
        self.games.setVisible(bool(season.playoffs))

    def report(self) -> Report:
        season = self.office.season
        games = schedule_table(season, season.playoffs)
        return Report("playoffs", games, (bracket_table(season), games))

    def _open(self, place: int) -> None:
        open_fixture(self, self.office, self.office.season.playoffs[-1 - place])
