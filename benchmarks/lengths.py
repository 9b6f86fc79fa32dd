"""How long each game takes as set-up offers it, beside the length that its box states.

Real games are played in the real window at normal speed. Each animation's length is added up
rather than waited for. A person's own time cannot be measured here, so it is the allowance below.
"""

import statistics
import time
from collections import Counter
from random import Random
from typing import Any, Final
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from engine.core.game import Level
from engine.core.prompts import Choice, Flick
from engine.core.timeline import Timeline
from engine.match import Match
from saves.games import SavedGame
from ui.screens.new_game import NewGameScreen
from ui.screens.playing import TableScreen
from ui.startup.application import start_qt
from ui.table.board.script import Animator, Script
from ui.table.play.session import Phase, Session
from ui.table.stage import Stage
from ui.window import Window

SECONDS_FOR: Final = {"roll": 2, "choice": 5, "flick": 6}
PARTY: Final = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")


def _usual_match(window: Window, key: str, seed: int) -> Match[Any]:
    """Between two people, or seven where each has a seat."""
    window.push(screen := NewGameScreen(window))
    screen.choose(key)
    screen.sides.play_solo(False)
    for name in PARTY if screen.form.game.seats else PARTY[:2]:
        screen.sides.join(name)
    timeline = screen.form.match().timeline
    window.back()
    return Match(Timeline(timeline.game, timeline.setup, seed))


def _press(session: Session[Any], rng: Random) -> str:
    """Do what Regular would, and say what kind of press that was."""
    turn, timeline = session.turn, session.timeline
    regular = timeline.game.managers[Level.REGULAR](timeline.rules, rng)
    for state, call in turn.offers:
        if (answer := regular.choose(state, call)) != "pass":
            session.answer(answer)
            return "choice"
    if isinstance(due := turn.due, Choice):
        session.answer(regular.choose(turn.state, due))
        return "choice"
    if isinstance(due, Flick):
        aim = regular.choose(turn.state, due)
        (session.answer if aim == "pass" else session.flick)(aim)
        return "flick"
    session.proceed()
    return "roll"


def _play(window: Window, match: Match[Any], rng: Random) -> tuple[float, Counter[str]]:
    """The seconds of animation, and the presses."""
    seconds, presses, play = [], Counter[str](), Animator.play

    def timed(animator: Animator, script: Script, pace: float) -> None:
        if isinstance(animator.parent(), Stage):  # the park's own go on while a person thinks
            seconds.append(script.seconds * pace)
        play(animator, script, 0)

    with patch.object(Animator, "play", timed):
        window.play(SavedGame.new(match), keep=False)
        table = window.current
        assert isinstance(table, TableScreen)
        table.setUpdatesEnabled(False)
        with patch.object(table.session, "save"):
            while not match.timeline.finished:
                if table.session.phase is Phase.WAITING:
                    presses[_press(table.session, rng)] += 1
                else:
                    QApplication.processEvents()
                    time.sleep(0)
    window.start_over()
    return sum(seconds), presses


def main(games: int = 6, keys: tuple[str, ...] = ()) -> None:
    start_qt()
    window = Window()
    window.settings.change(speed="normal", muted=True, coach=False, guided=tuple(window.listings))
    window.show()
    print(f"{games} games each. Seconds allowed a person: {SECONDS_FOR}")
    for key in keys or window.listings:
        played = [_play(window, _usual_match(window, key, n), Random(n)) for n in range(games)]
        acted = statistics.fmean(seconds for seconds, _ in played) / 60
        presses = sum((each for _, each in played), Counter[str]())
        minutes = [
            (seconds + sum(SECONDS_FOR[kind] * times for kind, times in each.items())) / 60
            for seconds, each in played
        ]
        counts = ", ".join(f"{times / games:.0f} {kind}s" for kind, times in presses.items())
        print(
            f"{key}: {statistics.fmean(minutes):.1f} minutes ({min(minutes):.0f} to "
            f"{max(minutes):.0f}), of {acted:.1f} acted and {counts}; "
            f"the box says {window.listings[key].minutes}"
        )
