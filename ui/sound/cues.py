"""Playing a sound, and the sounds that sum a step up when it is not acted out."""

from typing import Final

from engine.core.events import HIT_BASES, Events, GameOver, Pitch, Play, PlayKind
from ui.settings import Preferences

_UNDER_THE_ANNOUNCER: Final = 0.75


def sounds_of(events: Events) -> list[str]:
    sounds = []
    for event in events:
        match event:
            case Pitch():
                sounds.append("bat" if event.call in ("contact", "foul") else "glove")
            case Play(kind=PlayKind.HOME_RUN):
                sounds += ["bat", "roar"]
            case Play():
                sounds += ["bat"] * (event.kind in HIT_BASES)
                sounds += ["glove"] * any(move.out for move in event.moves)
                sounds += ["cheer"] * any(move.scores for move in event.moves)
            case GameOver(how="played"):
                sounds.append("fanfare")
    return list(dict.fromkeys(sounds))


def sound(preferences: Preferences, *names: str) -> None:
    if preferences.muted or not preferences.volume:
        return
    from ui.sound.speaker import speaker  # numpy loads only if there is something to hear

    volume = preferences.volume / 100 * (_UNDER_THE_ANNOUNCER if preferences.announcer else 1)
    for name in names:
        speaker().play(name, volume)
