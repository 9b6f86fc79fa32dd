"""A game's story: one page for the fridge."""

from collections.abc import Mapping, Sequence
from datetime import date
from math import ceil
from typing import Any, Final

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.ai.review import Review
from engine.core.names import isolated, joined
from engine.core.prompts import End
from engine.core.teams import AWAY, Side
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.record_book.badges import Badge
from engine.record_book.feats import Milestone
from engine.record_book.milestones import Past, milestones
from engine.record_book.story import scoring_moments, tell, turning_moments
from engine.scoring.box_score import line_score
from engine.scoring.scorebook import Scorebook
from saves.games import SavedGame
from ui.art.badges import paint_award
from ui.art.baseball import paint_baseball
from ui.art.champions import paint_champion
from ui.art.colours import COLOURS, paint_token, team_colours
from ui.art.confetti import paint_confetti
from ui.art.inks import (
    CREAM,
    FADED,
    GOLD,
    GREEN,
    INK,
    RED,
    SAND,
    canvas,
    ink_on,
    mix,
    paint_rounded,
    paint_with,
    polygon,
)
from ui.art.lettering import CENTRE, LEFT, RIGHT, draw_paragraph, draw_text
from ui.art.looks import Look
from ui.art.people.wardrobe import Wardrobe
from ui.print.exports import file_stem
from ui.print.pages import Paper, page_area
from ui.print.print_dialog import PrintDialog
from ui.table.coach.graph import WinGraph
from ui.table.coach.review import reviewer
from ui.threads import Job

WIDTH: Final = 540  # the page is laid out on this canvas, and fitted to the paper
HEIGHT: Final = 720
_MARGIN: Final = 34
_MOST_INNINGS: Final = 15
_MOST_LEADERS: Final = 18


class StoryPage:
    """The front page of a newspaper about one game."""

    page_count = 1

    def __init__(
        self,
        timeline: Timeline[Any],
        review: Review | None,
        milestones: Sequence[Milestone],
        series: str,
        looks: Mapping[str, Look],
        paper: Paper,
    ) -> None:
        self._timeline, self._review, self._series = timeline, review, series
        self._book, self._colours = Scorebook.of(timeline), team_colours(timeline.setup)
        self._day = timeline.day or date.today()
        self._leaders = board.entrants if (board := timeline.leaderboard) else ()
        self._milestones = milestones
        self._wardrobe = Wardrobe(timeline.setup, looks, timeline.game.cards_bat)
        self.story = tell(timeline, self._book, milestones)
        self.moments = turning_moments(timeline, review) if review else scoring_moments(self._book)
        self.title, self.layout = self.story.headline, paper.layout()

    def paint(self, painter: QPainter, page: int) -> None:
        with canvas(painter, page_area(self, _MARGIN), WIDTH, HEIGHT):
            self._masthead(painter)
            headline = QRectF(0, 100, WIDTH, 66)
            draw_paragraph(painter, headline, self.story.headline, 32, INK, "title", CENTRE)
            lede = QRectF(18, 166, WIDTH - 36, 60)
            draw_paragraph(painter, lede, self.story.lede, 12.5, INK, "plain", CENTRE)
            if self._leaders:
                _section(painter, QRectF(0, 232, WIDTH, 18), "The leaderboard")
                self._leaderboard(painter, QRectF(0, 256, WIDTH, 204))
            else:
                self._line_score(painter, QRectF(0, 230, WIDTH, 76))
                self._graph(painter, QRectF(0, 316, WIDTH, 152))
            top = 474 if self._leaders or self._review else 322
            self._moments(painter, QRectF(0, top, 350, 226))
            self._star(painter, QRectF(366, top + 2, WIDTH - 366, 222))
            self._footer(painter)

    def _masthead(self, painter: QPainter) -> None:
        flags, inks = 20, [*self._colours, GOLD]
        width = WIDTH / flags
        for flag in range(flags):
            left, right = flag * width, (flag + 1) * width
            paint_with(painter, inks[flag % len(inks)])
            painter.drawPolygon(polygon((left + 1, 0), (right - 1, 0), (left + width / 2, 18)))
        paint_with(painter, None, INK, 1)
        painter.drawLine(QLineF(0, 0, WIDTH, 0))
        draw_text(painter, QRectF(60, 22, WIDTH - 120, 52), "The Sandlot Star", 42, GREEN, "title")
        rarest = sorted({each.feat for each in self._milestones}, key=lambda feat: -feat.rarity)
        for x, feat in zip((46, WIDTH - 46), [*rarest, *rarest, None, None], strict=False):
            if feat:
                paint_award(painter, QRectF(x - 27, 21, 54, 54), Badge(feat))
            else:
                paint_baseball(painter, QPointF(x, 49), 19)
        for y, thickness in ((77, 2.2), (95, 0.7)):
            paint_with(painter, None, INK, thickness)
            painter.drawLine(QLineF(0, y, WIDTH, y))
        line, day = QRectF(2, 79, WIDTH / 2 - 4, 15), self._day
        draw_text(painter, line, f"{day:%A} {day.day} {day:%B %Y}", 9.5, INK, "bold", LEFT)
        game = self._timeline.game.title
        draw_text(painter, line.translated(WIDTH / 2, 0), game, 9.5, INK, "bold", RIGHT)

    def _line_score(self, painter: QPainter, box: QRectF) -> None:
        paint_rounded(painter, box, 8, GREEN)
        header, rows = line_score(self._book)
        titles = header[1:][-_MOST_INNINGS - 3 :]
        cell = min((box.width() - 150) / len(titles), 31)
        left = box.right() - 10 - cell * len(titles)
        for side, (name, *figures) in zip(Side, rows, strict=True):
            top = box.top() + 20 + side * 25
            paint_token(painter, QPointF(20, top + 11), 7, side, self._colours[side])
            draw_text(painter, QRectF(35, top, left - 40, 22), name, 16, CREAM, "title", LEFT)
            columns = zip(titles, figures[-len(titles) :], strict=True)
            for place, (title, text) in enumerate(columns):
                slot = QRectF(left + place * cell + 1.5, top, cell - 3, 22)
                paint_rounded(painter, slot, 3, GOLD if place == len(titles) - 3 else CREAM)
                draw_text(painter, slot, text, 14, FADED if text == "0" else INK, "title")
                if side is AWAY:
                    draw_text(painter, slot.translated(0, -20), title, 9.5, CREAM, "bold")

    def _graph(self, painter: QPainter, box: QRectF) -> None:
        if not self._review:
            return
        _section(painter, box, "Who was going to win?")
        room = box.adjusted(0, 20, 0, 0)
        size = room.size() / 0.75  # the graph is lettered for a screen
        graph = WinGraph(self._review, self._book, self._colours)
        with canvas(painter, room, size.width(), size.height()):
            graph.paint(painter, QRectF(QPointF(), size))

    def _leaderboard(self, painter: QPainter, box: QRectF) -> None:
        rows, inks = self._leaders[:_MOST_LEADERS], list(COLOURS.values())
        columns = 1 + (len(rows) > _MOST_LEADERS // 2)
        deep = ceil(len(rows) / columns)
        width, height = box.width() / columns, min(box.height() / deep, 44)
        for place, entrant in enumerate(rows):
            across, down = divmod(place, deep)
            line = QRectF(across * width, box.top() + down * height, width - 8, height - 4)
            size, ink = min(height * 0.5, 16), inks[place % len(inks)]
            _number(painter, QPointF(line.left() + 10, line.center().y()), entrant.place)
            name = QRectF(line.left() + 26, line.top(), 100, line.height())
            draw_text(painter, name, entrant.name, size, INK, "title", LEFT)
            bar = line.adjusted(name.width() + 30, 0, 0, 0)
            bar.setWidth(26 + (bar.width() - 26) * entrant.points / max(rows[0].points, 1))
            paint_rounded(painter, bar, 4, ink)
            points = bar.adjusted(0, 0, -7, 0)
            draw_text(painter, points, str(entrant.points), size, ink_on(ink), "title", RIGHT)

    def _moments(self, painter: QPainter, box: QRectF) -> None:
        title = "Turning points" if self._review else "Runs batted in"
        _section(painter, box, title)
        if not self.moments:
            quiet = box.adjusted(0, 26, 0, 0)
            draw_paragraph(painter, quiet, "It was a quiet day at the ballpark.", 11, FADED)
        for number, moment in enumerate(self.moments, 1):
            top = box.top() + 25 + (number - 1) * 41
            _number(painter, QPointF(10, top + 9), number, always_gold=True)
            line = QRectF(26, top, box.width() - 26, 14)
            draw_text(painter, line, moment.when, 10.5, INK, "title", LEFT)
            draw_text(painter, line.adjusted(115, 0, 0, 0), moment.note, 9.5, RED, "bold", RIGHT)
            draw_paragraph(painter, line.adjusted(0, 14, 0, 25), moment.words, 11, INK)

    def _star(self, painter: QPainter, card: QRectF) -> None:
        """Drawn as a baseball card."""
        if not (star := self.story.star):
            return
        colour = COLOURS["red"] if self._leaders else self._colours[star.side]
        paint_rounded(painter, card, 9, CREAM, INK, 1.2)
        picture = card.adjusted(7, 25, -7, -80)
        paint_rounded(painter, picture, 5, colour)
        tints = [mix(colour, "white", 0.6), GOLD, CREAM]
        paint_confetti(painter, picture.adjusted(7, 7, -7, -7), tints, 44)
        uniform = None if self._leaders else self._wardrobe.uniforms[star.side]
        look = self._wardrobe.look_of(star.name)
        paint_champion(painter, picture.adjusted(0, 6, 0, -6), look, uniform, crowned=False)
        title = QRectF(card.left(), card.top() + 5, card.width(), 17)
        draw_text(painter, title, "Player of the game", 12.5, GREEN, "title")
        name = QRectF(card.left() + 8, picture.bottom() + 3, card.width() - 16, 26)
        draw_text(painter, name, star.name, 19, INK, "title")
        draw_paragraph(painter, name.adjusted(0, 26, 0, 45), star.feat, 10, INK, "plain", CENTRE)

    def _footer(self, painter: QPainter) -> None:
        paint_with(painter, None, INK, 0.7)
        painter.drawLine(QLineF(0, HEIGHT - 15, WIDTH, HEIGHT - 15))
        setup = self._timeline.setup
        teams = zip(setup.team_names, (setup.away, setup.home), strict=True)
        parts = [
            f"For {isolated(name)}: {joined(dict.fromkeys(team.players))}"
            for name, team in teams
            if team.players and not self._leaders
        ]
        words = "  ·  ".join(filter(None, [self._series, *parts])) or "Played on Sandlot"
        draw_text(painter, QRectF(0, HEIGHT - 13, WIDTH, 13), words, 9.5, FADED, "bold")


class StoryDialog(PrintDialog):
    """The page appears once the game has been gone over."""

    def __init__(
        self, parent: QWidget, saved: SavedGame, past: Past | None, looks: Mapping[str, Look]
    ) -> None:
        timeline = saved.match.timeline
        if not timeline.finished:
            raise SandlotError("A game has a story once it is over.")
        self._saved, self._looks = saved, looks
        self._milestones = milestones(saved.match, Scorebook.of(timeline), past)
        end = timeline.prompt
        winner = end.winner if isinstance(end, End) else None
        self._series = saved.occasion.outcome(winner) if saved.occasion else ""
        self._review: Review | None = None
        try:
            work = reviewer(timeline) if timeline.contest.has_sides else None
        except SandlotError:  # its rules have been corrected since, so there are no odds to draw
            work = None
        self._waiting = work is not None
        super().__init__(self._page, parent, file_stem=f"{file_stem(saved)}, story")
        if work:
            self.setWindowTitle("Game story")
            Job(self, work, self._take)

    def _page(self, paper: Paper) -> StoryPage:
        if self._waiting:
            raise SandlotError("Going over the game…")
        timeline = self._saved.match.timeline
        return StoryPage(timeline, self._review, self._milestones, self._series, self._looks, paper)

    def _take(self, review: Review | None) -> None:
        self._review, self._waiting = review, False
        self.refresh()


def _section(painter: QPainter, area: QRectF, title: str) -> None:
    """A heading along the top of `area`."""
    box = QRectF(area.left(), area.top(), area.width(), 18)
    draw_text(painter, box, title, 14, GREEN, "title", LEFT)
    paint_with(painter, None, GOLD, 1.5)
    painter.drawLine(QLineF(box.left(), box.bottom() + 1, box.right(), box.bottom() + 1))


def _number(painter: QPainter, centre: QPointF, number: int, always_gold: bool = False) -> None:
    paint_with(painter, GOLD if always_gold or number == 1 else SAND, INK, 0.9)
    painter.drawEllipse(centre, 8.5, 8.5)
    draw_text(painter, QRectF(centre.x() - 8, centre.y() - 8, 16, 16), str(number), 10, INK, "bold")
