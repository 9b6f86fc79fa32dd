"""The settings screen."""

from collections.abc import Iterable
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout

from ui.kit.widgets import Chooser, holder, label, panel, row, scrolling, slider, tick_box
from ui.screens.shell import Screen, Shell
from ui.settings import PACE, Settings
from ui.sound.cues import Cue, Noise
from ui.sound.output import sound
from ui.sound.voice import announce, switch_announcer, voice

NO_VOICE: Final = "This computer has no voice that works. The guide in Help says how to get one."


class _Choice(Chooser):
    """It shows the setting's value, wherever that was changed."""

    def __init__(self, settings: Settings, key: str, items: Iterable[tuple[str, str]]) -> None:
        super().__init__(key.capitalize().replace("_", " "))
        self._settings, self._key = settings, key
        for text, value in items:
            self.addItem(text, value)
        self._follow()
        settings.changed.connect(self._follow)
        self.currentIndexChanged.connect(self._lead)

    def _follow(self) -> None:
        self.setCurrentIndex(self.findData(getattr(self._settings.now, self._key)))

    def _lead(self) -> None:
        self._settings.change(**{self._key: self.currentData()})


def speed_chooser(settings: Settings) -> Chooser:
    box = _Choice(settings, "speed", ((f"Speed: {speed}", speed) for speed in PACE))
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return box


class SettingsScreen(Screen):
    """A field for each setting. A change holds at once."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        settings = shell.settings
        looks = [("Match this computer", "system"), ("Light", "light"), ("Dark", "dark")]
        volume = slider("Volume", 100, settings.now.volume)
        volume.setTracking(False)
        volume.valueChanged.connect(lambda value: settings.change(volume=value))
        volume.valueChanged.connect(lambda: sound(settings.now, Cue(Noise.BAT)))
        self.rows = rows = QFormLayout()
        rows.setVerticalSpacing(9)
        rows.addRow(label("Look", "heading"))
        rows.addRow("Colours", _Choice(settings, "look", looks))
        rows.addRow(self._switch("large_text", "Large text"))
        rows.addRow(label("Motion and sound", "heading"))
        rows.addRow("Animation", speed_chooser(settings))
        rows.addRow(self._switch("reduced_motion", "Reduce motion: pieces jump to their places"))
        rows.addRow("Volume", volume)
        parts = {"music": "Music", "crowd": "Crowd", "umpire": "Umpire"}
        rows.addRow("Hear", row(*(self._switch(*part) for part in parts.items()), None, spacing=18))
        rows.addRow(self._switch("muted", "Mute"))
        rows.addRow(label("Announcer", "heading"))
        self.announcer = tick_box("Call the game aloud", bool(settings.now.announcer))
        self.announcer.clicked.connect(self._switch_announcer)
        rows.addRow(self.announcer)
        speeds = [("Slowly", "slow"), ("At a normal speed", "normal"), ("Quickly", "fast")]
        speaking = _Choice(settings, "announcer_speed", speeds)
        speaking.activated.connect(lambda: announce("Strike three! He is out.", settings.now))
        rows.addRow("Speak", speaking)
        self.no_voice = label(NO_VOICE, "warning", wrap=True)
        rows.addRow(self.no_voice)
        self.no_voice.setHidden(not voice().broken)
        voice().broke.connect(self.no_voice.show)
        rows.addRow(label("Coach", "heading"))
        rows.addRow(self._switch("coach", "Show the chance to win, hints and the review"))
        rows.addRow(self._switch("tutor", "Ask “are you sure?” before a costly call"))
        self.lay_out("Settings", row(None, (panel(row(scrolling(holder(rows))), 22), 3), None))

    def _switch_announcer(self, on: bool) -> None:
        self.no_voice.hide()
        switch_announcer(self.shell.settings, on)

    def _switch(self, key: str, text: str) -> QCheckBox:
        box = tick_box(text, getattr(self.shell.settings.now, key))
        box.toggled.connect(lambda on: self.shell.settings.change(**{key: on}))
        return box
