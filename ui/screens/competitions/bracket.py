"""The bracket, drawn: the front page of a series or a cup, and a league's playoffs."""

from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.competition.bracket import Matchup
from engine.competition.tables import bracket_table, schedule_table
from saves.competitions import SavedCompetition
from ui.art.inks import (
    CREAM,
    FADED,
    GREEN,
    INK,
    canvas,
    mix,
    paint_rounded,
    paint_with,
    polygon,
)
from ui.art.lawn import LAWN, paint_heading, paint_lawn
from ui.art.lettering import LEFT, draw_paragraph, draw_text
from ui.art.prizes import paint_trophy
from ui.kit.theme import LIGHT
from ui.kit.widgets import Painted, row
from ui.screens.competitions.faces import clubs_in, paint_faces
from ui.screens.competitions.live import LiveCompetition
from ui.screens.competitions.next_up import NextUp
from ui.screens.competitions.reports import Page, Report

_WIDE, _GAP, _LINE, _HEAD, _CUP = 200, 28, 48, 40, 116
_SLOT: Final = 2 * _LINE + 14


class Bracket(Painted):
    """Before a league's playoffs, it shows who would meet if they began today."""

    def __init__(self, saved: SavedCompetition) -> None:
        super().__init__()
        self._state, self._clubs = saved.state, clubs_in(saved)
        self.setAccessibleName("Bracket")
        self.setMinimumSize(300, 200)

    def show_saved(self, saved: SavedCompetition) -> None:
        self._state, self._clubs = saved.state, clubs_in(saved)
        series = ["{}: {} and {}. {}.".format(*cells) for cells in bracket_table(saved.state).rows]
        self.setAccessibleDescription(" ".join(series) or "The playoffs have not begun.")
        self.update()

    def draw(self, painter: QPainter) -> None:
        state, rect = self._state, QRectF(self.rect()).adjusted(14, 10, -14, -10)
        paint_lawn(painter, QRectF(self.rect()))
        if not (rounds := state.bracket):
            return
        # The rounds spread out to fill the width and the height, within reason.
        least = _SLOT * len(rounds[0])
        across = (least + _HEAD) * rect.width() / rect.height() - _CUP
        wide = min(max(across / len(rounds) - _GAP, _WIDE), 2 * _WIDE)
        width = len(rounds) * (wide + _GAP) + _CUP
        tall = min(max(width * rect.height() / rect.width() - _HEAD, least), 2 * least)
        with canvas(painter, rect, width, tall + _HEAD):
            for n, matchups in enumerate(rounds):
                left, step = n * (wide + _GAP), tall / 2 ** (len(rounds) - 1 - n)
                paint_heading(
                    painter,
                    QRectF(left, 2, wide, 28 if wide == _WIDE else 38),
                    self._title(matchups, n),
                )
                for place, matchup in enumerate(matchups):
                    y, right = _HEAD + step * (place + 0.5), left + wide
                    last, bend = matchups is rounds[-1], right + _GAP / 2
                    on = y if last else y + step * (0.5 - place % 2)
                    paint_with(painter, None, CREAM if matchup.winner is None else GREEN, 4)
                    painter.drawPolyline(
                        polygon((right, y), (bend, y), (bend, on), (right + _GAP, on))
                    )
                    self._paint_matchup(painter, QRectF(left, y, wide, 0), matchup)
            cup = QRectF(width - _CUP - 4, _HEAD + tall / 2 - 70, _CUP, 140)
            champion = None if state.champion is None else state.competition.teams[state.champion]
            paint_trophy(painter, cup, champion)

    def _title(self, matchups: list[Matchup], round_: int) -> str:
        names, best_of = {each.name for each in matchups}, matchups[0].series.best_of
        if not (round_ or self._state.in_playoffs):
            return "If it ended today"
        name = names.pop() if len(names) == 1 else f"Round {round_ + 1}"
        if self._state.competition.kind == "series":
            return f"Best of {best_of}"
        return f"{name} · best of {best_of}" if best_of > 1 else name

    def _paint_matchup(self, painter: QPainter, middle: QRectF, matchup: Matchup) -> None:
        """`middle` is the line between its two teams."""
        left, y, wide = middle.left(), middle.top(), middle.width()
        state, decided = self._state, matchup.series.over
        scores: dict[int | None, int] = {}
        if matchup.series.best_of > 1 and matchup.fixtures:
            scores = dict(zip(matchup.teams, matchup.series.wins, strict=True))
        elif decided:
            last = matchup.fixtures[-1]
            scores = dict(zip(last.teams, state.results[last.number].runs, strict=True))
        for side, place in enumerate(matchup.teams):
            line = QRectF(left, y - _LINE + side * _LINE + 2, wide, _LINE - 4)
            won = decided and matchup.winner == place
            ground = LIGHT.lit if won else mix(CREAM, LAWN, 0.2) if decided else CREAM
            if place is None:
                paint_rounded(painter, line, 12, mix(LAWN, CREAM, 0.45), CREAM, 2)
                draw_text(painter, line, "Bye" if matchup.bye and side else "?", 24, GREEN, "title")
                continue
            paint_rounded(painter, line, 12, ground, INK, 2)
            entrant = state.competition.entrants[place]
            ink = FADED if decided and not won else INK
            if state.regular:
                seed = str(state.seeds[entrant.league].index(place) + 1)
                draw_text(
                    painter,
                    QRectF(left + 2, line.top(), 16, line.height()),
                    seed,
                    12,
                    FADED,
                    "bold",
                )
                line.setLeft(left + 13)
            paint_faces(
                painter, QRectF(line.left() + 4, line.top() + 1, 42, 42), self._clubs[place]
            )
            name = line.adjusted(51, 2, -28, -2)
            draw_paragraph(painter, name, entrant.team.name, 16 * wide / _WIDE, ink, "title", LEFT)
            figure = QRectF(line.right() - 30, line.top(), 28, line.height())
            draw_text(painter, figure, str(scores.get(place, "")), 20, ink, "title")


class BracketPage(Page):
    """The bracket, beside the next game and the latest scores."""

    def __init__(self, live: LiveCompetition) -> None:
        super().__init__(live)
        self.bracket, self.next_up = Bracket(live.saved), NextUp(live)
        self.setLayout(row((self.bracket, 2), (self.next_up, 1), spacing=12))

    def refresh(self) -> None:
        self.bracket.show_saved(self.live.saved)
        self.next_up.refresh()

    def report(self) -> Report:
        state = self.live.state
        games = schedule_table(state, state.playoffs)
        return Report(
            "playoffs" if state.regular else "results", games, (bracket_table(state), games)
        )
