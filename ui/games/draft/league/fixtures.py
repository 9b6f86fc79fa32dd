"""What can be done with one fixture: play it, go on with it, or look back at it."""

from functools import partial

from PySide6.QtWidgets import QDialog, QGridLayout, QSizePolicy, QStackedWidget, QWidget

from engine.core.game import Level
from engine.core.teams import Side
from engine.games.draft.league.playing import setup_for
from engine.games.draft.league.schedule import Fixture
from engine.games.draft.league.words import occasion
from saves.games import SavedGame
from ui.games.draft.league.boards import Marquee
from ui.games.draft.league.office import Office
from ui.kit import dialogs
from ui.kit.widgets import Button, chooser, column, label, row
from ui.screens.game_over import GameOverScreen
from ui.screens.replay import ReplayScreen
from ui.screens.shell import Shell


class BoxScoreScreen(GameOverScreen):
    """There is no table beneath it, so Done goes back only one screen."""

    def __init__(self, shell: Shell, saved: SavedGame) -> None:
        super().__init__(shell, saved)
        self._next.clicked.disconnect()
        self._next.clicked.connect(lambda: shell.back())


class FirstPitchDialog(QDialog):
    """Who manages each side, and who starts."""

    def __init__(self, parent: QWidget, office: Office, fixture: Fixture) -> None:
        super().__init__(parent)
        self._office, self._fixture, self._parent = office, fixture, parent
        self.setWindowTitle(occasion(fixture))
        marquee, grid = Marquee(), QGridLayout()
        marquee.show_game(office.season, fixture)
        marquee.setMinimumSize(560, 200)
        setup = setup_for(office.league, fixture)
        self.seats, self.starters = [], []
        for side, club in enumerate((setup.away, setup.home)):
            computer = office.league.members[fixture.clubs[side]].computer
            seats = (("A person", False), ("The computer", True))
            seat = chooser(f"Who manages {club.name}", seats, computer)
            arms = [
                (card.title + " (his turn)" * (number == club.starter), number)
                for number, card in enumerate(club.starters, 1)
            ]
            starter = chooser(f"Who starts for {club.name}", arms, club.starter)
            # The computer keeps to its rotation.
            choice = QStackedWidget()
            choice.addWidget(starter)
            choice.addWidget(label(club.starters[club.starter - 1].title, "strong"))
            choice.setCurrentIndex(computer)
            choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            seat.currentIndexChanged.connect(choice.setCurrentIndex)
            box = column(
                label("Managed by", "faded"), seat, label("Starter", "faded"), choice, spacing=4
            )
            grid.addLayout(box, 0, side)
            grid.setColumnStretch(side, 1)
            self.seats.append(seat)
            self.starters.append(starter)
        grid.setHorizontalSpacing(20)
        play = Button("Play ball!", self._play, primary=True, big=True)
        play.setDefault(True)
        layout = column(
            (marquee, 1), grid, row(None, Button("Cancel", self.reject), play), spacing=14
        )
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        play.setFocus()

    def _play(self) -> None:
        office = self._office
        computers = {int(s): Level.REGULAR for s in Side if self.seats[s].currentData()}
        away, home = (0 if s in computers else self.starters[s].currentData() for s in Side)
        self.accept()
        with dialogs.reporting(self._parent):
            try:
                game = office.store.begin(office.saved, self._fixture, computers, (away, home))
            finally:
                office.refresh()
            office.shell.play(game)


def open_fixture(parent: QWidget, office: Office, fixture: Fixture) -> None:
    """Whichever comes next for it: the first pitch, the table, or the box score."""
    shell = office.shell
    with dialogs.reporting(parent):
        if fixture.number in office.season.results:
            shell.push(BoxScoreScreen(shell, office.store.game(office.saved, fixture)))
        elif office.busy:
            return
        elif fixture.number in office.saved.entries:
            shell.play(office.store.game(office.saved, fixture))
        else:
            dialogs.show(FirstPitchDialog(parent, office, fixture))


def replay(office: Office, fixture: Fixture) -> None:
    office.shell.push(ReplayScreen(office.shell, office.store.game(office.saved, fixture)))


def reopen(parent: QWidget, office: Office, fixture: Fixture) -> None:
    detail = "If you undo its last move, it stops counting until it is finished again."
    if office.season.depends_on(fixture.number):
        detail += (
            " The playoff games that follow from it wait too. If it then changes who should have "
            "met, they are played afresh, and any that you played by hand move to Saved games."
        )
    play = partial(_put_on_table, office, fixture)
    dialogs.ask(parent, "Put this game back on the table?", detail, {"Reopen": play})


def _put_on_table(office: Office, fixture: Fixture) -> None:
    office.shell.play(office.store.game(office.saved, fixture))
