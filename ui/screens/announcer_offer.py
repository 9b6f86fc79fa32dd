"""Asks, until it is answered, whether the games should be called aloud."""

from functools import partial

from PySide6.QtWidgets import QFrame

from ui.kit.widgets import Button, column, label, row
from ui.settings import Settings


class AnnouncerOffer(QFrame):
    """A note on the home screen. It can be ignored, so it adds no click to the first pitch."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setProperty("panel", True)
        self._settings = settings
        words = label("Not reading yet? Hear the game called aloud.", "strong", wrap=True)
        yes = Button("Turn on the announcer", partial(self._answer, True))
        buttons = row(yes, Button("No", partial(self._answer, False)), spacing=4)
        self.setLayout(column(words, buttons, spacing=4, margin=(8, 4, 8, 6)))
        settings.changed.connect(self.follow_settings)

    def size_within(self, width: int) -> tuple[int, int]:
        width = max(min(width, self.sizeHint().width()), self.minimumSizeHint().width())
        return width, self.heightForWidth(width)

    def follow_settings(self) -> None:
        if self._settings.now.announcer is not None:
            self.hide()

    def _answer(self, on: bool) -> None:
        from ui.sound.voice import switch_announcer

        switch_announcer(self._settings, on)
