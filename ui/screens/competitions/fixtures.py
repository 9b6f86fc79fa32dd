"""What can be done with one fixture: play it, go on with it, or look back at it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.competition.playing import hand_back
from engine.competition.schedule import Fixture
from engine.competition.trophy import trophy_of
from engine.match import Match
from saves.running import next_match
from ui.kit import dialogs
from ui.screens.competitions.extras import extras_for
from ui.screens.competitions.live import LiveCompetition
from ui.screens.game_over import GameOverScreen
from ui.screens.replay import ReplayScreen
from ui.screens.results.ceremony import CeremonyScreen


def open_fixture(parent: QWidget, live: LiveCompetition, fixture: Fixture) -> None:
    """Whichever comes next for it: the first pitch, the table, or the box score."""

    def begin(match: Match[Any]) -> None:
        with dialogs.reporting(parent):
            try:
                game = live.store.begin(live.saved, fixture, match)
            finally:
                live.refresh()
            shell.play(game)

    shell = live.shell
    with dialogs.reporting(parent):
        if fixture.number in live.state.results:
            shell.push(GameOverScreen(shell, live.game(fixture), from_table=False))
        elif live.simulating:
            return
        elif live.busy:
            live.refresh(partial(open_fixture, parent, live, fixture))
        elif fixture.number in live.saved.entries:
            shell.play(live.game(fixture))
        else:
            match = next_match(shell.games, live.saved, fixture)
            extras = extras_for(shell, live.competition.game)
            extras.before_first_pitch(parent, live, fixture, match, begin)


def play_next(parent: QWidget, live: LiveCompetition) -> None:
    """The people's next game, once the computer has played those that come before it.

    When there is none left for anyone, the ceremony.
    """

    def sit_down() -> None:
        ours = live.saved.under_way or live.state.peoples_games
        if ours and parent.isVisible():
            open_fixture(parent, live, ours[0])

    def go_on() -> None:
        if live.saved.under_way:
            sit_down()
        elif live.state.unplayed:
            live.catch_up(sit_down)
        elif parent.isVisible():
            show_ceremony(live)

    live.refresh(go_on)


def show_ceremony(live: LiveCompetition) -> None:
    if trophy := trophy_of(live.state):
        game, won_at = live.competition.game, live.saved.played_at
        live.shell.push(
            CeremonyScreen(live.shell, trophy, game, won_at, live.saved.people.values())
        )


def replay(live: LiveCompetition, fixture: Fixture) -> None:
    live.shell.push(ReplayScreen(live.shell, live.game(fixture)))


def reopen(parent: QWidget, live: LiveCompetition, fixture: Fixture) -> None:
    """Put it back on the table; or, if the computer made every move, take it back whole."""

    def take_back(fixtures: list[Fixture]) -> None:
        try:
            live.store.take_back(saved, fixtures)
        finally:
            live.refresh()

    def sit_down() -> None:
        hand_back(live.competition, fixture, game.match)
        live.shell.play(game)

    saved, game = live.saved, live.game(fixture)
    answers: dict[str, Callable[[], object]]
    if game.match.can_undo:
        question, answers = "Put this game back on the table?", {"Reopen": sit_down}
        detail = "If you undo its last move, it stops counting until it is finished again."
    else:
        question, answers = "Take this game back?", {"Take it back": partial(take_back, [fixture])}
        detail = "The computer played it. It will count for nothing, and can be played afresh."
        if fixture in (ours := saved.played_for_people) and len(ours) > 1:
            answers[f"Take back all {len(ours)} of ours"] = partial(take_back, ours)
    if live.state.depends_on(fixture.number):
        detail += (
            " The playoff games that follow from it wait too. If it then changes who should have "
            "met, they are played afresh, and any that you played by hand move to Saved games."
        )
    dialogs.ask(parent, question, detail, answers)
