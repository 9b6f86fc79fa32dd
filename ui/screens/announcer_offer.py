"""Asks, until it is answered, whether the games should be called aloud."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ui.kit.widgets import Button, label, panel, row
from ui.settings import Settings


class AnnouncerOffer(QWidget):
    """A strip for the home screen. It can be ignored, so it adds no click to the first pitch."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        words = label("Not reading yet? An announcer can call the game aloud.", "strong", wrap=True)
        yes = Button("Turn on the announcer", partial(self._answer, True))
        line = row((words, 1), yes, Button("No, thanks", partial(self._answer, False)))
        self.setLayout(row(panel(line, margin=6)))
        line.setContentsMargins(14, 6, 6, 6)
        settings.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._settings.now.announcer is not None:
            self.hide()

    def _answer(self, on: bool) -> None:
        from ui.sound.voice import switch_announcer

        switch_announcer(self._settings, on)
