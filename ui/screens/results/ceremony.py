"""The champions are given their trophy."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import partial
from math import pi, sin
from typing import Final

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QTimer, QVariantAnimation
from PySide6.QtGui import QPainter

from engine.competition.trophy import Trophy
from engine.core.names import isolated, joined
from engine.core.teams import HOME
from engine.record_book.careers import Person
from saves.competitions import CompetitionSummary
from ui.art.emblems import main_colour
from ui.art.faces import look_of
from ui.art.inks import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    placed,
    polygon,
)
from ui.art.lawn import paint_plate, paint_shower
from ui.art.lettering import draw_outlined
from ui.art.looks import Look, seeded_look
from ui.art.people.figure import paint_figure, paint_shadow
from ui.art.people.wardrobe import uniform_of
from ui.art.poses import CELEBRATING, Pose
from ui.art.prizes import WOOD, paint_ribbon, paint_trophy
from ui.kit import dialogs
from ui.kit.widgets import Button, Painted, column, row
from ui.print.certificate import Certificate
from ui.print.print_dialog import PrintDialog
from ui.screens.results.signs import QUIET_MS
from ui.screens.shell import Screen, Shell
from ui.sound.cues import Cue, Music, Spectators
from ui.sound.output import sound
from ui.sound.voice import announce

_SECONDS: Final = 6
_RISE: Final = QEasingCurve(QEasingCurve.Type.OutBack)
_PLACES: Final = (-220, 220, -360, 360, -476, 476)  # of the players, from the middle


class Podium(Painted):
    """The trophy rises, the team jumps for joy, and the confetti comes down."""

    def __init__(self, trophy: Trophy, people: Iterable[Person]) -> None:
        super().__init__()
        self._trophy, team = trophy, trophy.team
        self._uniform, looks = uniform_of(team, HOME), {each.name: look_of(each) for each in people}
        self._players = [looks.get(name, Look("red")) for name in team.players]
        self._players += [seeded_look(f"{team.name} {place}") for place in _PLACES]
        self.show_time = QVariantAnimation(self)
        self.show_time.setDuration(1000 * _SECONDS)
        self.show_time.setStartValue(0.0)
        self.show_time.setEndValue(float(_SECONDS))
        self.show_time.setCurrentTime(1000 * _SECONDS)
        self.show_time.valueChanged.connect(lambda _: self.update())
        self.setAccessibleName(f"Champions: {isolated(trophy.team.name)}. {trophy.how}")
        self.setMinimumSize(400, 280)

    def draw(self, painter: QPainter) -> None:
        trophy, team, rect = self._trophy, self._trophy.team, QRectF(self.rect())
        seconds = self.show_time.currentValue()
        paint_shower(painter, rect, team, 1 - (1 - seconds / _SECONDS) ** 4, size=1.6)
        with canvas(painter, rect, 1000, 600):
            self._paint_bunting(painter)
            draw_outlined(painter, QRectF(150, 30, 700, 110), "Champions!", 96, CREAM, GREEN)
            size = 270 * _RISE.valueForProgress(min(seconds / 1.1, 1))
            if size > 1:
                paint_trophy(painter, QRectF(500 - size / 2, 424 - size, size, size), team)
            paint_rounded(painter, QRectF(380, 424, 240, 66), 6, mix(WOOD, INK, 0.15), INK, 3)
            paint_rounded(painter, QRectF(364, 418, 272, 20), 7, WOOD, INK, 3)
            self._paint_players(painter, seconds)
            paint_ribbon(painter, QRectF(200, 482, 600, 76), team)
            how = joined(filter(None, (*team.players, trophy.how)), "  ·  ")
            paint_plate(painter, QRectF(20, 560, 960, 36), how)

    def _paint_bunting(self, painter: QPainter) -> None:
        inks = main_colour(self._trophy.team), CREAM, GOLD
        for flag in range(-12, 32):
            x = 50 * flag
            top, next_top = (4 + 22 * abs(sin(pi * each / 250)) for each in (x, x + 50))
            paint_with(painter, inks[flag % 3], INK, 2)
            tip = x + 25, (top + next_top) / 2 + 44
            painter.drawPolygon(polygon((x, top), (x + 50, next_top), tip))

    def _paint_players(self, painter: QPainter, seconds: float) -> None:
        """People are nearest to the trophy, and each celebrates in their own way."""
        for place in reversed(range(len(_PLACES))):
            x, look, row = _PLACES[place], self._players[place], place // 2
            pose, age = CELEBRATING[look.celebration], seconds * (1 + place % 3 / 5)
            jump = abs(sin(pi * age * 1.5)) * min(_SECONDS - seconds, 1)
            if seconds == _SECONDS:
                pose, age = Pose.CHEER, 0
            with placed(painter, QPointF(500 + x, 476 - 14 * row), scale=1.9 - 0.25 * row):
                paint_shadow(painter)
                painter.translate(0, -26 * jump if pose is Pose.CHEER else 0)
                way = 1 if x < 0 else -1
                paint_figure(painter, look, self._uniform, pose, facing=way, age=age % 2)


class CeremonyScreen(Screen):
    """It can be seen again from the trophy shelf."""

    def __init__(
        self, shell: Shell, trophy: Trophy, game: str, won_at: datetime, people: Iterable[Person]
    ) -> None:
        super().__init__(shell)
        self.podium = Podium(trophy, people)
        make = partial(Certificate, trophy, shell.listings[game].name, won_at)
        certificate = Button(
            "Print the certificate…", lambda: dialogs.show(PrintDialog(make, self)), big=True
        )
        self._done = Button("Done", shell.back, primary=True, big=True)
        body = column((self.podium, 1), row(certificate, None, self._done))
        self.lay_out(trophy.name, body)

    def entered(self) -> None:
        preferences = self.shell.settings.now
        self.podium.setFocus()
        QTimer.singleShot(QUIET_MS, self, self._offer_done)
        if preferences.speed != "instant" and not preferences.reduced_motion:
            self.podium.show_time.start()
        sound(preferences, Cue(Music.WINNING), Cue(Spectators.CHEER))
        announce(self.podium.accessibleName(), preferences)

    def _offer_done(self) -> None:
        if self.podium.hasFocus():
            self._done.setFocus()


def revisit(shell: Shell, won: CompetitionSummary) -> None:
    if won.trophy:
        won_at = won.played_at.replace(tzinfo=UTC)
        shell.push(CeremonyScreen(shell, won.trophy, won.game, won_at, won.champions))
