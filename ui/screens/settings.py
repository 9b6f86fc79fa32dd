"""The settings screen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from PySide6.QtWidgets import QFrame

from ui.art.drawings import paint_drawing
from ui.kit.tiles import Offer, PictureChoice, Tile
from ui.kit.widgets import Parts, column, label, panel, row, slider, tooltip
from ui.screens.shell import Screen, Shell
from ui.sound.cues import Cue, Noise
from ui.sound.output import sound
from ui.sound.voice import announce, switch_announcer, voice

NO_VOICE: Final = "This computer has no voice that works. The guide in Help says how to get one."
Options = Mapping[str, tuple[str, str]]  # by value: a caption and a drawing
_LOOKS: Final[Options] = {
    "system": ("Automatic", "settings/computer"),
    "light": ("Day", "settings/day"),
    "dark": ("Night", "settings/night"),
}
_PACES: Final[Options] = {
    "slow": ("Slow", "settings/snail"),
    "normal": ("Normal", "emblems/dog"),
    "fast": ("Fast", "emblems/rabbit"),
}
_SPEEDS: Final[Options] = {**_PACES, "instant": ("Instant", "emblems/rocket")}


def _group(title: str, *parts: Parts) -> tuple[QFrame, int]:
    return panel(column(label(title, "heading"), *parts, spacing=4), 10), 1


class SettingsScreen(Screen):
    """A picture for each setting. A change holds at once."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._settings = shell.settings
        left, right = column(*self._look_and_pace()), column(*self._hearing())
        self.lay_out("Settings", row((left, 1), (right, 1), spacing=10, margin=(28, 0, 28, 6)))

    def _look_and_pace(self) -> list[Parts]:
        large = self._switch("large_text", "Large text", "settings/large-text")
        still = self._switch(
            "reduced_motion", "Less motion", "settings/still", "Pieces jump to their places"
        )
        coach = self._switch(
            "coach", "Chances and hints", "table/lesson", "The chance to win, hints and the review"
        )
        tutor = self._switch(
            "tutor", "“Are you sure?”", "table/warning", "The coach asks before a costly call"
        )
        looks, speeds = (
            self._choice("look", "Colours", _LOOKS),
            self._choice("speed", "Speed", _SPEEDS),
        )
        return [
            _group("Look", (row((looks, 3), (large, 1), spacing=16), 1)),
            _group("Speed", (row((speeds, 4), (still, 1), spacing=16), 1)),
            _group("Coach", (row(coach, tutor, spacing=4), 1)),
        ]

    def _hearing(self) -> list[Parts]:
        settings = self._settings
        volume = slider("Volume", 100, settings.now.volume)
        volume.setTracking(False)
        volume.valueChanged.connect(lambda value: settings.change(volume=value))
        volume.valueChanged.connect(lambda: sound(settings.now, Cue(Noise.BAT)))
        mute = self._switch("muted", "Mute", "table/muted")
        parts = (
            self._switch(k, k.capitalize(), f"settings/{k}") for k in ("music", "crowd", "umpire")
        )
        self.announcer = self._switch(
            "announcer", "Announcer", "table/call", "Call the game aloud", self._switch_announcer
        )
        speaking = self._choice("announcer_speed", "Speak", _PACES)
        speaking.chosen.connect(lambda: announce("Strike three! He is out.", settings.now))
        self.no_voice = label(NO_VOICE, "warning", wrap=True)
        aloud = row((self.announcer, 1), (speaking, 3), spacing=16)
        groups: list[Parts] = [
            _group("Volume", (row((volume, 3), (mute, 1), spacing=16), 1)),
            _group("Sounds", (row(*parts, spacing=4), 1)),
            _group("Hear the game called aloud", (aloud, 1), self.no_voice),
        ]
        self.no_voice.setHidden(not voice().broken)
        voice().broke.connect(self.no_voice.show)
        return groups

    def _switch_announcer(self, on: bool) -> None:
        self.no_voice.hide()
        switch_announcer(self._settings, on)

    def _choice(self, key: str, name: str, options: Options) -> PictureChoice[str]:
        offers = (
            Offer(value, caption, partial(paint_drawing, name=drawing))
            for value, (caption, drawing) in options.items()
        )
        choice = PictureChoice(name, offers, captioned=True)
        for tile in choice.tiles.values():
            tile.setAccessibleName(f"{name}: {tile.caption}")
        choice.choose(getattr(self._settings.now, key))
        choice.chosen.connect(lambda: self._settings.change(**{key: choice.value}))
        return choice

    def _switch(
        self,
        key: str,
        caption: str,
        drawing: str,
        about: str = "",
        act: Callable[[bool], object] | None = None,
    ) -> Tile:
        tile = Tile(caption, partial(paint_drawing, name=drawing))
        tile.ticked = True
        tile.setCheckable(True)
        tile.setChecked(bool(getattr(self._settings.now, key)))
        tile.setToolTip(tooltip(about))
        tile.setAccessibleDescription(about)
        tile.toggled.connect(act or (lambda on: self._settings.change(**{key: on})))
        return tile
