"""Strips that appear above the controls: the guided first inning, and a save that failed."""

from collections.abc import Callable, Mapping
from typing import Generic

from PySide6.QtWidgets import QWidget

from engine.core.game import S
from engine.core.prompts import End
from ui.kit.widgets import Button, Role, label, panel, row
from ui.settings import Settings
from ui.table.play.session import Phase, Session
from ui.table.presenter import Presenter


class Notice(QWidget):
    """Some words and their buttons. It is hidden while it has nothing to say."""

    def __init__(self, role: Role, buttons: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self.words = label(role=role, wrap=True)
        # Two lines always, so that the board does not jump as the words change.
        self.words.setFixedHeight(2 * self.words.fontMetrics().lineSpacing() + 2)
        line = row((self.words, 1), *(Button(text, action) for text, action in buttons.items()))
        strip = panel(line, margin=4)
        line.setContentsMargins(12, 3, 6, 3)
        self.setLayout(row(strip))
        self.hide()

    def say(self, words: str) -> None:
        self.words.setText(words)
        self.setVisible(bool(words))


class Guide(Notice, Generic[S]):
    """Explains each prompt for one inning: a game's first ever, or one that is asked for."""

    def __init__(self, session: Session[S], presenter: Presenter[S], settings: Settings) -> None:
        super().__init__("strong", {"Got it": self._end})
        self._session, self._presenter, self._settings = session, presenter, settings
        self._inning = 0 if session.timeline.game.key in settings.now.guided else 1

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
            self.say(self._presenter.lesson(state, prompt) or self.words.text())

    def _end(self) -> None:
        self._inning = 0
        self.say("")
        guided = {*self._settings.now.guided, self._session.timeline.game.key}
        self._settings.change(guided=tuple(sorted(guided)))
