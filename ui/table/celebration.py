"""Announcing a milestone, once the play that made it has been seen."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter

from engine.errors import SandlotError
from engine.record_book.badges import Badge
from engine.record_book.feats import Feat, Milestone
from engine.record_book.milestones import Past, milestones
from saves.database import Database
from saves.games import SavedGame
from saves.milestones import past_of
from ui.art.badges import paint_award
from ui.art.inks import GREEN, INK
from ui.art.lettering import LEFT, draw_text
from ui.settings import Settings
from ui.sound.cues import Cue, Spectators
from ui.sound.output import sound
from ui.sound.voice import speak
from ui.table.overlays.arrangement import Place
from ui.table.overlays.overlay import Overlay, paint_slab
from ui.table.stage import Stage
from ui.threads import Job

SHOWN_MS: Final = 8000
LEAST_MS: Final = 3000  # however soon the next step comes
MOST_SHOWN: Final = 3
_WIDTH, _HEIGHT = 600, 82


def _paint_milestone(painter: QPainter, box: QRectF, milestone: Milestone) -> None:
    """A tile with its badge and its words."""
    tile = box.adjusted(2, 2, -2, -11)
    paint_slab(painter, tile, 20)
    height = tile.height()
    picture = QRectF(tile.left() + 8, tile.top() + 3, height - 6, height - 6)
    paint_award(painter, picture, Badge(milestone.feat))
    words = tile.adjusted(height + 12, 4, -14, -27)
    draw_text(painter, words, milestone.headline, 29, GREEN, "title", LEFT, 0.5)
    under = tile.adjusted(height + 12, height - 30, -14, -5)
    draw_text(painter, under, milestone.words, 17, INK, "bold", LEFT, 0.7)


def past_if_readable(database: Database, saved: SavedGame) -> Past | None:
    """A game goes on when the saves cannot be read, with only its own feats to tell."""
    with suppress(SandlotError):
        return past_of(database, saved)
    return None


class Celebration(Overlay):
    """It hangs over the stands for a few seconds, and play goes on beneath it."""

    def __init__(
        self, stage: Stage[Any], saved: SavedGame, database: Database, settings: Settings
    ) -> None:
        super().__init__()
        self._stage, self._saved, self._settings = stage, saved, settings
        self.past: Past | None = None
        self.shown: Sequence[Milestone] = ()
        # Those from before the step that is being acted out. A jump leaves them to be found again.
        self._known: list[Milestone] | None = None
        self._acting = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.setAccessibleName("Milestone")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.hide()
        stage.overlays.lay(Place.NOTES, self, first=True)
        stage.began.connect(self._begin)
        stage.settled.connect(self._look)
        Job(self, lambda _: past_if_readable(database, saved), self._learn)

    def _learn(self, past: Past | None) -> None:
        """What was done before the past was known is old news."""
        self.past = past
        if not self._acting:
            self._known = None
        elif self._stage.suspense:
            self._known = self._so_far()

    def _so_far(self) -> list[Milestone]:
        return milestones(self._saved.match, self._stage.book, self.past)

    def _begin(self) -> None:
        self._acting = True
        if self._known is None:
            self._known = self._so_far()
        if self._timer.interval() == SHOWN_MS and self._timer.isActive():
            self._timer.start(max(self._timer.remainingTime() - SHOWN_MS + LEAST_MS, 0))

    def _look(self) -> None:
        if not self._acting:  # an undo, or a jump in a replay
            self._known = None
            self.hide()
            return
        known, self._known = self._known or [], self._so_far()
        if new := [each for each in self._known if each not in known]:
            self._show(sorted(new, key=lambda each: -each.feat.rarity)[:MOST_SHOWN])
        self._acting = False

    def _show(self, new: Sequence[Milestone]) -> None:
        self.shown = new
        self.measure(_WIDTH, _HEIGHT * len(new))
        words = " ".join(f"{each.headline} {each.words}" for each in new)
        self.setAccessibleDescription(words)
        self.show()
        self.redraw()
        if any(each.feat is Feat.GRAND_SLAM for each in new):  # the banner says the same
            self._stage.board.banner.hide()
        self._timer.start(SHOWN_MS)
        sound(self._settings.now, Cue(Spectators.APPLAUSE))
        speak(words, self._settings.now, cut_in=False)

    def draw(self, painter: QPainter) -> None:
        for place, milestone in enumerate(self.shown):
            _paint_milestone(painter, QRectF(0, place * _HEIGHT, _WIDTH, _HEIGHT), milestone)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
