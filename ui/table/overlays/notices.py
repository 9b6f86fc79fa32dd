"""Notes that hang over the park: a lesson, a plan to stop, a save that failed."""

from collections.abc import Callable, Mapping
from typing import Final, Generic

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.game import S
from engine.core.prompts import End
from ui.art.inks import CREAM, INK
from ui.art.lettering import LEFT, draw_paragraph, paragraph_height
from ui.settings import Settings
from ui.table.overlays.buttons import Pill
from ui.table.overlays.overlay import Group, Overlay, paint_icon, paint_slab
from ui.table.play.session import Phase, Session
from ui.table.play.wording import Wording

ALARM: Final = "#ffd9cf"

_WIDTH, _PICTURE, _TEXT = 640, 48, 18


class _Card(Overlay):
    """A note's picture and words, with room on the right for its buttons."""

    def __init__(self, picture: str, colour: str, buttons: float) -> None:
        super().__init__()
        self._picture, self._colour = picture, colour
        self._room = _WIDTH - _PICTURE - buttons - 40

    def say(self, words: str, least: float) -> None:
        self.setText(words)
        self.measure(_WIDTH, max(paragraph_height(words, self._room, _TEXT, "bold") + 30, least))
        self.redraw(words)

    def draw(self, painter: QPainter) -> None:
        card = self.box.adjusted(2, 2, -2, -10)
        paint_slab(painter, card, 20, self._colour)
        picture = QRectF(13, card.center().y() - _PICTURE / 2, _PICTURE, _PICTURE)
        paint_icon(painter, picture, self._picture)
        words = QRectF(picture.right() + 11, card.top() + 4, self._room, card.height() - 8)
        draw_paragraph(painter, words, self.text(), _TEXT, INK, "bold", LEFT)


class Notice(Group):
    """A picture, some words and their buttons. It is hidden while it has nothing to say."""

    def __init__(
        self, picture: str, buttons: Mapping[str, Callable[[], object]], colour: str = CREAM
    ) -> None:
        """`picture` is a `Pictogram`, or the name of a drawing."""
        super().__init__()
        self._buttons = [Pill(text, action) for text, action in buttons.items()]
        self._wide = max((button.sizeHint().width() for button in self._buttons), default=0)
        self.words = _Card(picture, colour, self._wide)
        for part in (self.words, *self._buttons):
            part.setParent(self)  # or a button that is never shown would keep the table for good
        self.hide()

    def say(self, words: str) -> None:
        if words == self.words.text():
            return
        tall = 52 * len(self._buttons)
        self.words.say(words, max(tall + 22, _PICTURE + 28))
        whole = self.words.box
        boxes: list[tuple[QWidget, QRectF]] = [(self.words, whole)]
        for place, button in enumerate(self._buttons):
            size = QSizeF(button.sizeHint())
            left = _WIDTH - 10 - (self._wide + size.width()) / 2
            top = (whole.height() - tall) / 2 - 4 + 52 * place
            boxes.append((button, QRectF(QPointF(left, top), size)))
        self.arrange(_WIDTH, whole.height(), boxes)
        self.setVisible(bool(words))


class Guide(Notice, Generic[S]):
    """Explains each prompt for one inning: a game's first ever, or one that is asked for."""

    def __init__(
        self, session: Session[S], wording: Wording[S], settings: Settings, unasked: bool = True
    ) -> None:
        """`unasked` is whether it starts by itself, in a first game."""
        super().__init__("table/lesson", {"Got it": self._end})
        self._session, self._wording, self._settings = session, wording, settings
        first_game = session.timeline.game.key not in settings.now.guided
        self._inning = 1 if unasked and first_game else 0

    def start(self) -> None:
        self._inning = self._session.timeline.state.situation.inning
        self.refresh()

    def refresh(self) -> None:
        turn = self._session.turn
        if not self._inning or self._session.phase is Phase.ACTING:
            return
        state, prompt = turn.asked if turn.waits_for_people else (turn.state, turn.prompt)
        if isinstance(prompt, End) or state.situation.inning > self._inning:
            self._end()
        else:
            self.say(self._wording.lesson(state, prompt) or self.words.text())

    def _end(self) -> None:
        self._inning = 0
        self.say("")
        guided = {*self._settings.now.guided, self._session.timeline.game.key}
        self._settings.change(guided=tuple(sorted(guided)))
