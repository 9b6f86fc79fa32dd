"""What a handicap does to the chances, shown as it is chosen."""

from functools import partial
from typing import Any, Final

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from engine.ai import chances
from engine.core.game import Game
from engine.core.teams import Setup, Side, Team
from ui.art.emblems import main_colour, paint_badge
from ui.art.inks import rounded_path
from ui.art.lettering import draw_text
from ui.kit.theme import theme
from ui.kit.widgets import Painted
from ui.threads import Job

_NO_HANDICAP: Final = "Choose a handicap, and see here how the chances change."


class ForecastBar(Painted):
    """A sentence over a bar that the two teams share. It is worked out in the background."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.words = ""  # empty while there is nothing to tell
        self._asked: tuple[str, Setup, Side] | None = None
        self._job: Job[chances.Forecast | None] | None = None
        self._bar: tuple[Team, Team, float] | None = None
        self.setFixedHeight(72)

    def show_for(self, game: Game[Any], setup: Setup | None, left: Side) -> None:
        """`left` is the side that stands on the left of the form."""
        asked = (game.key, setup, left) if setup else None
        if asked == self._asked:
            return
        self.stop()
        self._asked = asked
        self._show("Working out the chances…" if setup else "")
        if setup:
            self._job = Job(
                self, partial(chances.forecast, game, setup), partial(self._found, setup, left)
            )

    def stop(self) -> None:
        """So that the work does not slow whatever comes next."""
        if self._job:
            self._job.cancel()
            self._job = self._asked = None

    def draw(self, painter: QPainter) -> None:
        room, look = QRectF(self.rect()), theme()
        size, line = self.font().pixelSize() * 1.3, QRectF(0, 0, room.width(), 34)
        if not self._bar:
            draw_text(painter, room, self.words or _NO_HANDICAP, size * 0.85, look.faded)
            return
        left, right, share = self._bar
        draw_text(painter, line, self.words, size, look.heading, "title")
        paint_badge(painter, QRectF(0, 32, 40, 40), left)
        paint_badge(painter, QRectF(room.width() - 40, 32, 40, 40), right)
        bar = QRectF(48, 40, room.width() - 96, 20)
        painter.setClipPath(rounded_path(bar, 10))
        painter.fillRect(bar, main_colour(right))
        painter.fillRect(bar.adjusted(0, 0, bar.width() * (share - 1), 0), main_colour(left))
        painter.fillRect(QRectF(bar.center().x() - 1, bar.top(), 2, bar.height()), look.paper)

    def _found(self, setup: Setup, left: Side, found: chances.Forecast | None) -> None:
        self._job = None
        if found is None:
            self._show("")
            return
        teams, shares = (setup.away, setup.home), (1 - found.home_win, found.home_win)
        bar = teams[left], teams[left.other], shares[left]
        self._show(chances.forecast_words(found, setup.team_names), bar)

    def _show(self, words: str, bar: tuple[Team, Team, float] | None = None) -> None:
        self.words, self._bar = words, bar
        self.setAccessibleName(words)
        self.update()
        self.changed.emit()
